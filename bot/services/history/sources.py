"""Brings the history up to date: from a list, and then from the NYT's record of single days."""

import asyncio
import json
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Self

from bot.host.config import Settings
from bot.services.history.importer import download, import_listing
from bot.services.history.in_play import days_in_play
from bot.services.history.listing import Listing, read_listing
from bot.store.db.database import Database
from bot.store.db.work import Work
from bot.store.history import answer_on, history_at, latest_revision
from solver import MalformedError, WordlerError, answer_set
from solver.answers.daily import FIRST_PUZZLE, cutoff

MOST_DAYS_ASKED = 7
"""The NYT is asked for one day a request, so one update asks for no more than these."""
_SECONDS_A_DAY = 10.0


@dataclass(frozen=True, slots=True)
class Sources:
    list_url: str
    nyt_url: str | None = None
    """The folder that holds each day's `DATE.json`."""

    @classmethod
    def on_request(cls, settings: Settings) -> Self:
        return cls(settings.history_url or settings.history_list_url, settings.history_nyt_url)

    @classmethod
    def daily(cls, settings: Settings) -> Self | None:
        """Only what the host has agreed to. To name a list is to agree to that list."""
        if settings.fetch_history:
            return cls.on_request(settings)
        return cls(settings.history_url) if settings.history_url else None


@dataclass(slots=True)
class Update:
    """The days that each source added or corrected, and a sentence for each that failed."""

    from_list: int = 0
    from_nyt: int = 0
    failures: list[str] = field(default_factory=list)


async def update(database: Database, sources: Sources, now: datetime) -> Update:
    """A source that fails costs only its own days."""
    done = Update()
    try:
        text = await download(sources.list_url)
        listing = await asyncio.to_thread(read_listing, text, today=now.date())
        done.from_list = await _store(database, listing)
    except WordlerError as error:
        done.failures.append(f"The list: {error}")
    if sources.nyt_url:
        try:
            for day in await _latest_missing(database, cutoff(now)):
                done.from_nyt += await _store(database, await nyt_record(sources.nyt_url, day))
        except WordlerError as error:
            done.failures.append(f"The NYT's record: {error}")
    return done


async def fetch_days_in_play(database: Database, nyt_url: str, now: datetime) -> Update:
    """The words that true clues need. A day that fails doesn't hold up the others."""
    done = Update()
    for day in days_in_play(now):
        if await answer_on(Work(database), day, imported_only=True) is None:
            try:
                done.from_nyt += await _store(database, await nyt_record(nyt_url, day))
            except WordlerError as error:
                done.failures.append(f"The NYT's record of {day}: {error}")
    return done


async def nyt_record(folder_url: str, day: date) -> Listing:
    text = await download(f"{folder_url}/{day}.json", _SECONDS_A_DAY)
    try:
        record = json.loads(text)
        word, printed = record["solution"].lower(), record["print_date"]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise MalformedError(f"The reply for {day} is not a puzzle's record.") from None
    # Stored under an earlier day, today's answer would be given away.
    if printed != str(day):
        raise MalformedError(f"The reply for {day} is the record of another day.")
    if word not in answer_set():
        raise MalformedError(f"The answer for {day} is not in the word list.")
    return Listing({day: word}, {day: "the reply"})


async def _store(database: Database, listing: Listing) -> int:
    imported = await import_listing(database, listing)
    return imported.added + imported.corrected


async def _latest_missing(database: Database, until: date) -> list[date]:
    """A day that was only learned from players counts as missing."""
    work = Work(database)
    known = await history_at(work, await latest_revision(work), imported_only=True)
    days = (until - timedelta(back) for back in range((until - FIRST_PUZZLE).days + 1))
    return [day for day in days if day not in known][:MOST_DAYS_ASKED]
