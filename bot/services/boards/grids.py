"""A grid of squares and its guesses, which may come in two messages, in either order."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.services.boards import drafts, selection
from bot.services.boards.entering import Outcome, enter_board
from bot.services.boards.reasons import WrongGuessCount
from bot.services.refusal import Refusal
from bot.services.request import Request
from bot.store.drafts import Draft, draft_of
from solver import Row

PATIENCE = timedelta(hours=1)
"""How long one half waits for the other."""


async def enter_grid(
    request: Request, hints: Sequence[str], day: date | None = None
) -> Outcome | None:
    """The board, if its guesses came just before. Otherwise None, and the grid waits."""
    draft = await _waiting(request)
    guesses = [guess for guess, _, _ in draft.lines] if draft else []
    if draft and _go_together(guesses, hints):
        drafts.close(draft)
        return await enter_board(request, list(map(Row, guesses, hints)), day=day)
    await drafts.keep(request, "half", [("", hint, None) for hint in hints], day=day)
    return None


async def enter_guesses(request: Request, guesses: Sequence[str]) -> Outcome | None:
    """The board, if its grid came just before."""
    draft = await _waiting(request)
    hints = [hint for _, hint, _ in draft.lines if hint] if draft else []
    if draft and _go_together(guesses, hints):
        drafts.close(draft)
        return await enter_board(request, list(map(Row, guesses, hints)), day=draft.day)
    if hints and len(guesses) > 1 and len(guesses[0]) == len(hints[0]):
        raise Refusal(WrongGuessCount(len(hints), len(guesses)))
    return None


async def has_guesses(request: Request, hints: Sequence[str]) -> bool:
    """Whether the person's latest board is this whole grid already."""
    board = await selection.latest(request)
    return board is not None and [row.hint for row in board.rows] == list(hints)


async def wait_for_grid(request: Request, guesses: Sequence[str]) -> None:
    await drafts.keep(request, "half", [(guess, "", None) for guess in guesses])


async def _waiting(request: Request) -> Draft | None:
    draft = await draft_of(request.work, request.person.id, "half")
    return draft if draft and request.now - draft.made_at < PATIENCE else None


def _go_together(guesses: Sequence[str], hints: Sequence[str]) -> bool:
    return list(map(len, guesses)) == list(map(len, hints))
