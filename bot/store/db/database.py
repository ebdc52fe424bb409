"""Connections to SQLite or PostgreSQL, behind one interface."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, Self, TypeVar, TypeVarTuple

from sqlalchemy import URL, Connection, Executable, Row, Select
from sqlalchemy.dialects import postgresql, sqlite

from bot.store.db.engines import make_engine, parse_url
from bot.store.db.errors import DatabaseDamagedError, DatabaseUnavailableError, recognise

LOCK_WAIT_SECONDS = 5.0
_THREADS = 12

Result = TypeVar("Result")
Columns = TypeVarTuple("Columns")
Values = Mapping[str, Any]


class Database:
    """Connects on first use. Failures surface as `Conflict` or `DatabaseUnavailableError`.

    The drivers block, so the async methods run a whole job in one trip to a thread. An async
    SQLite driver makes several trips for each statement, which halves the bot's rate.
    """

    def __init__(self, url: str | URL, lock_wait: float = LOCK_WAIT_SECONDS) -> None:
        self.url = parse_url(url)
        self.path = Path(self.url.database or "") if self.is_sqlite else None
        self.name = str(self.path or self.url.set(drivername="postgresql", query={}))
        """Safe to show: it holds no password."""
        self.write_failed_at = -math.inf
        """When a write last found the database unavailable, by `time.monotonic`."""
        self.is_damaged = False
        """Something has met damage in the file. Only a restore mends that, so it stays set."""
        self._lock_wait = lock_wait
        self._write_turn = asyncio.Lock()
        self._engine = make_engine(self.url, lock_wait, _THREADS)
        self._threads = ThreadPoolExecutor(_THREADS, "database")

    @classmethod
    def of_file(cls, path: Path) -> Self:
        return cls(URL.create("sqlite", database=str(path)))

    @property
    def is_sqlite(self) -> bool:
        return self.url.get_backend_name() == "sqlite"

    def insert(self, table: Any) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """Blocks. There is no transaction, so each statement sees the latest commit."""
        try:
            with self._engine.begin() as connection:
                yield connection
        except Exception as error:
            if known := recognise(error, self.name):
                self.is_damaged |= isinstance(known, DatabaseDamagedError)
                raise known from error
            raise

    @contextmanager
    def transaction(self, *, durable: bool = False) -> Iterator[Connection]:
        """Blocks. Commits on leaving, or rolls back.

        Every commit survives a crash of the process. A `durable` one, and all before it, also
        survives a power cut, at the price of waiting for the disk; on PostgreSQL all do.
        """
        with self.connect() as connection:
            if self.is_sqlite and connection.info.get("durable", False) != durable:
                connection.exec_driver_sql(f"PRAGMA synchronous={'FULL' if durable else 'NORMAL'}")
                connection.info["durable"] = durable
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            yield connection

    async def read(self, load: Callable[[Connection], Result]) -> Result:
        def job() -> Result:
            with self.connect() as connection:
                return load(connection)

        return await asyncio.wrap_future(self._threads.submit(job))

    async def write(self, save: Callable[[Connection], Result], *, durable: bool = False) -> Result:
        """Run `save` in a transaction. Once begun, it goes on even if the caller is cancelled."""

        def job() -> Result:
            with self.transaction(durable=durable) as connection:
                return save(connection)

        try:
            async with self._turn_to_write() if self.is_sqlite else nullcontext():
                return await asyncio.wrap_future(self._threads.submit(job))
        except DatabaseUnavailableError:
            self.write_failed_at = time.monotonic()
            raise

    async def rows(
        self, query: Select[*Columns], parameters: Values | None = None
    ) -> Sequence[Row[*Columns]]:
        return await self.read(lambda connection: connection.execute(query, parameters).all())

    async def execute(self, statement: Executable, *, durable: bool = False) -> int:
        """Commit one statement, and return how many rows it changed."""
        return await self.write(lambda each: each.execute(statement).rowcount, durable=durable)

    def close(self) -> None:
        self._engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @asynccontextmanager
    async def _turn_to_write(self) -> AsyncIterator[None]:
        """Queues our writers. SQLite allows one at a time, and the rest would sleep and poll."""
        try:
            # Were another process to hold the file, each writer ahead would wait out its own time.
            async with asyncio.timeout(2 * self._lock_wait):
                await self._write_turn.acquire()
        except TimeoutError:
            raise DatabaseUnavailableError.of(self.name, "no answer in time") from None
        try:
            yield
        finally:
            self._write_turn.release()
