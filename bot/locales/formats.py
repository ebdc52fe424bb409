"""Dates, lists and the names of languages and places, as the current language writes them."""

from collections.abc import Sequence
from datetime import date
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_date, format_interval, format_skeleton, get_timezone_location

from bot.locales import _, current


def full_date(day: date) -> str:
    """Such as "Mon 21 Dec 2026"."""
    weekday, month = (format_date(day, part, current().code) for part in ("EEE", "MMM"))
    return _(
        "{weekday} {day} {month} {year}", weekday=weekday, day=day.day, month=month, year=day.year
    )


def month_and_year(day: date) -> str:
    return _("{month} {year}", month=format_date(day, "LLLL", current().code), year=day.year)


def month_name(day: date, *, short: bool = False) -> str:
    return format_date(day, "LLL" if short else "LLLL", current().code).rstrip(".").capitalize()


def day_and_month(day: date) -> str:
    """Such as "21 December"."""
    return format_skeleton("MMMMd", day, locale=_calendar())


def date_range(first: date, last: date, *, with_year: bool = True) -> str:
    """Such as "14–20 Dec 2026"."""
    if first == last:
        return format_skeleton("MMMd", first, locale=_calendar())
    written = format_interval(first, last, "yMMMd" if with_year else "MMMd", locale=_calendar())
    return " ".join(written.split()).replace(" – ", "–" if first.month == last.month else " – ")


def _calendar() -> str:
    """Our English puts the day first."""
    return "en_GB" if current().code == "en" else current().code


def language_name(code: str) -> str:
    """For use in a sentence: "Russian", or "russe". A menu shows each language's own name."""
    return str(Locale(current().code).languages[code])


def country_name(code: str) -> str:
    return str(Locale(current().code).territories.get(code, code))


def zone_name(zone: str) -> str:
    """The city that a time zone is named after. An offset stays as it is."""
    if "/" not in zone:
        return zone
    return get_timezone_location(ZoneInfo(zone), current().code, return_city=True)


def labelled(label: str, value: str) -> str:
    """Such as "Mean: 3.9". French puts a space before the colon."""
    return _("{label}: {value}", label=label, value=value)


def and_list(items: Sequence[str]) -> str:
    """Such as "A, B and C"."""
    *others, last = items
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def or_list(items: Sequence[str]) -> str:
    """Such as "A, B or C"."""
    *others, last = items
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last
