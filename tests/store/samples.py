"""Two tables with every kind of column, for the tests of migrations and backups."""

from datetime import UTC, datetime

import sqlalchemy as sa

from bot.store.base import UtcDateTime
from bot.store.upkeep.migrate import upgrade

MIGRATION = """
op.create_table(
    "shelves",
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text),
)
op.create_table(
    "jars",
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("shelf", sa.Integer, sa.ForeignKey("shelves.id", ondelete="CASCADE")),
    sa.Column("at", sa.DateTime(timezone=True)),
    sa.Column("day", sa.Date),
    sa.Column("full", sa.Boolean),
    sa.Column("content", sa.LargeBinary),
    sa.Column("label", sa.JSON),
)
"""
shelves = sa.table("shelves", sa.column("id", sa.Integer), sa.column("name", sa.Text))
jars = sa.table(
    "jars",
    sa.column("id", sa.BigInteger),
    sa.column("shelf", sa.Integer),
    sa.column("at", UtcDateTime),
    sa.column("day", sa.Date),
    sa.column("full", sa.Boolean),
    sa.column("content", sa.LargeBinary),
    sa.column("label", sa.JSON),
)
_AT = datetime(2026, 7, 1, 23, 30, 5, 123456, tzinfo=UTC)
# The last column says whether the label is SQL's NULL, as opposed to JSON's.
JARS = [
    (1, 1, None, None, None, None, None, True),
    (2, 1, None, None, False, b"", None, False),
    (2**61, 1, _AT, _AT.date(), True, b"\0\xff", {"rows": [["é🟩", 1]]}, False),
]


def fill(database):
    upgrade(database)
    with database.transaction() as connection:
        connection.execute(shelves.insert().values(name="top"))
        for *values, label, no_label in JARS:
            connection.execute(jars.insert().values((*values, sa.null() if no_label else label)))


def read_jars(database):
    with database.connect() as connection:
        query = sa.select(jars, jars.c.label.is_(None)).order_by(jars.c.id)
        return [tuple(row) for row in connection.execute(query)]
