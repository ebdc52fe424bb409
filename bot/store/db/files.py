"""The files around a SQLite database: who may read them, and who is using them."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import filelock

from bot.host import SetupError
from bot.store.db.database import Database
from bot.store.db.errors import SQLITE_DAMAGE


def prepare_file(path: Path) -> None:
    """Make sure that a database can be written at `path`. A new one is its owner's alone."""
    try:
        if not path.parent.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        if path.is_dir():
            raise OSError(errno.EISDIR, "it is a folder")
        # SQLite keeps its write-ahead log beside the file.
        if not (os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)):
            raise OSError(errno.EACCES, "it and its folder must be writable")
    except OSError as error:
        raise SetupError(f"Can't use the database {path}: {error.strerror}") from None


@contextmanager
def sole_instance(database: Database) -> Iterator[None]:
    """Refuse to share a SQLite file with another holder. The lock dies with its process."""
    if database.path is None:
        yield
        return
    prepare_file(database.path)
    lock = filelock.FileLock(f"{database.path.resolve()}.lock", blocking=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise SetupError(
            f"Another wordler is already running on {database.name}: stop that one first"
        ) from None
    try:
        yield
    finally:
        lock.release()


def is_damaged(path: Path) -> bool:
    """Reads every page, since a query notices only the damage in its way."""
    try:
        with closing(_open_existing(path)) as opened:
            return opened.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode & 0xFF in SQLITE_DAMAGE


def snapshot(source: Path, target: Path) -> None:
    """Copy a consistent view of a database, even one in use, to a new or empty file."""
    try:
        with closing(_open_existing(source)) as opened:
            opened.execute("VACUUM INTO ?", (str(target.absolute()),))
    except sqlite3.Error as error:
        raise SetupError(f"Can't copy the database {source}: {error}") from None


def _open_existing(path: Path) -> sqlite3.Connection:
    """Unlike a plain path, the URI's mode never creates a missing file."""
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True)
