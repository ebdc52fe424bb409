"""The `daily` answer set for the running bot, made from the history in its database."""

import asyncio
import time
from dataclasses import dataclass
from datetime import date, datetime

from bot.services.history.votes import learn
from bot.store.db.database import Database
from bot.store.db.work import Work
from bot.store.history import history_at, latest_revision
from solver import AnswerSet
from solver.answers.daily import cutoff, daily_answers

_SETS_KEPT = 8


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
        self._sets: dict[Edition, AnswerSet] = {}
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
        answers = self._sets[edition] = self._sets.pop(edition)  # Now the last to be evicted.
        return answers

    async def _build(self, edition: Edition) -> None:
        history = await history_at(Work(self._database), edition.revision)
        self._sets[edition] = await asyncio.to_thread(daily_answers, history, edition.cutoff)
        if len(self._sets) > _SETS_KEPT:
            del self._sets[next(iter(self._sets))]
