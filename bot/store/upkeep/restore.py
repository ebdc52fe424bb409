"""Loading a backup, which is also the way from SQLite to PostgreSQL and back."""

import asyncio
import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from bot.errors import SetupError
from bot.files import whole_or_absent
from bot.store.db.database import Database
from bot.store.db.files import snapshot, sole_instance
from bot.store.upkeep.revisions import changing_schema, migrate_to, read_revision
from bot.store.upkeep.transfer import copy_database


async def restore(backup: Path, database: Database) -> Path | None:
    """Put the content of `backup`, which is only read, in `database`. Nothing is destroyed.

    PostgreSQL must be empty. A SQLite file must be out of use; it is set aside, and the place
    returned.
    """
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "backup.db")
        await asyncio.to_thread(snapshot, backup, copy)
        async with Database.of_file(copy) as source:
            async with changing_schema(source) as connection:
                if await read_revision(connection, str(backup)) is None:
                    raise SetupError(f"{backup} is not a backup of wordler's")
                await connection.run_sync(migrate_to, "head")
            if database.path is None:
                await copy_database(source, database)
                return None
        with sole_instance(database):
            return _replace(database.path.resolve(), copy)


def _replace(path: Path, copy: Path) -> Path | None:
    # The old file is renamed, never opened: damage to it is the usual reason to restore.
    aside = path.with_name(f"{path.stem}-replaced-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.db")
    with whole_or_absent(path) as partial:
        shutil.copyfile(copy, partial)
        for suffix in ("", "-wal", "-shm"):
            part = Path(f"{path}{suffix}")
            if part.exists() and part.stat().st_size:
                part.rename(f"{aside}{suffix}")
    return aside if aside.exists() else None
