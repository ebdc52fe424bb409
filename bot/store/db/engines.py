"""How a SQLite file and a PostgreSQL server are opened."""

import sqlite3
import ssl
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import certifi
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

ALLOW_IDLING = "SET LOCAL idle_in_transaction_session_timeout=0"
"""For a PostgreSQL transaction that waits while a whole database is copied."""

_PRAGMAS = ("synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON")
_SERVER_SETTINGS = (
    # An instance that freezes in mid-commit would otherwise keep its rows from whoever takes over.
    "idle_in_transaction_session_timeout='60s'",
    "TimeZone='UTC'",
    "DateStyle='ISO'",  # The only one that psycopg reads.
)
_CONNECT_SECONDS = "10"


def sqlite_engine(url: URL, path: Path, lock_wait: float, **options: Any) -> AsyncEngine:
    """Its connections open no transaction by themselves."""
    arguments = {"timeout": lock_wait, "isolation_level": None}
    engine = create_async_engine(url.set(query={}), connect_args=arguments, **options)

    @event.listens_for(engine.sync_engine, "do_connect")
    def check_it_opens(*_: object) -> None:
        # If it first fails in aiosqlite's thread, that thread can outlive the event loop and print
        # a traceback of its own.
        sqlite3.connect(path).close()

    event.listen(engine.sync_engine, "connect", _set_pragmas)
    return engine


def blocking_sqlite_engine(path: Path, lock_wait: float, connections: int) -> Engine:
    """The same, for a thread that may wait."""
    arguments = {"timeout": lock_wait, "isolation_level": None}
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(
        url, connect_args=arguments, hide_parameters=True, pool_size=connections, pool_use_lifo=True
    )
    event.listen(engine, "connect", _set_pragmas)
    return engine


def postgres_engine(url: URL, lock_wait: float, **options: Any) -> AsyncEngine:
    """The URL's options go to libpq, so an address works as its provider gives it."""
    connect = partial(_connect, url, lock_wait)
    return create_async_engine(
        "postgresql+psycopg://", async_creator=connect, use_native_hstore=False, **options
    )


def _set_pragmas(connection: Any, _: object) -> None:
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


async def _connect(url: URL, lock_wait: float) -> Any:
    """Raises `ConnectionError` for any failure, a bad option in the URL included."""
    import psycopg  # An extra, which a SQLite host doesn't have.

    # In parts, since libpq quotes the password when it can't read a whole address.
    address = url.translate_connect_args(username="user", database="dbname")
    if url.host:
        address["host"] = unquote(url.host)  # It may be a socket's folder.
    given = {name: values[-1] for name, values in url.normalized_query.items()}
    options = {"connect_timeout": _CONNECT_SECONDS, **address, **given, "client_encoding": "utf8"}
    if options.get("sslrootcert") == "system":
        # psycopg's wheel has an OpenSSL of its own, which doesn't know the system's certificates.
        certificates = ssl.get_default_verify_paths().cafile or certifi.where()
        options |= {"sslrootcert": certificates, "sslmode": "verify-full"}
    settings = (*_SERVER_SETTINGS, f"lock_timeout={round(lock_wait * 1000)}")
    try:
        conninfo = psycopg.conninfo.make_conninfo(**options)
        connection = await psycopg.AsyncConnection.connect(conninfo, autocommit=True)
        # Set afterwards, because PgBouncer refuses a connection that opens with settings.
        await connection.execute(";".join(f"SET {setting}" for setting in settings))
        await connection.set_autocommit(False)
    except psycopg.Error as error:
        raise ConnectionError(str(error)) from error
    return connection
