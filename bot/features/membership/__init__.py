"""Joining a group, and leaving it."""
