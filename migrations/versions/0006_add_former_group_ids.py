"""Add former group ids."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    with op.batch_alter_table("groups", schema=None) as batch_op:
        batch_op.add_column(sa.Column("former_id", sa.BigInteger(), nullable=True))
        batch_op.create_index(batch_op.f("ix_groups_former_id"), ["former_id"], unique=False)
