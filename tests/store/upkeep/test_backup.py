import asyncio
import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import func, select

from bot.host import SetupError
from bot.store.db.database import Database
from bot.store.db.files import sole_instance
from bot.store.upkeep.backup import back_up, backup_folder, rotate_backups
from bot.store.upkeep.migrate import upgrade
from bot.store.upkeep.restore import restore
from tests.store import samples
from tests.store.samples import JARS, read_jars, shelves


@pytest.fixture
def live(release, home):
    """A SQLite database in use, its latest rows still in the write-ahead log."""
    release(samples.MIGRATION)
    with Database.of_file(home / "live.db") as database:
        samples.fill(database)
        yield database


def add_shelves(database, count):
    with database.transaction() as connection:
        for _ in range(count):
            connection.execute(shelves.insert().values(name="new"))


def count_shelves(database):
    with database.connect() as connection:
        return connection.scalar(select(func.count()).select_from(shelves))


async def test_a_backup_taken_under_writes_holds_whole_transactions(database, release, home):
    release(samples.MIGRATION)
    samples.fill(database)
    backing_up = asyncio.create_task(asyncio.to_thread(back_up, database, home / "copy.db"))
    while not backing_up.done():
        await asyncio.to_thread(add_shelves, database, 10)
    with Database.of_file(await backing_up) as copy:
        assert read_jars(copy) == JARS
        assert count_shelves(copy) % 10 == 1
    assert os.name != "posix" or copy.path.stat().st_mode & 0o077 == 0


def test_a_backup_never_overwrites(live):
    with pytest.raises(SetupError, match="already exists"):
        back_up(live, live.path)


def test_a_failed_backup_leaves_no_file(home):
    (home / "bad.db").write_text("no database, and long enough to be noticed")
    with pytest.raises(SetupError, match="not a database"):
        back_up(Database.of_file(home / "bad.db"))
    assert list((home / "backups").iterdir()) == []


def test_daily_backups_keep_one_a_day_for_a_week_and_spare_other_files(live):
    manual = back_up(live)
    start = datetime.now(UTC).replace(hour=1)
    for half_days in range(20):
        rotate_backups(live, start + timedelta(hours=12 * half_days))
    kept = sorted(path.name for path in backup_folder(live).glob("*daily*"))
    assert kept == [f"live-daily-{start + timedelta(days=n):%Y-%m-%d}.db" for n in range(3, 10)]
    assert manual.exists()


def test_a_migrations_backup_and_abandoned_files_expire(live, release):
    release("pass")
    upgrade(live)
    folder = backup_folder(live)
    (folder / "killed.db.1.partial").touch()
    rotate_backups(live, datetime.now(UTC) + timedelta(days=29))
    assert (len(list(folder.glob("*schema*"))), list(folder.glob("*.partial"))) == (1, [])
    rotate_backups(live, datetime.now(UTC) + timedelta(days=31))
    assert list(folder.glob("*schema*")) == []


async def test_restoring_brings_back_the_backup_and_keeps_what_it_replaced(live):
    backup = back_up(live)
    add_shelves(live, 5)
    live.close()
    aside = await restore(backup, live)
    assert (read_jars(live), count_shelves(live)) == (JARS, 1)
    with Database.of_file(aside) as replaced:
        assert count_shelves(replaced) == 6


async def test_restoring_replaces_a_damaged_file_and_its_log(live, home):
    (home / "bad.db").write_bytes(b"\xff" * 5000)
    (home / "bad.db-wal").write_bytes(b"\xff" * 5000)
    with Database.of_file(home / "bad.db") as damaged:
        await restore(back_up(live), damaged)
        assert not (home / "bad.db-wal").exists()
        assert read_jars(damaged) == JARS


async def test_restoring_is_refused_while_the_bot_serves(live):
    backup = back_up(live)
    with sole_instance(live), pytest.raises(SetupError, match="already running"):
        await restore(backup, live)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE recipes (name)", "not a backup"),
        ("CREATE TABLE alembic_version AS SELECT '9999' AS version_num", "newer release"),
    ],
)
async def test_a_file_that_is_no_backup_of_ours_replaces_nothing(live, home, script, cause):
    with closing(sqlite3.connect(home / "other.db")) as connection:
        connection.executescript(script)
    with pytest.raises(SetupError, match=cause):
        await restore(home / "other.db", live)
    assert not list(home.glob("*replaced*"))


async def test_moving_to_postgres_keeps_every_value_and_the_numbering(live, release, postgres_url):
    add_shelves(live, 1200)
    release('op.add_column("shelves", sa.Column("width", sa.Integer))')
    with Database(postgres_url) as postgres:
        await restore(live.path, postgres)
        add_shelves(postgres, 1)
        assert (read_jars(postgres), count_shelves(postgres)) == (JARS, 1202)
        with pytest.raises(SetupError, match="already holds data"):
            await restore(live.path, postgres)


def test_a_backup_dated_by_a_clock_set_ahead_is_the_first_to_go(home):
    with Database.of_file(home / "ahead.db") as database:
        upgrade(database)
        for day in (31, *range(1, 8)):
            rotate_backups(database, datetime(2027, 1, day, tzinfo=UTC))
    kept = sorted(path.stem[-2:] for path in (home / "backups").glob("ahead-daily-*.db"))
    assert kept == ["01", "02", "03", "04", "05", "06", "07"]
