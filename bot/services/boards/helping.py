"""Keeping track of the help that a person has been shown with their board."""

from bot.services.advice import advise
from bot.services.clues import Ladder, Step
from bot.services.request import Request
from bot.store.boards import Board
from bot.store.groups import shares_where_help_is_marked
from solver import Position


def first_step(request: Request, board: Board) -> Step:
    """How much of the advice is shown without being asked for."""
    return Step(board.hint_step) if request.person.nudges_only and board.turns else Step.WORD


async def ladder_of(request: Request, board: Board, position: Position, step: Step) -> Ladder:
    advice = await advise(request, position)
    if step is Step.WORD:  # most advice goes straight to the top, and needs no clues
        return Ladder(position, advice, ())
    return Ladder.of_board(position, advice, board.variant.language)


def note_shown(request: Request, board: Board, hints: Ladder, step: Step) -> None:
    """A count of words is no help with the answer, so it alone earns no mark."""
    if step is Step.WORD or hints.up_to(step):
        mark_helped(request, board)
    if step is Step.WORD:
        board.suggest(hints.advice.guess)
    else:
        board.hint_step = max(board.hint_step, step.value)


def mark_helped(request: Request, board: Board) -> None:
    # An opener is the same for every puzzle, so it is no help with this one.
    if board.turns and board.helped_at is None:
        board.helped_at = request.now


async def should_explain_mark(request: Request, board: Board) -> bool:
    """True once for each person whom it concerns: one who asks in a group, or shares in one."""
    person = request.person
    if not board.turns or person.told_of_help_marks:
        return False
    is_first_help = board.helped_at == request.now  # so a board costs one query, and not one a row
    person.told_of_help_marks = request.group is not None or (
        is_first_help and await shares_where_help_is_marked(request.work, person.id)
    )
    return person.told_of_help_marks


def should_ask_zone(request: Request) -> bool:
    """For when the turn of a day had to be guessed. True once for each person, in private."""
    person = request.person
    if request.group or person.zone is not None or person.asked_for_zone:
        return False
    person.asked_for_zone = True
    return True
