"""A grid of squares and its guesses, which may come in two messages, in either order."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.context import Context, Refusal
from bot.features.advice.entering import enter_board
from bot.features.input import drafts
from bot.replies import Reply
from bot.store.drafts import Draft, draft_of
from bot.views.input import grids as view
from solver import Row

PATIENCE = timedelta(hours=1)
"""How long one half waits for the other."""


async def enter_grid(
    context: Context, hints: Sequence[str], day: date | None = None
) -> list[Reply]:
    """The board, if its guesses came just before. Otherwise nothing, and the grid waits."""
    draft = await _waiting(context)
    guesses = [guess for guess, _, _ in draft.lines] if draft else []
    if draft and _go_together(guesses, hints):
        drafts.close(draft)
        return await enter_board(context, list(map(Row, guesses, hints)), day=day)
    await drafts.keep(context, "half", [("", hint, None) for hint in hints], day=day)
    return []


async def enter_guesses(context: Context, guesses: Sequence[str]) -> list[Reply]:
    """The board, if its grid came just before. Otherwise nothing."""
    draft = await _waiting(context)
    hints = [hint for _, hint, _ in draft.lines if hint] if draft else []
    if draft and _go_together(guesses, hints):
        drafts.close(draft)
        return await enter_board(context, list(map(Row, guesses, hints)), day=draft.day)
    if hints and len(guesses) > 1 and len(guesses[0]) == len(hints[0]):
        raise Refusal(view.miscounted(len(hints), len(guesses)))
    return []


async def ask_for_grid(context: Context, guesses: Sequence[str]) -> list[Reply]:
    await drafts.keep(context, "half", [(guess, "", None) for guess in guesses])
    return [context.send(view.ASK_FOR_GRID)]


async def _waiting(context: Context) -> Draft | None:
    draft = await draft_of(context.work, context.person.id, "half")
    return draft if draft and context.now - draft.made_at < PATIENCE else None


def _go_together(guesses: Sequence[str], hints: Sequence[str]) -> bool:
    return list(map(len, guesses)) == list(map(len, hints))
