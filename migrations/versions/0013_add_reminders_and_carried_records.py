"""Add reminders, the statistics that people carry over from the NYT, and scores' grids."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("scores", sa.Column("grid", sa.Text(), nullable=True))
    _create_for_each_person(
        "reminders",
        sa.Column("at", sa.Time(), nullable=True),
        sa.Column("next_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("last_day", sa.Date(), nullable=True),
    )
    op.create_index(op.f("ix_reminders_next_at"), "reminders", ["next_at"])
    _create_for_each_person(
        "carried_records",
        *(
            sa.Column(name, sa.BigInteger(), nullable=False)
            for name in ("last_puzzle", "games", "wins", "streak", "best_streak")
        ),
        sa.Column("distribution", sa.JSON(), nullable=False),
    )


def _create_for_each_person(table: str, *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        table,
        sa.Column("person_id", sa.BigInteger(), nullable=False),
        *columns,
        sa.ForeignKeyConstraint(
            ["person_id"],
            ["people.id"],
            name=op.f(f"fk_{table}_person_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.PrimaryKeyConstraint("person_id", name=op.f(f"pk_{table}")),
    )
