"""Add each score's game and whether it was imported, the games turned off, and usernames."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("groups", sa.Column("games_off", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("people", sa.Column("username", sa.Text(), nullable=True))

    op.drop_index("ix_scores_totals", "scores")
    op.add_column("scores", sa.Column("game", sa.Text(), nullable=False, server_default="wordle"))
    op.add_column(
        "scores", sa.Column("imported", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    with op.batch_alter_table("scores") as batch_op:
        batch_op.drop_constraint("pk_scores", type_="primary")
        batch_op.create_primary_key("pk_scores", ["chat_id", "game", "puzzle", "person_id"])
    op.create_index(
        "ix_scores_totals",
        "scores",
        ["chat_id", "person_id", "game", "puzzle", "guesses", "helped"],
    )
