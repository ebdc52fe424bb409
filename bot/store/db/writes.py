"""Saving what units of work changed: each alone, or many in one transaction."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby, zip_longest
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable
from sqlalchemy.orm import Session
from sqlalchemy.orm.exc import StaleDataError

from bot.store.base import Base
from bot.store.db.database import Database
from bot.store.db.errors import Conflict, DatabaseUnavailableError

Values = Mapping[str, Any]
Parameters = Values | Sequence[Values]


class Statement(NamedTuple):
    executable: Executable
    parameters: Parameters | None
    must_match: bool


class Writes(NamedTuple):
    statements: Sequence[Statement]
    deleted: Sequence[Base]
    changed: Sequence[Base]


async def save(database: Database, batch: Sequence[Writes]) -> None:
    """All or nothing. Raises `Conflict` on a stale version, a duplicate key or no match."""
    async with database.transaction() as connection:
        await connection.run_sync(_save, batch)


@dataclass
class _Batch:
    members: list[Writes] = field(default_factory=list)
    saved: bool = False
    outage: str | None = None


class SharedCommits:
    """Writes that come while a transaction is under way all go into the next.

    SQLite has one writer at a time, and a transaction costs far more than one row more in it.
    If any member fails, they all get a `Conflict`: each should then start again, and commit alone.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._turn = asyncio.Lock()
        self._gathering = _Batch()

    async def save(self, writes: Writes) -> None:
        if not self._database.is_sqlite:
            await save(self._database, [writes])
            return
        batch = self._gathering
        batch.members.append(writes)
        async with self._turn:
            if batch is self._gathering:
                self._gathering = _Batch()
                try:
                    await save(self._database, batch.members)
                    batch.saved = True
                except DatabaseUnavailableError as error:
                    batch.outage = str(error)
                except Exception as error:
                    raise Conflict from error
        if not batch.saved:
            raise DatabaseUnavailableError(batch.outage) if batch.outage else Conflict


def _save(connection: Connection, batch: Sequence[Writes]) -> None:
    # Everyone's first statement, then their second: each keeps its order, and like meets like.
    for step in zip_longest(*(writes.statements for writes in batch)):
        for _, alike in groupby(filter(None, step), key=_shape):
            _execute(connection, list(alike))
    try:
        with Session(connection) as session:
            # Deletes go first, so that a new row may take an old one's key.
            for writes in batch:
                for record in writes.deleted:
                    session.delete(record)
            session.flush()
            session.add_all(record for writes in batch for record in writes.changed)
            session.flush()
    except StaleDataError as error:
        raise Conflict from error


def _shape(statement: Statement) -> tuple[int, bool, list[str]]:
    names = list(statement.parameters) if isinstance(statement.parameters, Mapping) else []
    return id(statement.executable), statement.must_match, names


def _execute(connection: Connection, alike: Sequence[Statement]) -> None:
    """As one call if they differ only in their values: each call is a trip to another thread."""
    executable, _, must_match = alike[0]
    rows = [each.parameters for each in alike if isinstance(each.parameters, Mapping)]
    merged = len(rows) == len(alike) > 1
    calls = [rows] if merged else [each.parameters for each in alike]
    touched = sum(connection.execute(executable, parameters).rowcount for parameters in calls)
    if must_match and touched != len(alike):
        raise Conflict
