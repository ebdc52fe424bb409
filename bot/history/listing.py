"""Reads a list of past answers. No error quotes a word, since it might be today's."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from bot.history.dates import Order, WrittenDate, find_date
from solver import MalformedError, answer_set
from solver.daily import FIRST_PUZZLE
from solver.files import MEGABYTE
from solver.tables import Entry, entries

MAX_BYTES = 4 * MEGABYTE

_COLUMNS = {"date": ("date", "day"), "word": ("answer", "solution", "word", "wordle")}
_MAX_LINE = 1000


@dataclass(frozen=True)
class Listing:
    answers: Mapping[date, str]
    places: Mapping[date, str]
    """Where in the file each day is, such as "line 7"."""


def read_listing(text: str, order: Order | None = None) -> Listing:
    """CSV, JSON records or lines of text, each with a date and a word. Puzzle numbers are ignored.

    Raises `MalformedError` at the first entry that can't be read or that contradicts another.
    """
    dated = [(entry.place, *_read(entry)) for entry in entries(text, _COLUMNS)]
    if not dated:
        raise MalformedError("The file lists no answers: expected lines like `2021-06-19 cigar`.")
    order = order or _order([(place, written) for place, written, _ in dated])
    answers: dict[date, str] = {}
    places: dict[date, str] = {}
    for place, written, word in dated:
        day = written.readings.get(order)
        if day is None:
            raise _fault(place, f"{written.text} is not a date when read {order.value}")
        if day < FIRST_PUZZLE:
            raise _fault(place, f"{day} is before the first puzzle, on {FIRST_PUZZLE}")
        if answers.setdefault(day, word) != word:
            raise _fault(place, f"the answer for {day} conflicts with {places[day]}")
        places.setdefault(day, place)
    return Listing(answers, places)


def _read(entry: Entry) -> tuple[WrittenDate, str]:
    fields = entry.fields
    text = fields if isinstance(fields, str) else str(fields["date"])
    written = find_date(text) if len(text) <= _MAX_LINE else None
    if written is None:
        raise _fault(entry.place, "expected a date and a word, like `2021-06-19 cigar`")
    if not written.readings:
        raise _fault(entry.place, f"{written.text} is not a date")
    word = _word(written.rest if isinstance(fields, str) else fields["word"])
    if word is None:
        raise _fault(entry.place, "expected one word of five letters beside the date")
    if word not in answer_set():
        raise _fault(entry.place, "the word is not one that the NYT accepts")
    return written, word


def _word(text: object) -> str | None:
    """The one word of five letters; among several, as in "Today's answer: CIGAR", the capitals."""
    found = (
        re.findall(r"(?<![\w'’])[A-Za-z]{5}(?!\w|['’]\w)", text) if isinstance(text, str) else []
    )
    if len(found) > 1:
        found = [word for word in found if word.isupper()]
    return found[0].lower() if len(found) == 1 else None


def _order(dates: list[tuple[str, WrittenDate]]) -> Order:
    """The order that the first telling date shows, such as 25/12/2024."""
    for _, written in dates:
        if len(written.readings) == 1:
            return next(iter(written.readings))
    for place, written in dates:
        if len(set(written.readings.values())) > 1:
            raise _fault(
                place,
                f"can't tell the day from the month in {written.text}: "
                "write dates as YYYY-MM-DD, or give --day-first or --month-first",
            )
    return Order.DAY_FIRST  # Either will do.


def _fault(place: str, cause: str) -> MalformedError:
    return MalformedError(f"{place.capitalize()}: {cause}.")
