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
    async with database.reading() as connection:
        return await connection.scalar(query) is not None


async def own(database: Database, url: str) -> None:
    statement = database.insert(OwnWebhook).values(digest=_digest(url)).on_conflict_do_nothing()
    async with database.transaction(durable=True) as connection:
        await connection.execute(statement)


async def keep_only(database: Database, url: str) -> None:
    """Forgets every other address: whoever sets one of those next, it is theirs."""
    async with database.transaction() as connection:
        await connection.execute(delete(OwnWebhook).where(OwnWebhook.digest != _digest(url)))


def _digest(url: str) -> str:
    return hashlib.sha256(url.encode()).hexdigest()
