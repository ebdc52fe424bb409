"""Bringing a database up to this release's schema."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.errors import SetupError
from bot.store.database import Database

_POSTGRES_LOCK = 0x776F72646C6572  # "wordler"


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:.")
    config.set_main_option("file_template", "%%(rev)s_%%(slug)s")
    return config


async def upgrade(database: Database) -> None:
    """Create or migrate the database, all or nothing. Raises `SetupError`."""
    if database.path:
        try:
            database.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise SetupError(f"Can't use the database {database.name}: {error.strerror}") from None
    async with database.transaction() as connection:
        await connection.run_sync(_upgrade, database)


def _upgrade(connection: Connection, database: Database) -> None:
    if not database.is_sqlite:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})")
    config = alembic_config(connection)
    current = MigrationContext.configure(connection).get_current_revision()
    if current != ScriptDirectory.from_config(config).get_current_head():
        command.upgrade(config, "head")
