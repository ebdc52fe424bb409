import asyncio
from datetime import UTC, datetime

from bot.store.db.work import Work
from bot.store.delivery import outbox
from bot.store.delivery.health import backlog
from tests.standin.server import PATIENCE


async def queue(database, *replies):
    work = Work(database)
    outbox.queue(work, replies, datetime.now(UTC))
    await work.commit()


async def emptied(database):
    async with asyncio.timeout(PATIENCE):
        while (await backlog(database)).outbox:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
