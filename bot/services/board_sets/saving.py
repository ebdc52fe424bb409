"""Giving a set its rows, or holding them back; and what a person can then do about them."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.reading.board_rows import shared_rows
from bot.services.board_sets import mistakes, selection
from bot.services.board_sets.mistakes import Fault, Mistake
from bot.services.boards import drafts
from bot.services.boards.reasons import Because
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.board_sets import BoardSet, Turn
from bot.store.drafts import Draft, draft_of


@dataclass(frozen=True, slots=True)
class Outcome:
    board_set: BoardSet
    mistake: Mistake | None = None
    token: int = 0
    """That of the draft in which the mistake's rows wait."""
    stand_alone: Sequence[Turn] = ()
    """The rows that were held back, if they would do as a game of their own."""
    recoloured: Sequence[str] = ()
    """The guesses that came again with other colours, which replaced the old ones."""
    left_behind: BoardSet | None = None
    """The unfinished set of an earlier day, if these rows began a new one."""

    @property
    def is_held_back(self) -> bool:
        return self.mistake is not None and self.mistake.fault is not Fault.UNLIKELY


async def save(
    request: Request, board_set: BoardSet, turns: Sequence[Turn], *, trusted: bool = False
) -> Outcome:
    """Make these the set's rows, unless they can't be right."""
    boards = mistakes.checked(board_set, turns)
    # Greens that were repeated for a solved board are dropped.
    rows = shared_rows([position.rows for position in boards.positions])
    turns = [Turn(*row, turn.message) for row, turn in zip(rows, turns, strict=True)]
    selection.use(request, board_set)
    mistake = await mistakes.find(request, board_set, turns, trusted)
    is_held_back = Outcome(board_set, mistake).is_held_back
    if not is_held_back and tuple(turns) != board_set.turns:
        board_set.set_turns(turns)
    if mistake is None:
        return Outcome(board_set)
    lines = [turn.line for turn in turns]
    draft = await drafts.keep(request, "set_mistake", lines, board_set, trusted=trusted)
    new = _new(board_set, turns)
    stands_alone = is_held_back and board_set.guesses and mistakes.fits(board_set, new)
    return Outcome(board_set, mistake, draft.token, new if stands_alone else ())


async def correct(request: Request, token: int, choice: int) -> Outcome:
    """Save the rows as one of the mistake's offers has them."""
    draft = await drafts.pressed(request, "set_mistake", token)
    board_set, turns = await _take(request, draft)
    mistake = await mistakes.find(request, board_set, turns, draft.trusted)
    if mistake is None or choice >= len(mistake.offers):
        raise Refusal(Stale.BUTTON)
    return await save(request, board_set, mistake.offers[choice].turns, trusted=draft.trusted)


async def use_anyway(request: Request, token: int) -> Outcome:
    board_set, turns = await _take(request, await drafts.pressed(request, "set_mistake", token))
    return await save(request, board_set, turns, trusted=True)


async def start_over(request: Request, token: int) -> Outcome:
    """Move the rows that didn't fit to a set of their own."""
    old, turns = await _take(request, await drafts.pressed(request, "set_mistake", token))
    fresh = await selection.start(request, old.count, old.variant.language)
    return await save(request, fresh, _new(old, turns))


async def try_again(request: Request) -> Outcome:
    """Enter in private the rows held back in a group, so that their corrections can be shown."""
    draft = await draft_of(request.work, request.person.id, "set_mistake")
    found = await selection.latest(request)
    if not (draft and draft.lines and found):
        raise Refusal(Because.NOTHING_TO_MEND)
    if (draft.board_id, draft.revision) != (found.id, found.revision):
        raise Refusal(Because.NOTHING_TO_MEND)
    return await save(request, *await _take(request, draft), trusted=draft.trusted)


async def _take(request: Request, draft: Draft) -> tuple[BoardSet, list[Turn]]:
    board_set = await selection.pressed(request, draft.board_id, draft.revision)
    turns = list(map(Turn.from_line, draft.lines))
    drafts.close(draft)
    return board_set, turns


def _new(board_set: BoardSet, turns: Sequence[Turn]) -> list[Turn]:
    return [turn for turn in turns if turn not in board_set.turns]
