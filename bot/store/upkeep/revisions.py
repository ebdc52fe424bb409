"""Which schema a database has, and moving it to another with Alembic."""

from collections.abc import Iterator
from contextlib import contextmanager

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from bot.host import SetupError
from bot.store.db.database import Database
from bot.store.db.engines import ALLOW_IDLING

SCRIPTS = "migrations:."
_POSTGRES_LOCK = int.from_bytes(b"wordler")


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", SCRIPTS)
    config.set_main_option("file_template", "%%(rev)s_%%(slug)s")
    return config


def known_revisions() -> list[str]:
    """This release's schema revisions, the newest first."""
    scripts = ScriptDirectory.from_config(alembic_config())
    return [script.revision for script in scripts.walk_revisions()]


def read_revision(connection: Connection, name: str) -> str | None:
    """None for a database never migrated. Raises `SetupError` for one that we don't know."""
    found = MigrationContext.configure(connection).get_current_heads()
    if not set(found) <= set(known_revisions()):
        raise SetupError(
            f"The database {name} is from a newer release (schema {', '.join(found)}) "
            "and was left untouched: upgrade wordler"
        )
    return found[0] if found else None


@contextmanager
def changing_schema(database: Database) -> Iterator[Connection]:
    """One transaction, which waits for any other instance's to end."""
    if database.is_sqlite:
        # Altering a table drops it, which with foreign keys on would delete its rows' children.
        opening = ["PRAGMA foreign_keys=OFF", "BEGIN IMMEDIATE"]
    else:
        opening = [
            "BEGIN",
            ALLOW_IDLING,
            "SET lock_timeout=0",
            f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})",
        ]
    with database.connect() as connection:
        connection.detach()  # Closing it then undoes its settings.
        for statement in opening:
            connection.exec_driver_sql(statement)
        yield connection


def migrate_to(connection: Connection, revision: str) -> None:
    try:
        command.upgrade(alembic_config(connection), revision)
    except DBAPIError as error:
        cause = str(error.orig).splitlines()[0]
        raise SetupError(f"Can't migrate the database, so it is as it was: {cause}") from error
    is_sqlite = connection.dialect.name == "sqlite"
    if is_sqlite and (orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first()):
        raise SetupError(f"Can't migrate the database: a row of {orphan[0]} would lose its parent")
