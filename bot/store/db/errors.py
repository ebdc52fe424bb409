"""The two ways a database fails that a caller can do something about."""

import sqlite3
from typing import Self

from sqlalchemy import exc

from bot.host import SetupError


class Conflict(Exception):  # noqa: N818 (an ordinary outcome, not a fault)
    """Someone else changed the same rows first. Nothing was written: start again from the reads."""


class DatabaseUnavailableError(SetupError):
    """Locked, full, read-only or out of reach. No fault of the request: wait and try it again."""

    @classmethod
    def of(cls, database: str, reason: str) -> Self:
        return cls(f"Can't use the database {database}: {reason}")


class DatabaseDamagedError(DatabaseUnavailableError):
    """Part of a SQLite file can't be read. The rest may go on working."""


SQLITE_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_SQLITE_CONFLICTS = {
    sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY,
    sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY,
    sqlite3.SQLITE_CONSTRAINT_UNIQUE,
}
_SQLITE_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
# Foreign key, duplicate key, serialisation failure, deadlock.
_POSTGRES_CONFLICTS = {"23503", "23505", "40001", "40P01"}
# Connection, read-only, login, no such database, privilege, resources, lock, shutdown, disk.
_POSTGRES_OUTAGES = ("08", "25006", "28", "3D", "42501", "53", "55", "57", "58")


def recognise(error: Exception, database: str) -> Conflict | DatabaseUnavailableError | None:
    """Our own error for a driver's; None if it is a bug."""
    cause = error.orig if isinstance(error, exc.DBAPIError) else error
    code = getattr(cause, "sqlite_errorcode", 0)
    state = getattr(cause, "sqlstate", None) or ""
    if code in _SQLITE_CONFLICTS or state in _POSTGRES_CONFLICTS:
        return Conflict()
    if code & 0xFF in SQLITE_DAMAGE:  # The low byte is an extended code's family.
        return DatabaseDamagedError(f"Can't use the database {database}: {cause}")
    if (
        code & 0xFF in _SQLITE_OUTAGES
        or state.startswith(_POSTGRES_OUTAGES)
        or isinstance(error, OSError | exc.TimeoutError)
        or getattr(error, "connection_invalidated", False)
    ):
        reason = getattr(cause, "strerror", None) or str(cause) or "no answer in time"
        return DatabaseUnavailableError.of(database, reason.splitlines()[0])
    return None
