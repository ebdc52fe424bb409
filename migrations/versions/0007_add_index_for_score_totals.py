"""Add an index for score totals."""

from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_index(
        "ix_scores_totals", "scores", ["chat_id", "person_id", "puzzle", "guesses", "helped"]
    )
