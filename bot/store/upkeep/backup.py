"""Backups. Whatever the database, a backup is one SQLite file, fit to use as it is."""

import glob
import logging
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.host import SetupError
from bot.host.config import data_folder
from bot.host.files import whole_or_absent
from bot.store.db.database import Database
from bot.store.db.files import is_damaged, snapshot
from bot.store.upkeep.transfer import copy_database

log = logging.getLogger(__name__)

DAILY_BACKUPS = 7
SCHEMA_BACKUP_DAYS = 30


def backup_folder(database: Database) -> Path:
    return (database.path.parent if database.path else data_folder()) / "backups"


def back_up(database: Database, place: Path | None = None) -> Path:
    """To a new file, or into a folder. Safe while the bot runs; never overwrites."""
    return _write(database, _new_file(database, place))


def back_up_before_migration(database: Database, revision: str) -> Path:
    """Keeps one backup per schema, so a migration that fails at each start can't fill the disk."""
    target = backup_folder(database) / f"{backup_stem(database)}-schema-{revision}.db"
    return _write(database, target)


def rotate_backups(database: Database, now: datetime) -> None:
    """Take today's SQLite backup if there is none yet, then drop the old ones. Call it often."""
    folder, stem = backup_folder(database), glob.escape(backup_stem(database))
    todays = folder / f"{backup_stem(database)}-daily-{now.astimezone(UTC):%Y-%m-%d}.db"
    if database.path and not todays.exists():
        if is_damaged(database.path):
            database.is_damaged = True
            raise SetupError(f"{database.name} is damaged. `wordler doctor` says what to do")
        log.info("Backed up to %s", _write(database, todays))
    # One that a wrong clock dated after today goes first, or it would outstay all the others.
    dailies = folder.glob(f"{stem}-daily-????-??-??.db")
    for path in sorted(dailies, key=lambda path: (path <= todays, path))[:-DAILY_BACKUPS]:
        path.unlink()
    _drop_older(folder.glob(f"{stem}-schema-????.db"), now - timedelta(days=SCHEMA_BACKUP_DAYS))
    if database.path:  # What a restore set aside, with its log.
        replaced = database.path.resolve().parent.glob(f"{stem}-replaced-????-??-??-*.db*")
        _drop_older(replaced, now - timedelta(days=SCHEMA_BACKUP_DAYS))
    _drop_older(folder.glob("*.partial"), now - timedelta(days=1))  # Left by a killed process.


def _write(database: Database, target: Path) -> Path:
    try:
        with whole_or_absent(target) as partial:
            if database.path:
                snapshot(database.path, partial)
            else:
                with Database.of_file(partial) as copy:
                    copy_database(database, copy)
    except OSError as error:
        raise SetupError(f"Can't write the backup {target}: {error.strerror}") from None
    return target


def _new_file(database: Database, place: Path | None) -> Path:
    name = f"{backup_stem(database)}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.db"
    if place is None:
        target = backup_folder(database) / name
    else:
        target = place / name if place.is_dir() else place
    if target.exists():
        raise SetupError(f"{target} already exists")
    return target


def _drop_older(paths: Iterable[Path], limit: datetime) -> None:
    for path in list(paths):
        if path.stat().st_mtime < limit.timestamp():
            path.unlink()


def backup_stem(database: Database) -> str:
    return database.path.stem if database.path else database.url.database or "postgres"
