"""Add deletions and the queue of imports, and give each imported name to its group."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.create_table(
        "deletions",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("key", "digest", name=op.f("pk_deletions")),
    )
    op.create_index("ix_deletions_at", "deletions", ["at"])
    op.create_table(
        "import_batches",
        sa.Column("id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("group_id", sa.BigInteger(), nullable=False),
        sa.Column("read_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("names", sa.Text(), nullable=False),
        sa.Column("scores", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_import_batches")),
    )
    members = op.create_table(
        "members",
        sa.Column("person_id", sa.BigInteger(), nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("label", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["person_id"],
            ["people.id"],
            name=op.f("fk_members_person_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.PrimaryKeyConstraint("person_id", "chat_id", name=op.f("pk_members")),
    )
    _move_names(members)


def _move_names(members: sa.Table) -> None:
    """Nothing says which import gave a name, so someone imported in several groups loses it.

    A user of the bot whom a group has only imported keeps the name that it has already seen.
    """
    seen_at = sa.column("seen_at", sa.DateTime(timezone=True))
    people = sa.table("people", sa.column("id"), sa.column("name"), seen_at)
    scores = sa.table("scores", *map(sa.column, ("person_id", "chat_id", "imported")))
    never_seen = seen_at == datetime.fromtimestamp(0, UTC)
    label = sa.case(
        (sa.func.count().filter(sa.not_(scores.c.imported)) > 0, None),
        (never_seen & (sa.func.count().over(partition_by=people.c.id) > 1), ""),
        else_=people.c.name,
    )
    players = (
        sa.select(people.c.id, scores.c.chat_id, label)
        .where(scores.c.person_id == people.c.id, scores.c.chat_id < 0)
        .group_by(people.c.id, people.c.name, seen_at, scores.c.chat_id)
    )
    op.execute(members.insert().from_select(["person_id", "chat_id", "label"], players))
    op.execute(people.update().where(never_seen).values(name=""))
