"""Remember where a group shares its results, and which drafts came from a screenshot."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("groups", sa.Column("results_topic", sa.BigInteger(), nullable=True))
    op.add_column(
        "drafts", sa.Column("pictured", sa.Boolean(), nullable=False, server_default=sa.false())
    )
