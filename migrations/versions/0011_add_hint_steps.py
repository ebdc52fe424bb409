"""Add how far each board and game has climbed the ladder of hints."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    for table in ("boards", "games"):
        op.add_column(
            table, sa.Column("hint_step", sa.BigInteger(), nullable=False, server_default="0")
        )
