import asyncio

import pytest

from bot.store.db.database import Database
from bot.store.db.errors import DatabaseUnavailableError
from bot.store.delivery.claims import open_claims
from tests.standin.server import PATIENCE

BIG = -(2**51)


@pytest.fixture
async def rivals(postgres_url):
    database = Database(postgres_url)
    async with open_claims(database) as one, open_claims(database) as other:
        yield one, other


async def until_true(ask):
    async with asyncio.timeout(PATIENCE):
        while not await ask():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_a_chat_has_one_owner_until_it_is_released(rivals):
    one, other = rivals
    assert await one.take([1, BIG]) == await one.take([1, BIG]) == {1, BIG}
    assert await other.take([1, 2, BIG]) == {2}
    await one.keep_only([1])
    assert await other.take([1, BIG]) == {BIG}


async def test_one_leads_and_another_takes_over(rivals):
    one, other = rivals
    assert [await one.lead(), await other.lead(), await one.lead()] == [True, False, True]
    await one.take([1])
    await one.close()
    await until_true(other.lead)
    await until_true(lambda: other.take([1]))


async def test_the_leader_hears_of_anothers_replies(rivals):
    one, other = rivals
    heard = asyncio.Event()
    one.on_replies_queued = heard.set
    await one.lead()
    await asyncio.wait_for(heard.wait(), PATIENCE)  # It looks once as it begins to listen.
    heard.clear()
    await other.announce_replies()
    assert await asyncio.wait_for(heard.wait(), PATIENCE)


async def test_the_leader_listens_again_after_losing_that_connection(rivals, postgres_url):
    one, _ = rivals
    heard = asyncio.Event()
    one.on_replies_queued = heard.set
    await one.lead()
    await asyncio.wait_for(heard.wait(), PATIENCE)
    heard.clear()
    with Database(postgres_url) as admin, admin.connect() as connection:
        connection.exec_driver_sql(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE datname = current_database() AND starts_with(query, 'LISTEN')"
        )

    async def listens_again():
        assert await one.lead()
        return heard.is_set()

    await until_true(listens_again)


async def test_a_frozen_instance_loses_its_claims_and_then_knows_it(rivals, monkeypatch):
    one, other = rivals
    await other.take([2])
    with monkeypatch.context() as patch:
        patch.setattr("bot.store.delivery.claims._LIMIT_SILENCE", "SET idle_session_timeout = '1s'")
        assert await one.lead()
    await until_true(other.lead)
    with pytest.raises(DatabaseUnavailableError):
        await one.lead()
    assert not await one.lead()
