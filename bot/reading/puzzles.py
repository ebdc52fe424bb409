"""The New York Times' puzzles. Their numbers go by the player's local date."""

from datetime import date, timedelta

from solver.answers.daily import FIRST_PUZZLE

GUESSES = 6
"""How many the NYT allows, and so how many every board and game in chat does."""


def puzzle_number(day: date) -> int:
    return (day - FIRST_PUZZLE).days


def puzzle_date(number: int) -> date:
    return FIRST_PUZZLE + timedelta(days=number)
