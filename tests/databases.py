"""Pytest plugin: a fresh database for each test, and no test near the user's own files.

The database is SQLite, or PostgreSQL when WORDLER_TEST_POSTGRES_URL names a server on which
databases may be created.
"""

import asyncio
import atexit
import os
import shutil
import socket
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache

import pytest
from sqlalchemy import make_url

from bot.store.db.database import Database
from bot.store.upkeep.migrate import upgrade

POSTGRES_URL = os.environ.get("WORDLER_TEST_POSTGRES_URL")
# Their parameters vary what is said or what Telegram does, so one case is enough on PostgreSQL.
_ONE_CASE_EACH = ("tests/conversations/", "tests/process/", "tests/telegram/", "tests/web/")


def pytest_configure(config):
    config.addinivalue_line("markers", "database: uses one")
    config.addinivalue_line("markers", "postgres: `.ci/run` repeats it on PostgreSQL")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks what could differ on PostgreSQL."""
    repeated = set()
    for item in items:
        fixtures, function = set(getattr(item, "fixturenames", ())), item.nodeid.partition("[")[0]
        if not ({"database_url", "postgres_url"} & fixtures or item.get_closest_marker("database")):
            continue
        if not (function in repeated and function.startswith(_ONE_CASE_EACH)):
            item.add_marker("postgres")
        repeated.add(function)


def run(coroutine):
    """Run to the end on a loop of its own, whatever the test's loop is doing."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


def migrate(url):
    with Database(url) as database:
        upgrade(database)


@cache
def _server():
    import psycopg

    connection = psycopg.connect(POSTGRES_URL, autocommit=True)
    atexit.register(connection.close)
    return connection


@contextmanager
def postgres_database(template="template0"):
    name = f"wordler_test_{uuid.uuid4().hex}"
    _server().execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield make_url(POSTGRES_URL).set(database=name).render_as_string(hide_password=False)
    finally:
        _server().execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def living_in(home):
    with pytest.MonkeyPatch.context() as patch, socket.socket() as closed:
        for name in list(os.environ):
            if name.startswith(("TELEGRAM_", "WORDLER_")) and not name.startswith("WORDLER_TEST_"):
                patch.delenv(name)
        patch.setenv("XDG_DATA_HOME", str(home / "data"))
        patch.setenv("WORDLER_CONFIG_FILE", str(home / "config.env"))
        # Only some systems honour XDG_DATA_HOME.
        patch.setenv("WORDLER_DATABASE_URL", f"sqlite:///{home / 'data/wordler/wordler.db'}")
        closed.bind(("127.0.0.1", 0))  # It never listens, so no test can fetch a real history.
        for source in ("LIST", "NYT"):
            address = f"http://127.0.0.1:{closed.getsockname()[1]}"
            patch.setenv(f"WORDLER_HISTORY_{source}_URL", address)
        patch.chdir(home)  # The checkout's `.env` may hold a real token.
        yield home


@pytest.fixture(scope="session", autouse=True)
def _home_for_shared_fixtures(tmp_path_factory):
    with living_in(tmp_path_factory.mktemp("home")):
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory):
    """The test's working directory, which also holds its config file and default database."""
    with living_in(tmp_path_factory.mktemp(uuid.uuid4().hex, numbered=False)) as folder:
        yield folder


@pytest.fixture(scope="session")
def _migrated_template(tmp_path_factory):
    if POSTGRES_URL:
        with postgres_database() as url:
            migrate(url)
            yield make_url(url).database
    else:
        path = tmp_path_factory.mktemp("template") / "wordler.db"
        migrate(f"sqlite:///{path}")
        yield path


@pytest.fixture
def database_url(_migrated_template, home):
    if POSTGRES_URL:
        with postgres_database(_migrated_template) as url:
            yield url
    else:
        yield f"sqlite:///{shutil.copy(_migrated_template, home / 'test.db')}"


@pytest.fixture
def database(database_url):
    with Database(database_url) as opened:
        yield opened


@pytest.fixture
def postgres_url():
    """An empty PostgreSQL database, not yet migrated. Skips the test if there is no server."""
    if not POSTGRES_URL:
        pytest.skip("WORDLER_TEST_POSTGRES_URL is not set")
    with postgres_database() as url:
        yield url
