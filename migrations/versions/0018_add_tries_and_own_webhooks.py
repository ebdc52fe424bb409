"""Count the tries at each waiting event, and remember the webhooks that this database set."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column("inbox", sa.Column("tries", sa.BigInteger(), nullable=False, server_default="0"))
    op.create_table(
        "own_webhooks",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name=op.f("pk_own_webhooks")),
    )
