"""Connections to SQLite or PostgreSQL, behind one interface."""

import asyncio
import importlib.util
import math
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

from sqlalchemy import URL, Connection, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.host import SetupError
from bot.store.db.engines import (
    ALLOW_IDLING,
    blocking_sqlite_engine,
    postgres_engine,
    sqlite_engine,
)
from bot.store.db.errors import DatabaseUnavailableError, recognise

LOCK_WAIT_SECONDS = 5.0
_THREADS = 8

Result = TypeVar("Result")


class Database:
    """Connects on first use. Failures surface as `Conflict` or `DatabaseUnavailableError`."""

    def __init__(self, url: str | URL, lock_wait: float = LOCK_WAIT_SECONDS) -> None:
        self.url = _parse(url)
        self.path = Path(self.url.database or "") if self.is_sqlite else None
        self.name = str(self.path or self.url.set(drivername="postgresql", query={}))
        """Safe to show: it holds no password."""
        self.write_failed_at = -math.inf
        """When a transaction last found the database unavailable, by `time.monotonic`."""
        self._lock_wait = lock_wait
        self._write_turn = asyncio.Lock()
        self.engine = self._make_engine(
            7, isolation_level="AUTOCOMMIT", skip_autocommit_rollback=True
        )
        """In autocommit mode. For a connection that is held long; otherwise use `reading`."""
        self._writer = self._make_engine(1 if self.is_sqlite else 8)
        if self.path:
            self._blocking = blocking_sqlite_engine(self.path, lock_wait, _THREADS)
            self._threads = ThreadPoolExecutor(_THREADS, "sqlite")

    @classmethod
    def of_file(cls, path: Path) -> Self:
        return cls(URL.create("sqlite", database=str(path)))

    @property
    def is_sqlite(self) -> bool:
        return self.url.get_backend_name() == "sqlite"

    def insert(self, table: Any) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        """A connection outside any transaction: each statement sees the latest commit."""
        with self._recognising_errors():
            async with self.engine.connect() as connection:
                yield connection

    @asynccontextmanager
    async def transaction(self, *, durable: bool = False) -> AsyncIterator[AsyncConnection]:
        """Commits on leaving, or rolls back. Never nest two, or await anything else inside one.

        Every commit survives a crash of the process. A `durable` one, and all before it, also
        survives a power cut, at the price of waiting for the disk; on PostgreSQL all do.
        """
        with self._noting_failure(), self._recognising_errors():
            if not self.is_sqlite:
                async with self._writer.begin() as connection:
                    yield connection
                return
            async with self._turn_to_write(), self._writer.begin() as connection:
                if connection.info.get("durable", False) != durable:
                    level = "FULL" if durable else "NORMAL"
                    await connection.exec_driver_sql(f"PRAGMA synchronous={level}")
                    connection.info["durable"] = durable
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection

    async def read(self, load: Callable[[Connection], Result]) -> Result:
        """As `reading`. On SQLite it takes one trip to a thread, and not several a statement."""
        if self.is_sqlite:
            return await self._in_a_thread(load)
        async with self.reading() as connection:
            return await connection.run_sync(load)

    async def write(self, save: Callable[[Connection], None]) -> None:
        """As `transaction`, and likewise in one trip."""

        def begin_and_save(connection: Connection) -> None:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            save(connection)

        if self.is_sqlite:
            with self._noting_failure(), self._recognising_errors():
                async with self._turn_to_write():
                    await self._in_a_thread(begin_and_save)
        else:
            async with self.transaction() as connection:
                await connection.run_sync(save)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """A connection whose reads all see the same state. Writers are not held up."""
        with self._recognising_errors():
            async with self._writer.connect() as connection:
                if self.is_sqlite:
                    await connection.exec_driver_sql("BEGIN")
                else:
                    await connection.execution_options(isolation_level="REPEATABLE READ")
                    await connection.exec_driver_sql(ALLOW_IDLING)
                yield connection

    async def close(self) -> None:
        await self.engine.dispose()
        await self._writer.dispose()
        if self.path:
            self._blocking.dispose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def _in_a_thread(self, job: Callable[[Connection], Result]) -> Result:
        def run() -> Result:
            with self._blocking.begin() as connection:
                return job(connection)

        with self._recognising_errors():
            return await asyncio.get_running_loop().run_in_executor(self._threads, run)

    @asynccontextmanager
    async def _turn_to_write(self) -> AsyncIterator[None]:
        """Queues our writers. SQLite allows one at a time, and the rest would sleep and poll."""
        # Were another process to hold the file, each writer ahead would wait out its own time.
        async with asyncio.timeout(2 * self._lock_wait):
            await self._write_turn.acquire()
        try:
            yield
        finally:
            self._write_turn.release()

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except DatabaseUnavailableError:
            self.write_failed_at = time.monotonic()
            raise

    @contextmanager
    def _recognising_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if known := recognise(error, self.name):
                raise known from error
            raise

    def _make_engine(self, connections: int, **options: Any) -> AsyncEngine:
        options |= {"pool_size": connections, "max_overflow": 0, "pool_use_lifo": True}
        options["hide_parameters"] = True  # They hold what people typed, and errors are logged.
        if self.path:
            return sqlite_engine(self.url, self.path, self._lock_wait, **options)
        return postgres_engine(self.url, self._lock_wait, **options)


def _parse(text: str | URL) -> URL:
    """The URL as people write it, with the async driver filled in."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    backend = url.get_backend_name()
    if backend == "sqlite" and url.database not in {None, "", ":memory:"} and not url.host:
        path = Path(url.database or "").expanduser().absolute()
        return url.set(drivername="sqlite+aiosqlite", database=str(path))
    if backend not in {"postgresql", "postgres"}:
        raise SetupError("A database URL looks like sqlite:///FILE or postgresql://USER@HOST/NAME")
    if importlib.util.find_spec("psycopg") is None:
        raise SetupError("PostgreSQL needs psycopg: install wordler with its [postgres] extra")
    return url.set(drivername="postgresql+psycopg")
