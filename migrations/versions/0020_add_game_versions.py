"""Give each game a version, so that two guesses made at once can't overwrite each other."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.add_column(
        "games", sa.Column("version", sa.BigInteger(), nullable=False, server_default="1")
    )
