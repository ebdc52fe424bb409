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
    names = op.create_table(
        "imported_names",
        sa.Column("person_id", sa.BigInteger(), nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"],
            ["people.id"],
            name=op.f("fk_imported_names_person_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.PrimaryKeyConstraint("person_id", "chat_id", name=op.f("pk_imported_names")),
    )
    _move_names(names)


def _move_names(names: sa.Table) -> None:
    """Nothing says which import gave a name, so someone imported in several groups loses it."""
    seen_at = sa.column("seen_at", sa.DateTime(timezone=True))
    people = sa.table("people", sa.column("id"), sa.column("name"), seen_at)
    scores = sa.table("scores", sa.column("person_id"), sa.column("chat_id"))
    never_seen = seen_at == datetime.fromtimestamp(0, UTC)
    in_one_group = (
        sa.select(people.c.id, sa.func.min(scores.c.chat_id), people.c.name)
        .where(never_seen, scores.c.person_id == people.c.id)
        .group_by(people.c.id, people.c.name)
        .having(sa.func.min(scores.c.chat_id) == sa.func.max(scores.c.chat_id))
    )
    op.execute(names.insert().from_select(["person_id", "chat_id", "name"], in_one_group))
    op.execute(people.update().where(never_seen).values(name=""))
