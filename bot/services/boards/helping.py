"""Advice on a board, and keeping track of the help that the person has seen."""

from dataclasses import dataclass

from bot.services.advice import advise, best_guess
from bot.services.boards import drafts, selection
from bot.services.clues import Step
from bot.services.clues.constraints import narrowed
from bot.services.request import Request
from bot.store.boards import Board
from bot.store.groups import shares_where_help_is_marked
from solver import Advice, Boards


@dataclass(frozen=True, slots=True)
class Help:
    boards: Boards
    step: Step
    """How much is shown."""
    guess: str | None
    """The suggestion, at the last step. None too if no word fits."""
    advice: Advice | None
    """At the last step, on one word."""


async def known(request: Request, board: Board) -> Boards:
    """What the person knows, and so what help goes by: their rows, and any true clues."""
    boards = await selection.positions(request, board)
    if not has_true_clues(board):
        return boards
    return Boards((narrowed(boards.positions[0], board.clues),))


def has_true_clues(board: Board) -> bool:
    return bool(board.clues) and board.had_true_clue and board.variant.is_nyt


async def show(request: Request, board: Board, step: Step | None = None) -> Help:
    """The help as far as `step`, noted as seen. By default, what comes without being asked for."""
    step = first_step(request, board) if step is None else step
    boards = await known(request, board)
    if step is not Step.WORD:  # a count of words is no help with the answer, so it earns no mark
        board.hint_step = max(board.hint_step, step.value)
    if step is not Step.WORD or not any(boards.remaining):
        return Help(boards, step, None, None)
    mark_helped(request, board)
    advice = await advise(request, boards.positions[0]) if board.is_single else None
    if guess := advice.guess if advice else await best_guess(request, boards):
        board.suggest(guess)
        await drafts.drop(request, "taps")  # colours alone are now for this word
    return Help(boards, step, guess, advice)


def first_step(request: Request, board: Board) -> Step:
    """How much of the advice is shown without being asked for."""
    if not hides_the_word(request, board):
        return Step.WORD
    return Step.COUNT if board.hint_step else Step.BOARD


def hides_the_word(request: Request, board: Board) -> bool:
    is_begun = bool(board.turns or board.clues)
    return request.person.nudges_only and is_begun and board.suggestion is None


def mark_helped(request: Request, board: Board) -> None:
    """An opener is the same for every puzzle, so it is no help with this one."""
    if board.turns and not board.had_true_clue:
        board.helped_at = board.helped_at or request.now
        board.helped_hints = [row.hint for row in board.rows]


def mark_true_clue(request: Request, board: Board) -> None:
    """It helps with that day's puzzle, whatever rows the board has or later gets."""
    board.helped_at, board.helped_hints = board.helped_at or request.now, []


async def should_explain_mark(request: Request, board: Board) -> bool:
    """True once for each person whom it concerns: one who asks in a group, or shares in one."""
    person = request.person
    if not (board.turns or board.clues) or not board.is_single or person.told_of_help_marks:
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
