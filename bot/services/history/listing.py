"""Reads a list of past answers. No error quotes a word, since it might be today's."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from bot.services.history.dates import Order, WrittenDate, find_date
from solver import MalformedError, answer_set
from solver.answers.daily import FIRST_PUZZLE
from solver.files.entries import FileEntry, entries
from solver.files.text import MEGABYTE
from words.language import ENGLISH, Language

MAX_BYTES = 4 * MEGABYTE

_COLUMNS = {"date": ("date", "day"), "word": ("answer", "solution", "word", "wordle")}
_MAX_LINE = 1000
_ONE_WORD = "expected one word of five letters beside the date"
_FURTHEST_AHEAD = timedelta(days=60)
"""The NYT's site gives its answers some weeks ahead, but no further."""
_OLD_ORDER_LEFT, _EDITOR_CAME = date(2022, 2, 15), date(2022, 11, 7)
_LETTERED_NUMBER = re.compile(r"\b\d{1,4}[ab]\b", re.IGNORECASE)


@dataclass(frozen=True)
class Listing:
    answers: Mapping[date, str]
    places: Mapping[date, str]
    """Where in the file each day is, such as "line 7"."""
    shared_days: Collection[date] = ()
    """The days that it gives two answers. `answers` has the first of them."""


def read_listing(
    text: str, order: Order | None = None, today: date | None = None, language: Language = ENGLISH
) -> Listing:
    """CSV, JSON records or lines of text, each with a date and a word. Puzzle numbers are ignored.

    Raises `MalformedError` at the first entry that can't be read or that contradicts another.
    """
    dated = [(entry, *_read(entry, language)) for entry in entries(text, _COLUMNS)]
    if not dated:
        raise MalformedError("The file lists no answers: expected lines like `2021-06-19 cigar`.")
    order = order or _order([(entry.place, written) for entry, written, _ in dated])
    answers: dict[date, str] = {}
    places: dict[date, str] = {}
    lettered, shared_days = set(), set()
    for entry, written, words in dated:
        place, day = entry.place, written.readings.get(order)
        if day is None:
            raise _fault(place, f"{written.text} is not a date when read {order.value}")
        if day < FIRST_PUZZLE:
            raise _fault(place, f"{day} is before the first puzzle, on {FIRST_PUZZLE}")
        if len(words) > 1 and not may_have_two_answers(day):
            raise _fault(place, _ONE_WORD)
        if _LETTERED_NUMBER.search(entry.text):  # 284a and 284b
            lettered.add(day)
        if {answers.setdefault(day, words[0])} != set(words):
            if day not in lettered and not may_have_two_answers(day):
                raise _fault(place, f"the answer for {day} conflicts with {places[day]}")
            shared_days.add(day)
        places.setdefault(day, place)
    if (last := max(answers)) > (today or datetime.now(UTC).date()) + _FURTHEST_AHEAD:
        raise _fault(
            places[last],
            f"nobody knows the answer for {last} yet. Unless that date is a slip, this list is in "
            "the game's old order, which the NYT left in 2022. Use a list of past answers",
        )
    return Listing(answers, places, shared_days)


def may_have_two_answers(day: date) -> bool:
    """In 2022 the NYT skipped some words, and pages that had not been reloaded still used them."""
    return _OLD_ORDER_LEFT <= day < _EDITOR_CAME


def old_order_warning(history: Collection[date], today: date) -> str | None:
    """How to mend a stored history that runs too far ahead, or None if it doesn't."""
    if max(history, default=today) <= today + _FURTHEST_AHEAD:
        return None
    return (
        f"The history runs to {max(history)}, so it probably came from a list in the game's old "
        f"order, which is wrong from {_OLD_ORDER_LEFT}. Run `wordler history remove --from "
        f"{_OLD_ORDER_LEFT}`, then import a list of past answers."
    )


def _read(entry: FileEntry, language: Language) -> tuple[WrittenDate, list[str]]:
    fields = entry.fields
    text = fields if isinstance(fields, str) else str(fields["date"])
    written = find_date(text) if len(text) <= _MAX_LINE else None
    if written is None:
        raise _fault(entry.place, "expected a date and a word, like `2021-06-19 cigar`")
    if not written.readings:
        raise _fault(entry.place, f"{written.text} is not a date")
    words = _words(written.rest if isinstance(fields, str) else fields["word"], language)
    if len(words) not in (1, 2):
        raise _fault(entry.place, _ONE_WORD)
    if language == ENGLISH and not all(word in answer_set() for word in words):
        raise _fault(entry.place, "the word is not one that the NYT accepts")
    return written, words


def _words(text: object, language: Language) -> list[str]:
    """The words of five letters. Of several, as in "Today's answer: CIGAR", those in capitals."""
    if not isinstance(text, str):
        return []
    every = re.findall(r"(?<![\w'’])[^\W\d_]+(?!\w|['’]\w)", text)
    # The NYT's answers have no accents, so in its lists an accented word is a remark.
    fold = str.lower if language == ENGLISH else language.fold
    tiles = {word: fold(word) for word in every}
    found = [word for word in every if len(tiles[word]) == 5 and language.spells(tiles[word])]
    if len(found) > 1 and not re.search(f"{found[0]} ?/ ?{found[1]}", text):
        found = [word for word in found if word.isupper()]
    return list(dict.fromkeys(tiles[word] for word in found))


def _order(dates: list[tuple[str, WrittenDate]]) -> Order:
    """Day first or month first, as shown by the first unambiguous date, such as 25/12/2024."""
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
