"""Sums over results: one person's record, and a group's standings."""
