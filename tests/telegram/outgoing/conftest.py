import pytest

from bot.telegram.outgoing.courier import Courier
from bot.telegram.tasks import running
from tests.telegram.outgoing.queues import emptied, queue


@pytest.fixture
def courier(client, database, metrics):
    return Courier(client.bot, database, None, metrics)


@pytest.fixture
def deliver(courier, database):
    async def deliver(*replies):
        await queue(database, *replies)
        async with running(courier.run()):
            await emptied(database)

    return deliver
