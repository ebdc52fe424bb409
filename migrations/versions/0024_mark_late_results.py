"""Mark each result that was posted after its puzzle was over, in place of `from_archive`."""

from datetime import UTC, date, datetime, time, timedelta

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"

_PUZZLE_ZERO = {
    "wordle": date(2021, 6, 19),
    "connections": date(2023, 6, 11),
    "strands": date(2024, 3, 3),
    "mini": date(2014, 8, 21),
    "quordle": date(2022, 1, 24),
    "octordle": date(2022, 1, 24),
    "vordli": date(2021, 6, 19),
    "palabra": date(2022, 1, 6),
    "termo": date(2022, 1, 2),
    "woerdl": date(2021, 6, 19),
    "lemot": date(2022, 1, 9),
    "woordle": date(2021, 6, 19),
}
_ON_TIME_FOR = timedelta(hours=39)
"""From the start of the puzzle's day in UTC."""


def upgrade() -> None:
    op.drop_index("ix_scores_totals", "scores")
    op.execute("ALTER TABLE scores RENAME COLUMN from_archive TO late")
    scores = sa.table("scores", *map(sa.column, ("game", "puzzle", "shared_at", "late")))
    first_deadlines = {
        game: int((datetime.combine(day, time(), UTC) + _ON_TIME_FOR).timestamp())
        for game, day in _PUZZLE_ZERO.items()
    }
    deadline = sa.case(first_deadlines, value=scores.c.game) + scores.c.puzzle * 86_400
    is_late = sa.extract("epoch", scores.c.shared_at) >= deadline
    op.execute(scores.update().values(late=sa.func.coalesce(is_late, sa.false())))
    op.add_column("scores", sa.Column("improved_to", sa.BigInteger()))
    indexed = ["chat_id", "person_id", "game", "late", "puzzle", "guesses", "helped"]
    op.create_index("ix_scores_totals", "scores", indexed)
    op.add_column(
        "people",
        sa.Column("told_of_late_results", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
