"""Pasted results: recording them, a group's tables and recap, and taking one out."""
