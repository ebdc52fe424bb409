import asyncio
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from bot.host import SetupError
from bot.store.base import new_id
from bot.store.db.database import Database
from bot.store.db.errors import DatabaseUnavailableError
from bot.store.db.files import sole_instance
from bot.store.upkeep.revisions import changing_schema
from bot.store.upkeep.transfer import _snapshot

TOUCH = text("UPDATE alembic_version SET version_num = version_num")


def write(database, statement):
    with database.transaction() as connection:
        connection.execute(statement)


def test_a_locked_database_is_unavailable_until_it_is_released(database, database_url):
    with Database(database_url, lock_wait=0.01) as other:
        with database.transaction() as holder:
            holder.execute(TOUCH)
            with pytest.raises(DatabaseUnavailableError, match="lock"):
                write(other, TOUCH)
            with other.connect() as connection:
                assert connection.scalar(text("SELECT count(*) FROM alembic_version")) == 1
        write(other, TOUCH)


def test_a_full_database_is_unavailable_until_there_is_room(home):
    big = text("CREATE TABLE big AS SELECT zeroblob(100000)")
    with Database.of_file(home / "small.db") as database:
        write(database, text("PRAGMA max_page_count = 5"))
        with pytest.raises(DatabaseUnavailableError, match="full"):
            write(database, big)
        write(database, text("PRAGMA max_page_count = 500"))
        write(database, big)


def test_an_absent_server_is_unavailable_and_its_password_is_not_shown():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"postgres://bot:hunter2@127.0.0.1:{unused.getsockname()[1]}/x?sslmode=disable"
        with (
            Database(url) as database,
            pytest.raises(DatabaseUnavailableError, match=r"127\.0\.0\.1") as raised,
        ):
            write(database, TOUCH)
    assert "hunter2" not in str(raised.value)


def test_a_hosts_url_options_work_and_a_bad_one_is_named(postgres_url):
    options = "sslmode=prefer&connect_timeout=30&application_name=tiles"
    with Database(f"{postgres_url}?{options}") as good, good.connect() as connection:
        assert connection.scalar(text("SHOW application_name")) == "tiles"
    for option in ("sslmode", "colour"):
        with (
            Database(f"{postgres_url}?{option}=blue") as bad,
            pytest.raises(DatabaseUnavailableError, match=option),
        ):
            write(bad, TOUCH)


def test_only_a_copy_or_a_migration_may_sit_idle_in_a_transaction(postgres_url):
    limits = []
    with Database(postgres_url) as database:
        for opening in (_snapshot(database), changing_schema(database), database.transaction()):
            with opening as connection:
                limits.append(connection.scalar(text("SHOW idle_in_transaction_session_timeout")))
    assert limits == ["0", "0", "1min"]


async def test_a_writer_does_not_queue_for_ever(home):
    may_finish = threading.Event()
    with Database(f"sqlite:///{home}/bot.db", lock_wait=0.01) as file:
        ahead = asyncio.create_task(file.write(lambda _: may_finish.wait(60)))
        await asyncio.sleep(0)
        with pytest.raises(DatabaseUnavailableError, match="no answer in time"):
            await file.execute(TOUCH)
        may_finish.set()
        await ahead


def test_postgres_is_usable_again_after_it_drops_every_connection(postgres_url):
    with Database(postgres_url) as database, Database(postgres_url) as admin:
        write(database, text("SELECT 1"))
        write(
            admin,
            text(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
                "WHERE datname = current_database() AND pid != pg_backend_pid()"
            ),
        )
        with pytest.raises(DatabaseUnavailableError):
            write(database, text("SELECT 1"))
        write(database, text("SELECT 1"))


def test_only_a_durable_commit_waits_for_the_disk(home):
    levels = []
    with Database.of_file(home / "bot.db") as database:
        for durable in (False, True, False):
            with database.transaction(durable=durable) as connection:
                levels.append(connection.scalar(text("PRAGMA synchronous")))
    assert levels == [1, 2, 1]


def test_an_error_does_not_quote_its_parameters(database):
    with pytest.raises(DBAPIError) as raised:
        write(database, text("SELECT :said FROM nowhere").bindparams(said="my secret"))
    assert "my secret" not in str(raised.value)


@pytest.mark.parametrize(
    "url", ["bot.db", "sqlite://", "sqlite://bot.db", "sqlite:///:memory:", "mysql://a@b/c"]
)
def test_a_url_that_cannot_keep_data_gets_an_example(url):
    with pytest.raises(SetupError, match="sqlite:///FILE"):
        Database(url)


def test_postgres_without_its_driver_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(SetupError, match=r"\[postgres\]"):
        Database("postgresql://127.0.0.1/x")


def test_one_file_has_one_instance_however_it_is_spelt(home):
    other_spelling = Database("sqlite:///./bot.db")
    with (
        sole_instance(Database.of_file(home / "bot.db")),
        pytest.raises(SetupError, match="already running"),
        sole_instance(other_spelling),
    ):
        pass
    with sole_instance(other_spelling):
        pass


def test_ids_are_distinct_rising_and_fit_in_62_bits():
    with ThreadPoolExecutor(4) as pool:
        batches = list(pool.map(lambda _: [new_id() for _ in range(500)], range(4)))
    assert all(batch == sorted(batch) and 0 < batch[0] < 2**62 for batch in batches)
    assert len(set().union(*batches)) == 2000
