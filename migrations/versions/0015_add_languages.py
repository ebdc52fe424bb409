"""Add languages. People and groups that are already known stay in English."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    for table in ("people", "groups", "boards", "games", "challenges"):
        op.add_column(table, sa.Column("language", sa.Text(), nullable=False, server_default="en"))
    for table in ("people", "groups"):
        op.add_column(table, sa.Column("talk", sa.Text(), nullable=False, server_default="en"))
    op.add_column(
        "people",
        sa.Column("talk_follows_app", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
