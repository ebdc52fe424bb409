"""How a SQLite file and a PostgreSQL server are addressed and opened."""

import importlib.util
import sqlite3
import ssl
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import certifi
from sqlalchemy import URL, Engine, create_engine, make_url
from sqlalchemy.exc import ArgumentError

from bot.host import SetupError

ALLOW_IDLING = "SET LOCAL idle_in_transaction_session_timeout=0"
"""For a PostgreSQL transaction that waits while a whole database is copied."""

_PRAGMAS = "PRAGMA synchronous=NORMAL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"
_SERVER_SETTINGS = (
    # An instance that freezes in mid-commit would otherwise keep its rows from whoever takes over.
    "idle_in_transaction_session_timeout='60s'",
    "TimeZone='UTC'",
    "DateStyle='ISO'",  # The only one that psycopg reads.
)
# A thread can't be cancelled, so libpq must notice by itself when a server has vanished.
_TIMEOUTS = {
    "connect_timeout": "10",
    "keepalives_idle": "30",
    "keepalives_interval": "5",
    "tcp_user_timeout": "45000",
}


def parse_url(text: str | URL) -> URL:
    """The URL as people write it, with our driver filled in."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    backend = url.get_backend_name()
    if backend == "sqlite" and url.database not in {None, "", ":memory:"} and not url.host:
        return URL.create("sqlite", database=str(Path(url.database or "").expanduser().absolute()))
    if backend not in {"postgresql", "postgres"}:
        raise SetupError("A database URL looks like sqlite:///FILE or postgresql://USER@HOST/NAME")
    if importlib.util.find_spec("psycopg") is None:
        raise SetupError("PostgreSQL needs psycopg: install wordler with its [postgres] extra")
    return url.set(drivername="postgresql+psycopg")


def make_engine(url: URL, lock_wait: float, connections: int) -> Engine:
    """Its connections open no transaction by themselves."""
    connect = _open_file if url.get_backend_name() == "sqlite" else _open_server
    return create_engine(
        url.set(query={}),
        creator=partial(connect, url, lock_wait),
        pool_size=connections,
        pool_use_lifo=True,
        hide_parameters=True,  # They hold what people typed, and errors are logged.
    )


def conninfo(url: URL) -> str:
    """The URL's options go to libpq, so an address works as its provider gives it."""
    from psycopg.conninfo import make_conninfo  # An extra, which a SQLite host doesn't have.

    # In parts, since libpq quotes the password when it can't read a whole address.
    address = url.translate_connect_args(username="user", database="dbname")
    if url.host:
        address["host"] = unquote(url.host)  # It may be a socket's folder.
    given = {name: values[-1] for name, values in url.normalized_query.items()}
    options = {**_TIMEOUTS, **address, **given, "client_encoding": "utf8"}
    if options.get("sslrootcert") == "system":
        # psycopg's wheel has an OpenSSL of its own, which doesn't know the system's certificates.
        certificates = ssl.get_default_verify_paths().cafile or certifi.where()
        options |= {"sslrootcert": certificates, "sslmode": "verify-full"}
    return make_conninfo(**options)


def _open_file(url: URL, lock_wait: float) -> sqlite3.Connection:
    connection = sqlite3.connect(
        url.database or "", timeout=lock_wait, isolation_level=None, check_same_thread=False
    )
    connection.executescript(_PRAGMAS)
    return connection


def _open_server(url: URL, lock_wait: float) -> Any:
    """Raises `ConnectionError` for any failure, a bad option in the URL included."""
    import psycopg

    settings = (*_SERVER_SETTINGS, f"lock_timeout={round(lock_wait * 1000)}")
    try:
        connection = psycopg.connect(conninfo(url), autocommit=True)
        # Set afterwards, because PgBouncer refuses a connection that opens with settings.
        connection.execute(";".join(f"SET {setting}" for setting in settings))
    except psycopg.Error as error:
        raise ConnectionError(str(error)) from error
    return connection
