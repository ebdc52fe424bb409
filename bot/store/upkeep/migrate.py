"""Bringing a database up to this release's schema."""

import logging

from bot.store.db.database import Database
from bot.store.db.files import prepare_file
from bot.store.upkeep.backup import back_up_before_migration
from bot.store.upkeep.revisions import changing_schema, known_revisions, migrate_to, read_revision

log = logging.getLogger(__name__)


def upgrade(database: Database) -> None:
    """Create the database, or back it up and migrate it, all or nothing.

    Raises `SetupError`, having changed nothing, if it is unusable or from a newer release.
    """
    if database.path:
        prepare_file(database.path)
    with database.connect() as connection:
        revision = read_revision(connection, database.name)
        if database.is_sqlite:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    newest = next(iter(known_revisions()), None)
    if revision == newest:
        return
    with changing_schema(database) as connection:
        # Another instance may have done it while this one waited.
        revision = read_revision(connection, database.name)
        if revision and revision != newest:
            backup = back_up_before_migration(database, revision)
            log.info("Migrating from schema %s to %s; the backup is %s", revision, newest, backup)
        migrate_to(connection, "head")
