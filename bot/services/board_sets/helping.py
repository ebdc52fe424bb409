"""Advice and hints on a set, and keeping track of those that the person has seen."""

from dataclasses import dataclass

from bot.services.advice import advise
from bot.services.clues import Ladder, Step
from bot.services.request import Request
from bot.services.several_advice import best_guess, nearest
from bot.store.board_sets import BoardSet
from solver import Boards


@dataclass(frozen=True, slots=True)
class Nudge:
    board: int
    hints: Ladder
    step: Step


def wants_the_word(request: Request, board_set: BoardSet) -> bool:
    """Whether the suggestion is shown without being asked for."""
    return not (request.person.nudges_only and board_set.guesses and not board_set.suggestion)


async def suggest(request: Request, board_set: BoardSet, boards: Boards) -> str | None:
    board_set.suggestion = await best_guess(request, boards)
    mark_helped(board_set)
    return board_set.suggestion


async def next_nudge(request: Request, board_set: BoardSet) -> Nudge | None:
    """The next clue to the board that is nearest its answer. None when only the word is left."""
    boards = board_set.boards
    if not board_set.guesses or not any(boards.remaining):
        return None
    board = nearest(boards)
    position = boards.positions[board]
    hints = Ladder.of_board(position, await advise(request, position), board_set.variant.language)
    step = hints.above(max(board_set.hint_step, Step.COUNT))  # the counts are always shown
    if step is Step.WORD:
        return None
    board_set.hint_step = step.value
    mark_helped(board_set)
    return Nudge(board, hints, step)


def mark_helped(board_set: BoardSet) -> None:
    board_set.helped |= bool(board_set.guesses)  # an opener is no help with this puzzle
