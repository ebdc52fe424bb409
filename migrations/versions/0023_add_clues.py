"""Keep the clues that a board or a game has been given, so that none is told twice."""

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    for table in ("boards", "games"):
        op.add_column(table, sa.Column("clues", sa.JSON(), nullable=False, server_default="[]"))
