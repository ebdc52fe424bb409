"""Rows that can't be right."""

from bot.context import Context, Refusal
from bot.reading.conflicts import conflict
from bot.store.boards import Board
from bot.views import text
from bot.views.errors import EXAMPLE
from solver import Position


async def check(context: Context, board: Board, position: Position, *, trusted: bool) -> None:
    """Raises `Refusal` if the board should not take the rows of `position`."""
    for row in position.rows:
        if not trusted and row not in board.rows and row.guess not in position.answers:
            raise Refusal(
                f"{text.word(row.guess)} is not in my word list. Send a row like {EXAMPLE}."
            )
    if position.remaining:
        return
    cause = conflict(position.rows) or "No word I know fits these rows."
    shown = text.rows(position.rows, context.person.high_contrast)
    raise Refusal(text.paragraphs(shown, text.escape(cause), "Your board is as it was."))
