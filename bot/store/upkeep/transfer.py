"""Copying a whole database between SQLite and PostgreSQL, whatever its revision."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import (
    JSON,
    ColumnElement,
    Connection,
    DateTime,
    MetaData,
    Table,
    Text,
    cast,
    event,
    func,
    select,
)
from sqlalchemy.types import UserDefinedType

from bot.host import SetupError
from bot.store.base import UtcDateTime
from bot.store.db.database import Database
from bot.store.db.engines import ALLOW_IDLING
from bot.store.upkeep.revisions import changing_schema, migrate_to, read_revision

_BATCH_ROWS = 1000


def copy_database(source: Database, target: Database) -> None:
    """Copy a snapshot of `source` into `target`, all or nothing. `target` must be empty."""
    with _snapshot(source) as reader, changing_schema(target) as writer:
        revision = read_revision(reader, source.name)
        if revision is None:
            raise SetupError(f"{source.name} holds nothing of wordler's")
        read_revision(writer, target.name)
        for table in _reflect(writer):
            if writer.scalar(select(select(table).exists())):
                raise SetupError(f"{target.name} already holds data: use an empty database")
        migrate_to(writer, revision)
        for table in _reflect(writer):
            _copy_table(table, reader, writer)
            if not target.is_sqlite:
                _continue_numbering(table, writer)


@contextmanager
def _snapshot(database: Database) -> Iterator[Connection]:
    """A connection whose reads all see the same state. Writers are not held up."""
    with database.connect() as connection:
        if database.is_sqlite:
            connection.exec_driver_sql("BEGIN")
        else:
            connection.exec_driver_sql(f"BEGIN ISOLATION LEVEL REPEATABLE READ; {ALLOW_IDLING}")
        yield connection


def _copy_table(table: Table, reader: Connection, writer: Connection) -> None:
    with reader.execute(select(table).execution_options(stream_results=True)) as rows:
        for batch in rows.mappings().partitions(_BATCH_ROWS):
            writer.execute(table.insert(), [dict(row) for row in batch])


def _continue_numbering(table: Table, writer: Connection) -> None:
    """Unlike SQLite, PostgreSQL would hand out again the ids that were just inserted."""
    if (key := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, key.name)
        writer.execute(select(func.setval(sequence, func.max(key))))


class _VerbatimJson(UserDefinedType[str]):
    """Copied as text: decoding it would confuse `null` with SQL's NULL."""

    cache_ok = True

    def column_expression(self, column: ColumnElement[str]) -> ColumnElement[str]:
        return cast(column, Text)


def _reflect(connection: Connection) -> list[Table]:
    """The tables as they are in the database, which may be older than the models."""
    metadata = MetaData()
    event.listen(metadata, "column_reflect", _choose_type)
    metadata.reflect(connection, only=lambda name, _: name != "alembic_version")
    return metadata.sorted_tables


def _choose_type(_inspector: object, _table: Table, column: dict[str, Any]) -> None:
    if isinstance(column["type"], DateTime):
        column["type"] = UtcDateTime()
    elif isinstance(column["type"], JSON):
        column["type"] = _VerbatimJson()
