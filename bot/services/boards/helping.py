"""Advice and clues on a board, and keeping track of those that the person has seen."""

from dataclasses import dataclass

from bot.services.advice import advise, best_guess, nearest
from bot.services.boards import selection
from bot.services.clues import Ladder, Step
from bot.services.request import Request
from bot.store.boards import Board
from bot.store.groups import shares_where_help_is_marked
from solver import Boards


@dataclass(frozen=True, slots=True)
class Help:
    boards: Boards
    step: Step
    """How much is shown."""
    guess: str | None
    """The suggestion, at the last step. None too if no word fits."""
    ladder: Ladder | None
    """For the word that is nearest to being found. Advice on several has no need of it."""


async def show(request: Request, board: Board, step: Step | None = None) -> Help:
    """The help as far as `step`, noted as seen. By default, what comes without being asked for."""
    step = first_step(request, board) if step is None else step
    boards = await selection.positions(request, board)
    if not any(boards.remaining):
        return Help(boards, step, None, None)
    is_advice = step is Step.WORD
    ladder = await _ladder(request, boards, step) if board.is_single or not is_advice else None
    # A count of words is no help with the answer, so it alone earns no mark.
    if is_advice or (ladder and ladder.up_to(step)):
        mark_helped(request, board)
    if not is_advice:
        board.hint_step = max(board.hint_step, step.value)
        return Help(boards, step, None, ladder)
    if guess := ladder.advice.guess if ladder else await best_guess(request, boards):
        board.suggest(guess)
    return Help(boards, step, guess, ladder)


async def next_step(request: Request, board: Board) -> Step:
    """The step above the last that the board was shown. Several words always show their counts."""
    boards = await selection.positions(request, board)
    if not board.turns or not any(boards.remaining):
        return Step.WORD
    shown = board.hint_step if board.is_single else max(board.hint_step, Step.COUNT)
    return (await _ladder(request, boards, Step.BOARD)).above(shown)


def first_step(request: Request, board: Board) -> Step:
    """How much of the advice is shown without being asked for."""
    return Step(board.hint_step) if hides_the_word(request, board) else Step.WORD


def hides_the_word(request: Request, board: Board) -> bool:
    return request.person.nudges_only and bool(board.turns) and board.suggestion is None


def mark_helped(request: Request, board: Board) -> None:
    if board.turns:  # an opener is the same for every puzzle, so it is no help with this one
        board.helped_at = board.helped_at or request.now
        board.helped_hints = [row.hint for row in board.rows]


async def should_explain_mark(request: Request, board: Board) -> bool:
    """True once for each person whom it concerns: one who asks in a group, or shares in one."""
    person = request.person
    if not board.turns or not board.is_single or person.told_of_help_marks:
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


async def _ladder(request: Request, boards: Boards, step: Step) -> Ladder:
    position = boards.positions[nearest(boards)]
    advice = await advise(request, position)
    if step is Step.WORD:  # most advice goes straight to the top, and needs no clues
        return Ladder(position, advice, ())
    return Ladder.of_board(position, advice, position.answers.language)
