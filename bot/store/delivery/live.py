"""Which message of a chat is the live one on each subject, so that its successor can delete it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, update
from sqlalchemy.orm import Mapped, mapped_column

from bot.messages.replies import Delete, Edit, Send
from bot.store.base import Base
from bot.store.db.database import Database
from bot.store.delivery import outbox
from bot.store.delivery.queues import plain_table

DELETABLE_FOR = timedelta(hours=48)
"""Telegram's limit. An older message is forgotten, and stays in its chat."""
TIME_TO_REPLY = timedelta(minutes=1)
"""A reply to a deleted message is sent as a plain one, which privacy mode hides from the bot."""


class LiveMessage(Base):
    __tablename__ = "live_messages"

    chat_id: Mapped[int] = mapped_column(primary_key=True)
    message_id: Mapped[int] = mapped_column(primary_key=True)
    subject: Mapped[str]
    shown_at: Mapped[datetime]
    delete_at: Mapped[datetime | None] = mapped_column(index=True)
    """Set once another message has taken its place."""


class Shown(NamedTuple):
    """A reply whose screen has a subject, and the message that now holds it."""

    reply: Send | Edit
    message_id: int


_LIVE = plain_table(LiveMessage)
_COLUMN = _LIVE.c
_REPLACE = (
    update(_LIVE)
    .where(_COLUMN.chat_id == bindparam("chat"), _COLUMN.subject == bindparam("about"))
    .where(_COLUMN.delete_at.is_(None) | (_COLUMN.delete_at > bindparam("due")))
    .values(delete_at=bindparam("due"))
)
_TAKE_DUE = (
    delete(_LIVE)
    .where(_COLUMN.delete_at <= bindparam("now"))
    .returning(_COLUMN.chat_id, _COLUMN.message_id, _COLUMN.shown_at)
)


def note(database: Database, connection: Connection, shown: Sequence[Shown], now: datetime) -> None:
    """Makes these the live messages of their subjects. No two may be in one chat."""
    if not shown:
        return
    replaced, rows = [], []
    for reply, message_id in shown:
        chat_id, subject = reply.chat_id, reply.screen.subject
        due = now + TIME_TO_REPLY if reply.screen.takes_replies else now
        subjects = subject, *reply.screen.supersedes
        replaced += [{"chat": chat_id, "about": each, "due": due} for each in subjects]
        rows.append(
            {"chat_id": chat_id, "message_id": message_id, "subject": subject, "shown_at": now}
        )
        if isinstance(reply, Edit):  # A tap can bring back a message that was about to go.
            outbox.cancel_deletion(connection, chat_id, message_id)
    insert = database.insert(_LIVE)
    revived = {"subject": insert.excluded.subject, "delete_at": None}
    connection.execute(_REPLACE, replaced)
    connection.execute(
        insert.on_conflict_do_update(index_elements=_LIVE.primary_key, set_=revived), rows
    )
    queue_deletions(connection, now)


def queue_deletions(connection: Connection, now: datetime) -> None:
    """Of the replaced messages whose time has come."""
    due = connection.execute(_TAKE_DUE, {"now": now})
    young = [row for row in due if now - row.shown_at < DELETABLE_FOR]
    outbox.add(connection, [Delete(row.chat_id, row.message_id) for row in young], now)


async def forget_old(database: Database, now: datetime) -> None:
    await database.execute(delete(_LIVE).where(_COLUMN.shown_at < now - DELETABLE_FOR))
