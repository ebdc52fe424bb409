"""Whether delivery is well: how much waits in the queues, and whether the database takes writes."""

import asyncio
import math
import time
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, false, func, select

from bot.store.base import Base
from bot.store.db.database import Database
from bot.store.db.errors import DatabaseUnavailableError
from bot.store.delivery.inbox import InboxEntry, SeenUpdate
from bot.store.delivery.outbox import OutboxEntry

PATIENCE_SECONDS = 2.0
FRESH_SECONDS = 1.0
"""The check's result is reused for this long."""
RECOVERY_SECONDS = 2.0
"""A failed write means ill health for this long. The queues retry sooner, so a fault stays seen."""

# One statement sees one moment, so an event on its way from inbox to outbox is not missed.
_COUNTS = select(
    select(func.count()).select_from(InboxEntry).scalar_subquery(),
    select(func.count()).select_from(OutboxEntry).scalar_subquery(),
)


class Backlog(NamedTuple):
    inbox: int
    outbox: int


async def backlog(database: Database) -> Backlog:
    [counts] = await database.rows(_COUNTS)
    return Backlog(*counts)


class WriteCheck:
    """A database that is full or locked can still be read, so only a write tells."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._trial: asyncio.Task[bool] | None = None
        self._tried_at = -math.inf

    async def passes(self) -> bool:
        now = time.monotonic()
        # On a disk that is nearly full, a small trial can succeed while real writes fail.
        if now < self._database.write_failed_at + RECOVERY_SECONDS:
            return False
        if self._trial is None or (self._trial.done() and now >= self._tried_at + FRESH_SECONDS):
            self._trial, self._tried_at = asyncio.create_task(self._try_writing()), now
        trial = self._trial
        await asyncio.wait([trial], timeout=PATIENCE_SECONDS)
        return trial.done() and trial.result()

    async def _try_writing(self) -> bool:
        """Adds a row and removes it, which leaves nothing but must reach the disk."""
        now = datetime.now(UTC)
        add = self._database.insert(SeenUpdate).values(key=0, received_at=now)
        remove = delete(SeenUpdate).where(SeenUpdate.key == 0, SeenUpdate.received_at == now)

        def trial(connection: Connection) -> None:
            if not self._database.is_sqlite:
                touch_tables(connection)
            connection.execute(add.on_conflict_do_nothing())
            connection.execute(remove)

        try:
            await self._database.write(trial)
        except DatabaseUnavailableError:
            return False
        return True


def touch_tables(connection: Connection) -> None:
    """Changes nothing, but fails as a write would if a table is locked or read-only."""
    for table in Base.metadata.sorted_tables:
        connection.execute(delete(table).where(false()))
