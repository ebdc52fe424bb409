import asyncio

import pytest
from sqlalchemy import text

from bot.store.db.database import Database


@pytest.fixture
def file(home):
    with Database.of_file(home / "bot.db") as database:
        with database.transaction() as connection:
            connection.execute(text("CREATE TABLE t (i)"))
        yield database


async def test_a_write_cancelled_at_any_step_is_whole_or_absent_and_holds_no_lock(file):
    def insert_pair(connection):
        connection.execute(text("INSERT INTO t VALUES (1)"))
        connection.execute(text("INSERT INTO t VALUES (-1)"))

    for steps in range(60):
        task = asyncio.create_task(file.write(insert_pair))
        for _ in range(steps):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
        await file.write(insert_pair)
    with file.connect() as connection:
        assert connection.scalar(text("SELECT sum(i) FROM t")) == 0


def test_every_connection_enforces_keys_and_wipes_what_is_deleted(file):
    for connect in (file.connect, file.transaction):
        with connect() as connection:
            assert connection.scalar(text("PRAGMA foreign_keys")) == 1
            assert connection.scalar(text("PRAGMA secure_delete")) == 1
