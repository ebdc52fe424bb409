"""Judging a person's guesses: what each leads to, its skill and luck, and its lesson."""
