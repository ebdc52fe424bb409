"""A person's settings, and a group's."""
