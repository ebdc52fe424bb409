"""How much waits in the two queues."""

from typing import NamedTuple

from sqlalchemy import func, select

from bot.store.db.database import Database
from bot.store.delivery.inbox import InboxEntry
from bot.store.delivery.outbox import OutboxEntry

# One statement sees one moment, so an event on its way from inbox to outbox is not missed.
_COUNTS = select(
    select(func.count()).select_from(InboxEntry).scalar_subquery(),
    select(func.count()).select_from(OutboxEntry).scalar_subquery(),
)


class Backlog(NamedTuple):
    inbox: int
    outbox: int


async def backlog(database: Database) -> Backlog:
    async with database.reading() as connection:
        return Backlog(*(await connection.execute(_COUNTS)).one())
