"""Dates as lists and spreadsheets write them. It never guesses which number is the day."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_MONTH = (
    r"(?P<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>\d{4}|\d{2})"
_GAP = r"[-/., ]{1,3}"
_TIME = r"(?:[T ]\d{1,2}:\d{2}[\d:.]*(?:Z|[+-][\d:]+| ?[AP]M)?)?"
_FORMS = (
    r"(?P<year>\d{4})[-/.](?P<month>\d{1,2})[-/.](?P<day>\d{1,2})",
    rf"(?P<first>\d{{1,2}})[-/.](?P<second>\d{{1,2}})[-/.]{_YEAR}",
    rf"{_MONTH}{_GAP}{_DAY}{_GAP}{_YEAR}",
    rf"{_DAY}(?: of)?{_GAP}{_MONTH}{_GAP}{_YEAR}",
    rf"(?P<year>\d{{4}}){_GAP}{_MONTH}{_GAP}{_DAY}",
    r"(?P<year>20\d{2})(?P<month>\d{2})(?P<day>\d{2})",
    r"(?P<serial>[45]\d{4})(?:\.0+)?",
)
_SPREADSHEET_EPOCH = date(1899, 12, 30)


class Order(Enum):
    DAY_FIRST = "day first"
    MONTH_FIRST = "month first"


@dataclass(frozen=True, slots=True)
class WrittenDate:
    """A date as read day first and month first, where each is valid. Usually they agree."""

    readings: dict[Order, date]
    text: str
    rest: str
    """What else was on the line."""


def find_date(text: str) -> WrittenDate | None:
    """The date in `text`. One that looks right but isn't in the calendar has no readings."""
    text = re.sub("[‐-―−]", "-", text)
    for form in _FORMS:
        if match := re.search(
            rf"(?<![a-z\d]){form}{_TIME}(?![a-z\d])", text, re.IGNORECASE | re.ASCII
        ):
            readings = {order: day for order in Order if (day := _date(match.groupdict(), order))}
            return WrittenDate(readings, match[0], f"{text[: match.start()]} {text[match.end() :]}")
    return None


def _date(parts: dict[str, str], order: Order) -> date | None:
    if "serial" in parts:
        return _SPREADSHEET_EPOCH + timedelta(days=int(parts["serial"]))
    if "first" in parts:
        day, month = int(parts["first"]), int(parts["second"])
        if order is Order.MONTH_FIRST:
            day, month = month, day
    elif "name" in parts:
        day, month = int(parts["day"]), _MONTHS.index(parts["name"][:3].casefold()) + 1
    else:
        day, month = int(parts["day"]), int(parts["month"])
    year = int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0)
    try:
        return date(year, month, day)
    except ValueError:
        return None
