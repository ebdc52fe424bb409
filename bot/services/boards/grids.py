"""A grid of squares and its guesses, which may come in two messages, in either order."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.games.turns import Turn
from bot.services.boards import drafts, selection
from bot.services.boards.entering import enter_game
from bot.services.boards.reasons import WrongGuessCount
from bot.services.boards.saving import Outcome
from bot.services.refusal import Refusal
from bot.services.request import Request
from bot.store.drafts import Draft
from words.language import Language

PATIENCE = timedelta(hours=1)
"""How long one half waits for the other."""


async def enter_grid(
    request: Request, hints: Sequence[str], day: date | None = None
) -> Outcome | None:
    """The board, if its guesses came just before. Otherwise None, and the grid waits."""
    draft = await _waiting(request)
    if draft and (turns := _paired([turn.guess for turn in draft.turns], hints)):
        drafts.take(draft)
        return await enter_game(request, turns, day=day)
    await drafts.keep(request, "half", [Turn("", (hint,)) for hint in hints], day=day)
    return None


async def language_of_grid(request: Request) -> Language | None:
    """That of the game whose grid is waiting for its guesses."""
    draft = await _waiting(request)
    return Language(draft.language) if draft and draft.turns[0].hints else None


async def enter_guesses(request: Request, guesses: Sequence[str]) -> Outcome | None:
    """The board, if its grid came just before."""
    draft = await _waiting(request)
    hints = [hint for turn in draft.turns for hint in turn.hints] if draft else []
    if draft and (turns := _paired(guesses, hints)):
        drafts.take(draft)
        return await enter_game(request, turns, day=draft.day)
    if hints and len(guesses) > 1 and len(guesses[0]) == len(hints[0]):
        raise Refusal(WrongGuessCount(len(hints), len(guesses)))
    return None


async def has_guesses(request: Request, hints: Sequence[str]) -> bool:
    """Whether one of the person's latest boards is this whole grid already."""
    grid = [(hint,) for hint in hints]
    boards = await selection.in_reach(request)
    return any([turn.hints for turn in board.turns] == grid for board in boards)


async def wait_for_grid(request: Request, guesses: Sequence[str]) -> None:
    await drafts.keep(request, "half", map(Turn, guesses))


async def _waiting(request: Request) -> Draft | None:
    draft = await drafts.waiting(request, "half")
    return draft if draft and request.now - draft.made_at < PATIENCE else None


def _paired(guesses: Sequence[str], hints: Sequence[str]) -> list[Turn]:
    """None, unless they go together."""
    if list(map(len, guesses)) != list(map(len, hints)):
        return []
    return [Turn(guess, (hint,)) for guess, hint in zip(guesses, hints, strict=True)]
