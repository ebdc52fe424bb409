"""Connections to SQLite and PostgreSQL, and the unit of work."""
