"""The base class, column types and ids, which behave alike on SQLite and PostgreSQL."""

import importlib
import pkgutil
import re
import secrets
import threading
import time
from datetime import UTC, datetime
from functools import cache
from typing import Any, ClassVar

from sqlalchemy import BigInteger, DateTime, Dialect, ForeignKey, MetaData, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class UtcDateTime(TypeDecorator[datetime]):
    """An instant. SQLite would drop the offset without converting, so convert here."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value is None:
            return None
        if value.tzinfo is None:
            raise ValueError("a stored time needs a time zone")
        return value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.replace(tzinfo=UTC) if value and value.tzinfo is None else value


class AnyText(TypeDecorator[str]):
    """Text from anyone. A NUL or a lone surrogate, which a driver would refuse, becomes U+FFFD."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and _UNSTORABLE.sub("\ufffd", value)


class Base(DeclarativeBase):
    """A JSON column is saved when it is assigned to, not when its value is changed in place."""

    # SQLite alters a table by rebuilding it, which needs every constraint to have a name.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "ck": "ck_%(table_name)s_%(constraint_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        int: BigInteger,
        str: AnyText,
        datetime: UtcDateTime,
    }


def refers_to(column: str, on_delete: str = "CASCADE") -> ForeignKey:
    """A foreign key checked at commit, so the order of writes within a `Work` doesn't matter."""
    return ForeignKey(column, ondelete=on_delete, deferrable=True, initially="DEFERRED")


@cache
def schema() -> MetaData:
    """Every table that a module of this package declares."""
    package = importlib.import_module("bot.store")
    for module in pkgutil.walk_packages(package.__path__, "bot.store."):
        importlib.import_module(module.name)
    return Base.metadata


_ID_EPOCH_MS = 1_767_225_600_000  # 2026-01-01; 41 bits of milliseconds last until 2095.
_ID_RANDOM_BITS = 21
_id_lock = threading.Lock()
_last_id = 0


def new_id() -> int:
    """A 62-bit key: the time in milliseconds, then random bits. Always rises within a process.

    Should two processes ever pick the same one, the second commit is an ordinary `Conflict`.
    """
    global _last_id
    elapsed = time.time_ns() // 1_000_000 - _ID_EPOCH_MS
    fresh = elapsed << _ID_RANDOM_BITS | secrets.randbits(_ID_RANDOM_BITS)
    with _id_lock:
        _last_id = max(fresh, _last_id + 1)
        return _last_id


def keep_ids_above(stored: int) -> None:
    """Make new ids larger than the stored ones, even if those came from a clock set ahead."""
    global _last_id
    with _id_lock:
        # A random step, so that two instances don't count up through the same keys.
        _last_id = max(_last_id, stored + secrets.randbits(_ID_RANDOM_BITS))
