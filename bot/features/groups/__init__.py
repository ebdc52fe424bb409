"""Life in a group: help without spoilers, tables of scores, and the admins' settings."""
