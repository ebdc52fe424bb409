"""Note who has chosen their puzzle's language, so that the others can be offered their own."""

import sqlalchemy as sa
from alembic import op

revision = "0026"
down_revision = "0025"


def upgrade() -> None:
    for table in ("people", "groups"):
        op.add_column(
            table,
            sa.Column("language_chosen", sa.Boolean(), nullable=False, server_default=sa.false()),
        )
