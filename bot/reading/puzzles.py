"""The New York Times' puzzle numbers, which go by the player's local date."""

from datetime import date, timedelta

_PUZZLE_ZERO = date(2021, 6, 19)


def puzzle_number(day: date) -> int:
    return (day - _PUZZLE_ZERO).days


def puzzle_date(number: int) -> date:
    return _PUZZLE_ZERO + timedelta(days=number)
