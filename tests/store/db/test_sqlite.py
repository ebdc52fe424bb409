import asyncio

import pytest
from sqlalchemy import text

from bot.store.db.database import Database


@pytest.fixture
async def file(home):
    async with Database.of_file(home / "bot.db") as database:
        async with database.transaction() as connection:
            await connection.execute(text("CREATE TABLE t (i)"))
        yield database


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


async def test_every_connection_enforces_keys_and_wipes_what_is_deleted(file):
    for connect in (file.reading, file.transaction):
        async with connect() as connection:
            assert await connection.scalar(text("PRAGMA foreign_keys")) == 1
            assert await connection.scalar(text("PRAGMA secure_delete")) == 1
