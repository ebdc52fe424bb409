import asyncio
import os
import sqlite3
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.host import SetupError
from bot.store.base import schema
from bot.store.db.database import Database
from bot.store.upkeep.backup import backup_folder
from bot.store.upkeep.migrate import upgrade
from bot.store.upkeep.revisions import known_revisions, read_revision
from tests.store import samples

REBUILD_SHELVES = """
with op.batch_alter_table("shelves") as batch:
    batch.alter_column("name", nullable=False)
"""


def revision_of(database):
    with database.connect() as connection:
        return read_revision(connection, database.name)


@pytest.fixture
def filled(database, release):
    release(samples.MIGRATION)
    samples.fill(database)
    return database


def test_the_migrations_build_exactly_the_models(database):
    with database.connect() as connection:
        differences = compare_metadata(MigrationContext.configure(connection), schema())
    assert differences == [], "run `python -m migrations NAME`"


def test_a_new_database_is_private_in_wal_mode_and_needs_no_backup(home):
    with Database.of_file(home / "new folder" / "bot.db") as database:
        upgrade(database)
        with database.connect() as connection:
            assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    assert os.name != "posix" or database.path.stat().st_mode & 0o077 == 0
    assert not backup_folder(database).exists()


def test_the_old_schema_and_its_rows_are_backed_up_first(filled, release):
    old = revision_of(filled)
    release('op.drop_table("jars")')
    upgrade(filled)
    [path] = backup_folder(filled).glob(f"*-schema-{old}.db")
    with Database.of_file(path) as backup:
        assert revision_of(backup) == old != revision_of(filled)
        assert samples.read_jars(backup) == samples.JARS


def test_without_a_backup_there_is_no_migration(database, release):
    old = revision_of(database)
    backup_folder(database).parent.mkdir(parents=True, exist_ok=True)
    backup_folder(database).write_text("a file in the way")
    release("pass")
    with pytest.raises(SetupError, match="Can't write the backup"):
        upgrade(database)
    assert revision_of(database) == old


def test_rebuilding_a_table_keeps_its_children_and_their_constraint(filled, release):
    release(REBUILD_SHELVES)
    upgrade(filled)
    assert samples.read_jars(filled) == samples.JARS
    with filled.connect() as connection:
        connection.execute(samples.shelves.delete())
    assert samples.read_jars(filled) == []


def test_a_failed_migration_changes_nothing(filled, release):
    old = revision_of(filled)
    release('op.drop_table("jars")')
    release('op.execute("DROP TABLE no_such_table")')
    with pytest.raises(SetupError, match="no_such_table"):
        upgrade(filled)
    assert revision_of(filled) == old
    assert samples.read_jars(filled) == samples.JARS


def test_a_database_from_a_newer_release_is_refused(database):
    with database.transaction() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(SetupError, match=r"newer release \(schema 9999\)"):
        upgrade(database)


def test_a_refused_file_keeps_every_byte(home):
    path = home / "newer.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = path.read_bytes()
    with Database.of_file(path) as database, pytest.raises(SetupError, match="newer release"):
        upgrade(database)
    assert path.read_bytes() == before
    assert list(home.iterdir()) == [path]


@pytest.mark.parametrize(
    ("place", "cause"),
    [("notes.txt", "not a database"), ("notes.txt/bot.db", "directory"), (".", "is a folder")],
)
def test_an_unusable_path_is_one_line_that_names_it(home, place, cause):
    (home / "notes.txt").write_text("These are my notes, and they are no database at all.")
    with (
        Database.of_file(home / place) as database,
        pytest.raises(SetupError, match=rf"\ACan't use the database .*{cause}.*\Z") as raised,
    ):
        upgrade(database)
    assert str(home) in str(raised.value)


async def test_instances_that_start_together_migrate_postgres_once(postgres_url):
    # Each has done its imports before any begins, so that they really race.
    program = (
        "import sys; from tests.databases import migrate\n"
        "print(flush=True); input(); migrate(sys.argv[1])"
    )
    pipe = asyncio.subprocess.PIPE
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    instances = [
        await asyncio.create_subprocess_exec(
            sys.executable, "-c", program, postgres_url, stdin=pipe, stdout=pipe, env=environment
        )
        for _ in range(2)
    ]
    for instance in instances:
        await instance.stdout.readline()
    await asyncio.gather(*(instance.communicate(b"\n") for instance in instances))
    assert [instance.returncode for instance in instances] == [0, 0]
    with Database(postgres_url) as database:
        assert revision_of(database) == known_revisions()[0]
