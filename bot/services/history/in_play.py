"""The days that are being played somewhere. Clues are true on those whose word is on file."""

from collections.abc import Collection
from datetime import date, datetime, timedelta

from bot.games.zones import earliest_date, is_somewhere


def days_in_play(now: datetime) -> list[date]:
    """Two or three, earliest first."""
    days = (earliest_date(now) + timedelta(ahead) for ahead in range(3))
    return [day for day in days if is_somewhere(day, now)]


def days_without_word(stored: Collection[date], now: datetime) -> list[date]:
    return [day for day in days_in_play(now) if day not in stored]


def true_clues_report(stored: Collection[date], now: datetime) -> str:
    """For the host: whether true clues are on."""
    missing = days_without_word(stored, now)
    if not missing:
        return "on"
    if missing == days_in_play(now):
        return "off, since today's word is not on file"
    return f"on, except for {' and '.join(map(str, missing))}"


def how_to_get_words(is_fetching: bool) -> str:
    if is_fetching:
        return "While it runs, the bot fetches each day's word as that day begins."
    return "Set WORDLER_FETCH_HISTORY=on, or import the word of each day being played."
