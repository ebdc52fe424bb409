"""aiosqlite, with one trip to its thread for each statement.

As it comes it makes four: to open a cursor, to execute, to fetch and to close. They cost more
than everything else in a small query, and a message is little else.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Self

import aiosqlite

_PREFETCH_ROWS = 1000
_PRAGMAS = "PRAGMA synchronous=NORMAL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"


async def connect_to_file(path: Path, lock_wait: float) -> aiosqlite.Connection:
    """A connection that opens no transaction by itself."""

    # Not in aiosqlite's thread: if this fails there, the thread can outlive the event loop and
    # print a traceback of its own. Nor in the default pool, where it would queue behind searches.
    with ThreadPoolExecutor(1) as thread:
        opened = await asyncio.wrap_future(thread.submit(_open, path, lock_wait))
    return await _Connection(opened)


def _open(path: Path, lock_wait: float) -> sqlite3.Connection:
    opened = sqlite3.connect(path, timeout=lock_wait, isolation_level=None, check_same_thread=False)
    try:
        opened.executescript(_PRAGMAS)
    except sqlite3.Error:
        opened.close()
        raise
    return opened


class _Connection(aiosqlite.Connection):
    def __init__(self, opened: sqlite3.Connection) -> None:
        super().__init__(lambda: opened, _PREFETCH_ROWS)
        self._thread.daemon = True  # As SQLAlchemy sets it: one left open must not block exit.

    def cursor(self) -> Any:
        return _Cursor(self._conn.cursor(), self._execute)

    async def rollback(self) -> None:
        if self.in_transaction:
            await super().rollback()


class _Cursor:
    """As much of a cursor as SQLAlchemy uses. The first rows come back with the execution."""

    def __init__(self, cursor: sqlite3.Cursor, in_thread: Callable[..., Any]) -> None:
        self._cursor = cursor
        self._in_thread = in_thread
        self._rows: list[Any] = []
        self._finished = True

    def __getattr__(self, name: str) -> Any:
        return getattr(self._cursor, name)  # description, rowcount, lastrowid

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, *arguments: Any) -> None:
        await self._start(self._cursor.execute, arguments)

    async def executemany(self, *arguments: Any) -> None:
        await self._start(self._cursor.executemany, arguments)

    async def fetchone(self) -> Any:
        return next(iter(await self.fetchmany(1)), None)

    async def fetchmany(self, size: int) -> list[Any]:
        if len(self._rows) < size and not self._finished:
            self._rows += await self._in_thread(self._cursor.fetchmany, size)
        taken, self._rows = self._rows[:size], self._rows[size:]
        return taken

    async def fetchall(self) -> list[Any]:
        taken, self._rows = self._rows, []
        return taken if self._finished else taken + await self._in_thread(self._cursor.fetchall)

    async def close(self) -> None:
        if not self._finished:
            await self._in_thread(self._cursor.close)

    async def _start(self, run: Callable[..., sqlite3.Cursor], arguments: tuple[Any, ...]) -> None:
        self._finished = False  # If cancelled now, it must really be closed, or it keeps its lock.
        self._rows = await self._in_thread(lambda: run(*arguments).fetchmany(_PREFETCH_ROWS))
        self._finished = len(self._rows) < _PREFETCH_ROWS
