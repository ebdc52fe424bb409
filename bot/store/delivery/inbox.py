"""Accepted events that wait to be handled. Each is deleted in the commit that handles it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, Index, bindparam, delete, func, insert, select, update
from sqlalchemy.orm import Mapped, mapped_column

from bot.messages.events import Event
from bot.store.base import Base
from bot.store.db.database import Database
from bot.store.db.work import Work
from bot.store.delivery.queues import ROW_ID, Codec, plain_table

REMEMBER_UPDATES_FOR = timedelta(days=2)
"""Twice as long as Telegram goes on offering one."""


class InboxEntry(Base):
    __tablename__ = "inbox"
    __table_args__ = (Index(None, "chat_id", "id"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(ROW_ID, primary_key=True)
    chat_id: Mapped[int]
    event: Mapped[str]
    press_id: Mapped[str | None]
    received_at: Mapped[datetime]
    tries: Mapped[int] = mapped_column(server_default="0")
    """How often it was begun after a restart, and not finished."""


class SeenUpdate(Base):
    """For recognising a repeated update, without keeping who sent it or what it said."""

    __tablename__ = "seen_updates"

    key: Mapped[int] = mapped_column(ROW_ID, primary_key=True, autoincrement=False)
    received_at: Mapped[datetime]


@dataclass(frozen=True, slots=True)
class Incoming:
    chat_id: int
    """Events with the same `chat_id` are handled in order."""
    event: Event
    press_id: str | None = None
    """Telegram's id for a press, which is needed to answer it."""


@dataclass(frozen=True, slots=True)
class QueuedEvent:
    id: int
    chat_id: int
    encoded: str
    press_id: str | None
    received_at: datetime
    tries: int = 0

    def event(self) -> Event:
        return _CODEC.decode(self.encoded)


_CODEC: Codec[Event] = Codec(Event)
_INBOX, _SEEN = plain_table(InboxEntry), plain_table(SeenUpdate)
_ADD = insert(_INBOX)
_REMOVE = delete(_INBOX).where(_INBOX.c.id == bindparam("entry_id"))
_FIRST_OF_EACH_CHAT = (
    select(func.min(_INBOX.c.id))
    .where(_INBOX.c.chat_id.not_in(bindparam("skip", expanding=True)))
    .group_by(_INBOX.c.chat_id)
)
_HEADS = (
    select(_INBOX)
    .where(_INBOX.c.id.in_(_FIRST_OF_EACH_CHAT))
    .order_by(_INBOX.c.id)
    .limit(bindparam("limit"))
)


def mark_seen(
    database: Database, connection: Connection, keys: Collection[int], now: datetime
) -> set[int]:
    """Records these updates as seen, and returns those that had not been."""
    statement = database.insert(_SEEN).on_conflict_do_nothing().returning(_SEEN.c.key)
    rows = [{"key": key, "received_at": now} for key in keys]
    return set(connection.scalars(statement, rows))


def add(connection: Connection, arrivals: Sequence[Incoming], now: datetime) -> None:
    rows = [
        {
            "chat_id": arrival.chat_id,
            "event": _CODEC.encode(arrival.event),
            "press_id": arrival.press_id,
            "received_at": now,
        }
        for arrival in arrivals
    ]
    if rows:
        connection.execute(_ADD, rows)


async def heads(database: Database, skip: Collection[int], limit: int) -> list[QueuedEvent]:
    """The oldest entry of each chat not in `skip`, oldest first."""
    rows = await database.rows(_HEADS, {"skip": list(skip), "limit": limit})
    return [QueuedEvent(*row) for row in rows]


async def still_waiting(database: Database, entries: Sequence[QueuedEvent]) -> list[QueuedEvent]:
    query = select(_INBOX.c.id).where(_INBOX.c.id.in_(entry.id for entry in entries))
    waiting = {row.id for row in await database.rows(query)}
    return [entry for entry in entries if entry.id in waiting]


async def last_id(database: Database) -> int:
    return await database.read(lambda each: each.scalar(select(func.max(_INBOX.c.id)))) or 0


async def add_tries(database: Database, ids: Collection[int], count: int) -> None:
    statement = update(_INBOX).where(_INBOX.c.id.in_(ids)).values(tries=_INBOX.c.tries + count)
    await database.execute(statement)


async def presses_before(database: Database, moment: datetime) -> list[tuple[int, str]]:
    """The chat and id of each press that arrived by then and is still to be handled."""
    query = select(_INBOX.c.chat_id, _INBOX.c.press_id).where(
        _INBOX.c.press_id.is_not(None), _INBOX.c.received_at <= moment
    )
    return [(row.chat_id, row.press_id) for row in await database.rows(query)]


def finish(work: Work, entry: QueuedEvent) -> None:
    """Deletes the entry at commit. If two instances handle it, the second commit conflicts."""
    work.execute(_REMOVE, {"entry_id": entry.id}, must_match=True)


async def forget_old_updates(database: Database, now: datetime) -> None:
    old = _SEEN.c.received_at < now - REMEMBER_UPDATES_FOR
    await database.execute(delete(_SEEN).where(old))
