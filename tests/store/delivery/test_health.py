import asyncio
import contextlib
import sqlite3
from datetime import UTC, datetime

import aiohttp
import pytest
from sqlalchemy import text

from bot.host import SetupError
from bot.network.server import listening
from bot.store.db.database import Database
from bot.store.db.errors import DatabaseUnavailableError
from bot.store.upkeep.backup import rotate_backups
from bot.telegram import monitoring


@pytest.fixture
def impatient(database_url):
    with Database(database_url, lock_wait=0.05) as database:
        yield database


@pytest.fixture
async def health(impatient, monkeypatch):
    monkeypatch.setattr("bot.store.delivery.health.FRESH_SECONDS", 0)
    monkeypatch.setattr("bot.store.delivery.health.PATIENCE_SECONDS", 60)
    async with (
        listening(monitoring.web_app(impatient, monitoring.Metrics()), "127.0.0.1", 0) as port,
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http,
    ):
        yield lambda: http.get("/health")


@contextlib.contextmanager
def locked(database):
    with database.transaction() as connection:
        if not database.is_sqlite:
            connection.execute(text("LOCK TABLE outbox IN EXCLUSIVE MODE"))
        yield


async def test_a_write_lock_shows_even_when_nobody_is_talking(database, health, monkeypatch):
    monkeypatch.setattr("bot.store.delivery.health.RECOVERY_SECONDS", 0)
    with locked(database):
        answer = await health()
    assert (answer.status, (await answer.json())["status"]) == (503, "database unavailable")
    assert await (await health()).json() == {"status": "ok", "inbox": 0, "outbox": 0}
    with database.connect() as connection:
        assert connection.scalar(text("SELECT count(*) FROM seen_updates")) == 0


async def test_a_real_write_that_failed_outweighs_a_trial(impatient, health, monkeypatch):
    monkeypatch.setattr("bot.store.delivery.health.RECOVERY_SECONDS", 600)

    def fill_the_disk(_):
        raise OSError("No space left on device")

    with pytest.raises(DatabaseUnavailableError):
        await impatient.write(fill_the_disk)
    assert (await health()).status == 503


async def test_a_database_that_never_answers_is_reported(impatient, health, monkeypatch):
    async def silence(*_, **__):
        await asyncio.Event().wait()

    for module in ("bot.store.delivery.health", "bot.telegram.monitoring"):
        monkeypatch.setattr(f"{module}.PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(impatient, "read", silence)
    monkeypatch.setattr(impatient, "write", silence)
    assert await (await health()).json() == {"status": "database unavailable"}


async def read_scores(database):
    await database.read(lambda connection: connection.execute(text("SELECT * FROM scores")).all())


async def back_up_daily(database):
    rotate_backups(database, datetime.now(UTC))


@pytest.mark.parametrize("job", [read_scores, back_up_daily])
async def test_damage_shows_though_the_queues_still_work(impatient, health, job):
    if not impatient.is_sqlite:
        pytest.skip("PostgreSQL looks after its own files")
    with contextlib.closing(sqlite3.connect(impatient.path)) as file:
        file.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        [(end, size)] = file.execute(
            "SELECT rootpage * page_size, page_size FROM sqlite_master, pragma_page_size "
            "WHERE name = 'scores'"
        )
    with impatient.path.open("r+b") as file:
        file.seek(end - size)
        file.write(b"\xff" * size)
    with pytest.raises(SetupError):
        await job(impatient)
    answer = await health()
    assert answer.status == 503
    assert await answer.json() == {"status": "database damaged", "inbox": 0, "outbox": 0}
