import asyncio

import aiosqlite
import pytest
from sqlalchemy import text

from bot.store.db.database import Database

COUNT_TO = text(
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :last) "
    "SELECT i FROM n"
)


@pytest.fixture
async def file(home):
    async with Database.of_file(home / "bot.db") as database:
        async with database.transaction() as connection:
            await connection.execute(text("CREATE TABLE t (i)"))
        yield database


@pytest.mark.parametrize("last", [1, 999, 1000, 1001, 2500])
async def test_every_row_comes_once_whether_fetched_whole_or_streamed(file, last):
    async with file.reading() as connection:
        whole = list(await connection.scalars(COUNT_TO, {"last": last}))
        streamed = [i async for i in await connection.stream_scalars(COUNT_TO, {"last": last})]
    assert whole == streamed == list(range(1, last + 1))


async def test_a_statement_is_one_trip_to_the_thread(file, monkeypatch):
    trips, execute = [], aiosqlite.Connection._execute
    monkeypatch.setattr(aiosqlite.Connection, "_execute", lambda *a: trips.append(a) or execute(*a))
    async with file.transaction() as connection:
        await connection.execute(text("INSERT INTO t VALUES (:i)"), [{"i": 1}, {"i": 2}])
        assert await connection.scalar(text("SELECT sum(i) FROM t")) == 3
    assert len(trips) == 4  # With BEGIN and COMMIT.


async def test_a_write_cancelled_at_any_step_is_whole_or_absent_and_holds_no_lock(file):
    async def write_pair():
        async with file.transaction() as connection:
            await connection.execute(text("INSERT INTO t VALUES (1)"))
            await connection.execute(text("INSERT INTO t VALUES (-1)"))

    for steps in range(60):
        task = asyncio.create_task(write_pair())
        for _ in range(steps):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
        await write_pair()
    async with file.reading() as connection:
        assert await connection.scalar(text("SELECT sum(i) FROM t")) == 0
