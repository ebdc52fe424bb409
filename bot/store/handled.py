"""Checksums of the messages that were handled, to tell a real edit from the same text again."""

import hashlib
from datetime import datetime, timedelta
from functools import lru_cache

from sqlalchemy import Executable, delete, update
from sqlalchemy.orm import Mapped, mapped_column

from bot.messages.events import Message, Press
from bot.store.base import Base, refers_to
from bot.store.db.database import Database
from bot.store.db.work import Work
from bot.store.delivery.queues import ROW_ID, plain_table

KEPT_FOR = timedelta(days=7)
_RECENT = timedelta(minutes=30)
"""For this long Telegram remembers a message's text, and reports only real edits."""


class HandledMessage(Base):
    __tablename__ = "handled_messages"

    key: Mapped[int] = mapped_column(ROW_ID, primary_key=True, autoincrement=False)
    """A hash of the chat's id and the message's."""
    sender_id: Mapped[int | None] = mapped_column(refers_to("people.id", "SET NULL"), index=True)
    checksum: Mapped[int | None]
    """None once the sender is forgotten. The row stays, so that no edit brings them back."""
    sent_at: Mapped[datetime]


def _checksum(message: Message) -> int:
    formatting = [(each.kind, each.start, each.end) for each in message.entities]
    return _hash(message.chat.id, message.id, message.text, formatting)


async def is_false_edit(work: Work, event: Message | Press) -> bool:
    """Telegram also reports a reaction to an old message as an edit."""
    if not (isinstance(event, Message) and event.edited):
        return False
    age = (event.edited_at or event.at) - event.at
    if age >= KEPT_FOR:
        return True
    if earlier := await work.get(HandledMessage, _hash(event.chat.id, event.id)):
        return earlier.checksum in (None, _checksum(event))
    return age >= _RECENT


def note(work: Work, message: Message) -> None:
    values = {
        "key": _hash(message.chat.id, message.id),
        "sender_id": message.sender.id if message.sender.kind == "person" else None,
        "checksum": _checksum(message),
        "sent_at": message.at,
    }
    work.execute(_upsert(work.database), values)


def forget_checksums(work: Work, person_id: int) -> None:
    work.execute(
        update(HandledMessage).where(HandledMessage.sender_id == person_id).values(checksum=None)
    )


def delete_expired(work: Work, now: datetime) -> None:
    work.execute(delete(HandledMessage).where(HandledMessage.sent_at < now - KEPT_FOR))


@lru_cache(maxsize=1)
def _upsert(database: Database) -> Executable:
    insert = database.insert(plain_table(HandledMessage))
    latest = {name: insert.excluded[name] for name in ("sender_id", "checksum", "sent_at")}
    return insert.on_conflict_do_update(index_elements=["key"], set_=latest)


def _hash(*parts: object) -> int:
    return int.from_bytes(hashlib.blake2b(ascii(parts).encode(), digest_size=7).digest())
