"""Copying a whole database between SQLite and PostgreSQL, whatever its revision."""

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
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.types import UserDefinedType

from bot.host import SetupError
from bot.store.base import UtcDateTime
from bot.store.db.database import Database
from bot.store.upkeep.revisions import changing_schema, migrate_to, read_revision

_BATCH_ROWS = 1000


async def copy_database(source: Database, target: Database) -> None:
    """Copy a snapshot of `source` into `target`, all or nothing. `target` must be empty."""
    async with source.snapshot() as reader, changing_schema(target) as writer:
        revision = await read_revision(reader, source.name)
        if revision is None:
            raise SetupError(f"{source.name} holds nothing of wordler's")
        await read_revision(writer, target.name)
        for table in await writer.run_sync(_reflect):
            if await writer.scalar(select(select(table).exists())):
                raise SetupError(f"{target.name} already holds data: use an empty database")
        await writer.run_sync(migrate_to, revision)
        for table in await writer.run_sync(_reflect):
            await _copy_table(table, reader, writer)
            if not target.is_sqlite:
                await _continue_numbering(table, writer)


async def _copy_table(table: Table, reader: AsyncConnection, writer: AsyncConnection) -> None:
    async with reader.stream(select(table)) as rows:
        async for batch in rows.mappings().partitions(_BATCH_ROWS):
            await writer.execute(table.insert(), [dict(row) for row in batch])


async def _continue_numbering(table: Table, writer: AsyncConnection) -> None:
    """Unlike SQLite, PostgreSQL would hand out again the ids that were just inserted."""
    if (key := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, key.name)
        await writer.execute(select(func.setval(sequence, func.max(key))))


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
