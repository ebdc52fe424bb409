"""Replies that were decided on and are not yet known to have reached Telegram."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, Index, bindparam, delete, func, insert, select, update
from sqlalchemy.orm import Mapped, mapped_column

from bot.messages.replies import Delete, Edit, Outgoing, Send
from bot.store.base import Base
from bot.store.db.database import Database
from bot.store.db.work import Work
from bot.store.delivery.queues import ROW_ID, Codec, plain_table

KEEP_TRYING_FOR = timedelta(days=1)
MOST_FOR_ONE_CHAT = 1000


class OutboxEntry(Base):
    __tablename__ = "outbox"
    # An id must never be used again: an edit may be replaced while it is being sent.
    __table_args__ = (Index(None, "chat_id", "id"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(ROW_ID, primary_key=True)
    chat_id: Mapped[int]
    reply: Mapped[str]
    paced: Mapped[bool]
    """Counts towards Telegram's flood limits, as reactions and deletions don't."""
    edits: Mapped[int | None]
    """The message that it edits or deletes."""
    received_at: Mapped[datetime]
    """When the event that it answers arrived."""


@dataclass(frozen=True, slots=True)
class QueuedReply:
    id: int
    chat_id: int
    encoded: str
    paced: bool
    received_at: datetime

    def reply(self) -> Outgoing:
        return _CODEC.decode(self.encoded)


_CODEC: Codec[Outgoing] = Codec(Outgoing)
_OUTBOX = plain_table(OutboxEntry)
_COLUMN = _OUTBOX.c
_ADD = insert(_OUTBOX)
_REMOVE = delete(_OUTBOX).where(_COLUMN.id.in_(bindparam("ids", expanding=True)))
_SUPERSEDE = delete(_OUTBOX).where(
    _COLUMN.chat_id == bindparam("chat"), _COLUMN.edits == bindparam("message")
)
_CANCEL_DELETION = _SUPERSEDE.where(~_COLUMN.paced)
_FIRST_OF_EACH_CHAT = (
    select(func.min(_COLUMN.id))
    .where(
        _COLUMN.chat_id.not_in(bindparam("skip", expanding=True)),
        _COLUMN.id.not_in(bindparam("held", expanding=True)),
        ~_COLUMN.paced | _COLUMN.chat_id.not_in(bindparam("at_limit", expanding=True)),
    )
    .group_by(_COLUMN.chat_id)
)
_HEADS = (
    select(_COLUMN.id, _COLUMN.chat_id, _COLUMN.reply, _COLUMN.paced, _COLUMN.received_at)
    .where(_COLUMN.id.in_(_FIRST_OF_EACH_CHAT))
    .order_by(_COLUMN.id)
    .limit(bindparam("limit"))
)


def queue(work: Work, replies: Sequence[Outgoing], received_at: datetime) -> None:
    """Queues replies when `work` commits. An edit replaces any still waiting for its message."""
    for reply in replies:
        if isinstance(reply, Edit):
            work.execute(_SUPERSEDE, {"chat": reply.chat_id, "message": reply.message_id})
        work.execute(_ADD, _values(reply) | {"received_at": received_at})


def add(connection: Connection, replies: Sequence[Send | Delete], now: datetime) -> None:
    if replies:
        connection.execute(_ADD, [_values(each) | {"received_at": now} for each in replies])


def cancel_deletion(connection: Connection, chat_id: int, message_id: int) -> None:
    connection.execute(_CANCEL_DELETION, {"chat": chat_id, "message": message_id})


async def heads(
    database: Database,
    skip: Collection[int],
    at_limit: Collection[int],
    limit: int,
    held: Collection[int] = (),
) -> list[QueuedReply]:
    """The oldest entry of each chat not in `skip`; for a chat `at_limit`, the oldest unpaced.

    Entries whose ids are `held` are passed over.
    """
    parameters = {"skip": [*skip], "at_limit": [*at_limit], "held": [*held], "limit": limit}
    return [QueuedReply(*row) for row in await database.rows(_HEADS, parameters)]


def remove(connection: Connection, ids: Collection[int]) -> None:
    connection.execute(_REMOVE, {"ids": list(ids)})


def replace(connection: Connection, entry: QueuedReply, reply: Outgoing) -> None:
    """Gives an entry's place in the queue to another reply."""
    connection.execute(update(_OUTBOX).where(_COLUMN.id == entry.id).values(_values(reply)))


async def prune(database: Database, now: datetime) -> int:
    """Drops replies that are too old, or the oldest of too many for one chat. Returns how many."""
    place = func.row_number().over(partition_by=_COLUMN.chat_id, order_by=_COLUMN.id.desc())
    placed = select(_COLUMN.id, place.label("place")).subquery()
    surplus = _COLUMN.id.in_(select(placed.c.id).where(placed.c.place > MOST_FOR_ONE_CHAT))
    stale = _COLUMN.received_at < now - KEEP_TRYING_FOR
    return await database.execute(delete(_OUTBOX).where(surplus | stale))


def _values(reply: Outgoing) -> dict[str, object]:
    return {
        "chat_id": reply.chat_id,
        "reply": _CODEC.encode(reply),
        "paced": isinstance(reply, Send | Edit),
        "edits": reply.message_id if isinstance(reply, Edit | Delete) else None,
    }
