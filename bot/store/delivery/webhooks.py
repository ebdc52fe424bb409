"""The webhooks that this database set. Polling may remove these, and no others."""

import hashlib

from sqlalchemy import delete, select
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.base import Base
from bot.store.db.database import Database


class OwnWebhook(Base):
    __tablename__ = "own_webhooks"

    digest: Mapped[str] = mapped_column(primary_key=True)
    """Of the address, whose path may be a secret."""


async def is_own(database: Database, url: str) -> bool:
    query = select(OwnWebhook.digest).where(OwnWebhook.digest == _digest(url))
    return bool(await database.rows(query))


async def own(database: Database, url: str) -> None:
    statement = database.insert(OwnWebhook).values(digest=_digest(url)).on_conflict_do_nothing()
    await database.execute(statement, durable=True)


async def keep_only(database: Database, url: str) -> None:
    """Forgets every other address: whoever sets one of those next, it is theirs."""
    await database.execute(delete(OwnWebhook).where(OwnWebhook.digest != _digest(url)))


def _digest(url: str) -> str:
    return hashlib.sha256(url.encode()).hexdigest()
