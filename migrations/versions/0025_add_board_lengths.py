"""Let a board with no rows have a length of word, which the page asks for first."""

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    op.add_column(
        "boards", sa.Column("length", sa.BigInteger(), nullable=False, server_default="5")
    )
