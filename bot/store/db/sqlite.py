"""How an SQLite file is opened."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, event
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

_PRAGMAS = ("synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON")


def engine_for_file(url: URL, path: Path, lock_wait: float, **options: Any) -> AsyncEngine:
    """Its connections open no transaction by themselves."""
    arguments = {"timeout": lock_wait, "isolation_level": None}
    engine = create_async_engine(url, connect_args=arguments, **options)

    @event.listens_for(engine.sync_engine, "do_connect")
    def check_it_opens(*_: object) -> None:
        # If it first fails in aiosqlite's thread, that thread can outlive the event loop and print
        # a traceback of its own.
        sqlite3.connect(path).close()

    @event.listens_for(engine.sync_engine, "connect")
    def set_pragmas(connection: Any, _: object) -> None:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine
