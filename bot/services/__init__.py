"""Decisions. A service takes and returns data, and knows nothing of markup or wording."""
