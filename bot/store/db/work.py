"""One event's reads and writes, with no transaction open until the end."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, Row, Select, bindparam, inspect, select
from sqlalchemy.orm import Session
from sqlalchemy.orm.exc import StaleDataError

from bot.store.base import Base
from bot.store.db.database import Columns, Database, Values
from bot.store.db.errors import Conflict

Model = TypeVar("Model", bound=Base)
Parameters = Values | Sequence[Values]
_Identity = tuple[type[Base], tuple[Any, ...]]


class Work:
    """Reads happen at once and hold nothing; writes wait for `commit`, and are all or nothing.

    There is one object per row, and changes to it are saved. `get` sees this work's own adds and
    deletes; a query sees the deletes only. Nothing sees the effect of an `execute`.
    """

    def __init__(self, database: Database) -> None:
        self.database = database
        self._known: dict[_Identity, Any] = {}  # None: there is no such row.
        self._deleted: list[Base] = []
        self._statements: list[tuple[Executable, Parameters | None, bool]] = []

    async def get(self, model: type[Model], key: Any) -> Model | None:
        """By primary key; a composite one is a tuple."""
        identity = (model, key if isinstance(key, tuple) else (key,))
        if identity not in self._known:
            await self.all(_by_key(model), {f"key_{n}": part for n, part in enumerate(identity[1])})
        found: Model | None = self._known.setdefault(identity, None)
        return found

    async def first(self, query: Select[Model]) -> Model | None:
        found = await self.all(query.limit(1 + len(self._deleted)))
        return found[0] if found else None

    async def all(self, query: Select[Model], parameters: Values | None = None) -> list[Model]:
        loaded = await self.database.read(lambda connection: _load(connection, query, parameters))
        deleted = {_identity(each) for each in self._deleted}
        found = []
        for record in loaded:
            identity = _identity(record)
            if self._known.get(identity) is None and identity not in deleted:
                self._known[identity] = record
            if self._known[identity] is not None:
                found.append(self._known[identity])
        return found

    async def rows(
        self, query: Select[*Columns], parameters: Values | None = None
    ) -> Sequence[Row[*Columns]]:
        """Plain values, as they are in the database."""
        return await self.database.rows(query, parameters)

    def add(self, record: Base) -> None:
        """The primary key must be set (see `new_id`). Column defaults apply only at commit."""
        identity = _identity(record)
        if None in identity[1]:
            raise ValueError(f"a new {type(record).__name__} needs its primary key")
        if self._known.get(identity) not in (None, record):
            raise ValueError(f"this work already holds a {type(record).__name__} with that key")
        self._known[identity] = record

    def delete(self, record: Base) -> None:
        self._known[_identity(record)] = None
        if inspect(record).has_identity:
            self._deleted.append(record)

    def execute(
        self,
        statement: Executable,
        parameters: Parameters | None = None,
        *,
        must_match: bool = False,
    ) -> None:
        """Run at commit, in order, before the objects are saved.

        `must_match` is for a statement that names one row by its key: missing it is a `Conflict`.
        """
        self._statements.append((statement, parameters, must_match))

    async def commit(self) -> None:
        """Ends this work. Raises `Conflict` on a stale version, a duplicate key or no match."""
        changed = [each for each in self._known.values() if each and inspect(each).modified]
        if changed or self._deleted or self._statements:
            await self.database.write(lambda connection: self._save(connection, changed))

    def _save(self, connection: Connection, changed: list[Base]) -> None:
        for statement, parameters, must_match in self._statements:
            touched = connection.execute(statement, parameters).rowcount
            if must_match and touched != 1:
                raise Conflict
        try:
            with Session(connection) as session:
                # Deletes go first, so that a new row may take an old one's key.
                for record in self._deleted:
                    session.delete(record)
                session.flush()
                session.add_all(changed)
                session.flush()
        except StaleDataError as error:
            raise Conflict from error


def _identity(record: Base) -> _Identity:
    return type(record), tuple(inspect(record).mapper.primary_key_from_instance(record))


@cache
def _by_key(model: type[Base]) -> Select[Any]:
    """Built once: a new statement costs more to look up than SQLite takes to run it."""
    key = enumerate(inspect(model).primary_key)
    return select(model).where(*(column == bindparam(f"key_{n}") for n, column in key))


def _load(
    connection: Connection, query: Select[Model], parameters: Values | None
) -> Sequence[Model]:
    with Session(connection) as session:
        return session.scalars(query, parameters).all()
