"""What the inbox and the outbox share."""

import functools
import typing
from typing import Any, Generic, TypeVar, cast

from pydantic import ConfigDict, TypeAdapter
from sqlalchemy import BigInteger, Integer, Table

from bot.store.base import Base

Value = TypeVar("Value")

ROW_ID = BigInteger().with_variant(Integer, "sqlite")
"""SQLite numbers a key by itself, and needs no index for it, only if it is spelt INTEGER."""


def plain_table(model: type[Base]) -> Table:
    """Every update passes through the queues, so they go without the ORM."""
    return cast(Table, model.__table__)


class Codec(Generic[Value]):
    """Writes any dataclass of a union as its name, a space and its JSON.

    What one release queued the next must read, so a field added later needs a default.
    """

    def __init__(self, union: object) -> None:
        self._kinds = {kind.__name__: kind for kind in typing.get_args(union)}

    def encode(self, value: Value) -> str:
        kind: type = type(value)
        return f"{kind.__name__} {_adapter(kind).dump_json(value, exclude_defaults=True).decode()}"

    def decode(self, text: str) -> Value:
        """Raises `ValueError` if the text is not what `encode` writes."""
        name, _, body = text.partition(" ")
        if name not in self._kinds:
            raise ValueError("an unknown kind of entry")
        value: Value = _adapter(self._kinds[name]).validate_json(body)
        return value


@functools.cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", hide_input_in_errors=True)
    # A bare dataclass can't be given a configuration; a union around it can.
    return TypeAdapter(kind | None, config=config)
