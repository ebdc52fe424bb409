"""Alembic's entry point. The caller supplies the connection, already in its transaction."""

from typing import Any, Literal

from alembic import context
from sqlalchemy import TypeDecorator

from bot.store.base import schema


def render_plain_type(kind: str, item: Any, _context: object) -> str | Literal[False]:
    """A released migration never changes, so it must not import types that may."""
    if kind == "type" and isinstance(item, TypeDecorator):
        return f"sa.{item.impl_instance!r}"
    return False


context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=schema(),
    render_as_batch=True,
    render_item=render_plain_type,
)
context.run_migrations()
