"""Let a group keep the id of a file whose import waits for an admin's yes."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("groups", sa.Column("import_file_id", sa.Text(), nullable=True))
    op.add_column("groups", sa.Column("import_asked_at", sa.DateTime(timezone=True), nullable=True))
