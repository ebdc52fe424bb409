"""The `daily` answer set for the running bot, made from the history in its database."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from datetime import date, datetime

from cachetools import LRUCache

from bot.services.history.votes import learn
from bot.store.db.database import Database
from bot.store.db.work import Work
from bot.store.history import history_at, latest_revision
from solver import AnswerSet
from solver.answers.daily import History, cutoff, daily_answers

_SETS_KEPT = 8

DaysUsed = Mapping[str, Sequence[date]]
"""The days on which each word was the answer, earliest first."""


@dataclass(frozen=True, eq=False, kw_only=True)
class _AnswersWithHistory(AnswerSet):
    """Carries the days behind its weights, so that a reply gives no reason that they lack."""

    used: DaysUsed = field(repr=False)


def days_used(answers: AnswerSet) -> DaysUsed:
    """Only days up to the set's cut-off. Empty for a set that takes no account of the history."""
    return answers.used if isinstance(answers, _AnswersWithHistory) else {}


@dataclass(frozen=True, slots=True)
class Edition:
    """A fixed version of the history. The same edition always gives the same answer set."""

    cutoff: date
    revision: int


class Daily:
    """Builds and caches `daily` sets. Another process's import shows within `refresh_seconds`."""

    def __init__(self, database: Database, refresh_seconds: float = 1.0) -> None:
        self._database = database
        self._refresh_seconds = refresh_seconds
        self._current: Edition | None = None
        self._current_until = 0.0
        self._sets = LRUCache[Edition, AnswerSet](_SETS_KEPT)
        self._building = asyncio.Lock()

    async def edition(self, now: datetime) -> Edition:
        """The edition for a board that starts at `now`."""
        until = cutoff(now)
        edition = self._current
        if edition is None or edition.cutoff != until or time.monotonic() >= self._current_until:
            # Moved first, so that those who ask meanwhile don't all query too.
            self._current_until = time.monotonic() + self._refresh_seconds
            await learn(self._database, until)
            edition = self._current = Edition(until, await latest_revision(Work(self._database)))
        return edition

    async def answers(self, edition: Edition) -> AnswerSet:
        """The edition's answer set. It is built once, in a thread, and shared."""
        if edition not in self._sets:
            async with self._building:
                if edition not in self._sets:
                    await self._build(edition)
        return self._sets[edition]

    async def at(self, now: datetime) -> AnswerSet:
        """The answer set for a board that starts at `now`."""
        return await self.answers(await self.edition(now))

    async def _build(self, edition: Edition) -> None:
        stored = await history_at(Work(self._database), edition.revision)
        # Later days are still being played, so their words must get no further than this.
        history = {day: word for day, word in stored.items() if day <= edition.cutoff}
        self._sets[edition] = await asyncio.to_thread(with_history, history, edition.cutoff)


def with_history(history: History, until: date) -> AnswerSet:
    answers = daily_answers(history, until)
    used: dict[str, list[date]] = {}
    for day in sorted(day for day in history if day <= until):
        used.setdefault(history[day], []).append(day)
    if not used:
        return answers
    parts = {each.name: getattr(answers, each.name) for each in fields(answers)}
    return _AnswersWithHistory(**parts, used=used)
