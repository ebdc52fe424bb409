"""Dates and lists, as the current language writes them."""

from collections.abc import Sequence
from datetime import date

from babel.dates import format_date

from bot.locales import _, current


def full_date(day: date) -> str:
    """Such as "Mon 21 Dec 2026"."""
    weekday, month = (format_date(day, part, current().code) for part in ("EEE", "MMM"))
    return _(
        "{weekday} {day} {month} {year}", weekday=weekday, day=day.day, month=month, year=day.year
    )


def month_and_year(day: date) -> str:
    return _("{month} {year}", month=format_date(day, "LLLL", current().code), year=day.year)


def and_list(items: Sequence[str]) -> str:
    """Such as "A, B and C"."""
    *others, last = items
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last
