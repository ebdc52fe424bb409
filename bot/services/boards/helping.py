"""Keeping track of the help that a person has been shown with their board."""

from bot.services.advice import advise
from bot.services.hints import Step
from bot.services.request import Request
from bot.store.boards import Board
from solver import Advice, Position


def first_step(request: Request, board: Board) -> Step:
    """How much of the advice is shown without being asked for."""
    return Step.BOARD if request.person.nudges_only and board.turns else Step.WORD


async def reveal(request: Request, board: Board, position: Position, step: Step) -> Advice:
    """The advice, noting on the board how much of it the person is about to see."""
    advice = await advise(request, position)
    if step >= Step.LETTER:
        mark_helped(request, board)
    if step is Step.WORD:
        board.suggest(advice.guess)
    return advice


def mark_helped(request: Request, board: Board) -> None:
    # An opener is the same for every puzzle, so it is no help with this one.
    if board.turns and board.helped_at is None:
        board.helped_at = request.now


def should_explain_mark(request: Request, board: Board) -> bool:
    """True once for each person, at the first help that would earn the help mark."""
    if not board.turns or request.person.told_of_help_marks:
        return False
    request.person.told_of_help_marks = True
    return True


def should_ask_zone(request: Request, board: Board) -> bool:
    """True once for each person, after their first row."""
    person = request.person
    if not board.turns or person.zone is not None or person.asked_for_zone:
        return False
    person.asked_for_zone = True
    return True
