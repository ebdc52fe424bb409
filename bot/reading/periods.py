"""Reads a period as people name it: `yesterday`, `last week`, `november 2024` or a date."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from babel import Locale as Calendar

from bot.games.periods import EARLIEST_DAY, Period, Span
from bot.locales import ENGLISH, N_, Locale, current

# Each message lists alternatives between bars. A translation gives as many as its language has,
# and English is understood beside them. Case, accents and punctuation don't matter.
YESTERDAY = N_("yesterday|yday")
LAST_WEEK = N_("last week|previous week")
_YEAR = N_("this year|year")
_CURRENT = {
    Span.DAY: N_("today|now"),
    Span.SEVEN_DAYS: N_("last seven|last seven days|last 7|last 7 days|7 days|week"),
    Span.WEEK: N_("this week|current week"),
    Span.MONTH: N_("this month|month|monthly"),
    Span.YEAR: _YEAR,
    Span.ALL: N_("all time|all|alltime|time|ever|overall"),
}
_PREVIOUS = {
    Span.DAY: YESTERDAY,
    Span.WEEK: LAST_WEEK,
    Span.MONTH: N_("last month|previous month"),
    Span.YEAR: N_("last year|previous year"),
}
_LAST = N_("last|previous")
"""Beside the name of a month or a weekday."""
_WEEKDAYS = N_("mon|tue|wed|thu|fri|sat|sun")
"""Exactly seven: the form that people type, where it isn't the calendar's own."""
_MONTHS = N_("jan|feb|mar|apr|may|jun|jul|aug|sept|oct|nov|dec")
"""Likewise, twelve."""
_FILLERS = N_("the|of|in|on|for|st|nd|rd|th")
_NO_MONTH = 0
_LONGEST_LEAP = 8
"""In years, from one 29 February to the next."""

_Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class _Vocabulary:
    fillers: frozenset[str]
    last: frozenset[str]
    current: dict[_Words, Span]
    previous: dict[_Words, Span]
    weekdays: dict[_Words, int]
    months: dict[str, int]


def read_period(text: str, today: date) -> Period | None:
    """A month, a date or a weekday with no year is the latest that has begun."""
    known = _vocabulary(current())
    words = _words(text, known.fillers)
    if words in known.current:
        return Period.of(known.current[words], today)
    if words in known.previous:
        return Period.of(known.previous[words], today).before
    if words in known.weekdays:
        days_ago = (today.weekday() - known.weekdays[words]) % 7
        return Period.of(Span.DAY, today - timedelta(days=days_ago))
    if len(words) == 2 and not known.last.isdisjoint(words):
        name = words[1] if words[0] in known.last else words[0]
        if name in known.months or (name,) in known.weekdays:
            running = Period.of(Span.MONTH if name in known.months else Span.DAY, today)
            return read_period(name, running.before.last)
    return _read_date(words, known, today, "." in text or current().code != ENGLISH.code)


def _read_date(words: _Words, known: _Vocabulary, today: date, is_day_first: bool) -> Period | None:
    """A year, a month or a day."""
    numbers = [word for word in words if word.isdecimal()]
    names = [w for w in words if not w.isdecimal() and known.current.get((w,)) is not Span.YEAR]
    years = [int(each) for each in numbers if len(each) == 4]
    small = [int(each) for each in numbers if len(each) <= 2]
    if len(years) > 1 or len(years) + len(small) < len(numbers) or len(names) > 1:
        return None
    if not years and len(names) + len(small) == 3:
        years = [2000 + small.pop()]
    if names:
        small = [known.months.get(names[0], _NO_MONTH), *small]
    elif len(small) == 2 and len(numbers[0]) != 4:
        small = _month_and_day(*small, is_day_first=is_day_first)
    elif not years:
        return None
    return _dated(years, small, today)


def example(phrases: str) -> str:
    """The first of a message's alternatives, in the current language."""
    return current().messages.gettext(phrases).partition("|")[0]


def _dated(years: Sequence[int], month_and_day: Sequence[int], today: date) -> Period | None:
    if len(month_and_day) > 2:
        return None
    span = (Span.YEAR, Span.MONTH, Span.DAY)[len(month_and_day)]
    month, day, *_ = *month_and_day, 1, 1
    for year in years or range(today.year, today.year - _LONGEST_LEAP - 1, -1):
        with suppress(ValueError):
            first = date(year, month, day)
            if first >= EARLIEST_DAY and (years or first <= today):
                return Period.of(span, first)
    return None


def _month_and_day(first: int, second: int, *, is_day_first: bool) -> list[int]:
    """English is written in both orders, so 5/11 is refused and not guessed."""
    if is_day_first or first > 12 or first == second:
        return [second, first]
    return [first, second] if second > 12 else [_NO_MONTH, 0]


def _words(text: str, fillers: Iterable[str] = ()) -> _Words:
    parts = unicodedata.normalize("NFKD", text).casefold()
    bare = "".join(part for part in parts if not unicodedata.combining(part))
    return tuple(word for word in re.findall(r"\d+|[^\W\d_]+", bare) if word not in fillers)


@lru_cache(maxsize=16)
def _vocabulary(locale: Locale) -> _Vocabulary:
    def both(message: str) -> str:
        return f"{message}|{locale.messages.gettext(message)}"

    def spans(messages: dict[Span, str]) -> dict[_Words, Span]:
        return {
            _words(phrase, fillers): span
            for span, message in messages.items()
            for phrase in both(message).split("|")
        }

    fillers = frozenset(_words(both(_FILLERS)))
    calendars = Calendar("en"), Calendar(locale.code)
    weekdays = {
        _words(name, fillers): weekday
        for calendar in calendars
        for weekday, name in calendar.days["format"]["wide"].items()
    } | {_words(name): place % 7 for place, name in enumerate(both(_WEEKDAYS).split("|"))}
    months = {
        "".join(_words(name)): month
        for calendar in calendars
        for use in ("format", "stand-alone")  # Russian has two forms
        for width in ("wide", "abbreviated")
        for month, name in calendar.months[use][width].items()
    } | {"".join(_words(name)): n % 12 + 1 for n, name in enumerate(both(_MONTHS).split("|"))}
    last = frozenset(_words(both(_LAST)))
    return _Vocabulary(fillers, last, spans(_CURRENT), spans(_PREVIOUS), weekdays, months)
