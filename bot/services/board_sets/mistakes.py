"""Checking a set's rows, and finding what may have been meant by those that can't be right."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.reading.conflicts import Conflict, conflict
from bot.reading.corrections import corrections, is_unlikely, near_spellings
from bot.reading.screenshot.result import MOST_BOARDS
from bot.services.board_sets.reasons import WrongBoardCount, WrongHintCount, WrongTiles
from bot.services.boards.reasons import Because, TooManyRows, WrongLength
from bot.services.refusal import Refusal
from bot.services.request import Request
from bot.store.board_sets import BoardSet, Turn
from bot.store.boards import EXTRA_ROWS
from solver import Boards, HintCountError, Position, Row

_OFFERS = 3


class Fault(Enum):
    UNKNOWN_GUESS = auto()
    NO_FIT = auto()
    UNLIKELY = auto()
    """Only unlikely words fit, which is no reason to hold the rows back."""


@dataclass(frozen=True, slots=True)
class Offer:
    row: Row
    """The corrected row of the board at fault."""
    turns: tuple[Turn, ...]


@dataclass(frozen=True, slots=True)
class Mistake:
    fault: Fault
    board: int
    rows: tuple[Row, ...]
    """That board's; for an unknown guess, only the row that has it."""
    offers: Sequence[Offer]
    clash: Conflict | None = None
    """Why no word in any list could fit."""


def checked(board_set: BoardSet, turns: Sequence[Turn]) -> Boards:
    """The boards after `turns`. Refuses rows of the wrong shape, whatever their colours."""
    if turns and not 1 < len(turns[0].hints) <= MOST_BOARDS:
        raise Refusal(WrongBoardCount(len(turns[0].hints), MOST_BOARDS))
    boards = board_set.start_of(turns)
    if len(turns) > (most := boards.rules.guesses + EXTRA_ROWS):
        raise Refusal(TooManyRows(len(turns), most))
    for turn in turns:
        boards = _after(boards, turn)
    return boards


def fits(board_set: BoardSet, turns: Sequence[Turn]) -> bool:
    """Whether the turns have the right shape, and leave a word for every board."""
    try:
        return all(position.remaining for position in checked(board_set, turns).positions)
    except Refusal:
        return False


async def find(
    request: Request, board_set: BoardSet, turns: Sequence[Turn], trusted: bool
) -> Mistake | None:
    """The worst thing about `turns`. `trusted` allows for words that our list lacks."""
    boards, known = checked(board_set, turns), {turn.guess for turn in board_set.turns}
    checks_spelling = not trusted and board_set.variant.language.knows_every_guess
    for index, turn in enumerate(turns):
        if checks_spelling and turn.guess not in boards.answers and turn.guess not in known:
            row = Row(turn.guess, turn.hints[0])
            return Mistake(Fault.UNKNOWN_GUESS, 0, (row,), _spellings(board_set, turns, index))
    for board, position in enumerate(boards.positions):
        clash = conflict(position.rows)
        if clash or (not trusted and _is_newly_empty(board_set, board, position)):
            offers = await _recolourings(request, turns, boards, board)
            return Mistake(Fault.NO_FIT, board, position.rows, offers, clash)
    for board in boards.open:
        position = boards.positions[board]
        if _is_newly_unlikely(position) and (
            offers := await _recolourings(request, turns, boards, board)
        ):
            return Mistake(Fault.UNLIKELY, board, position.rows, offers)
    return None


def _after(boards: Boards, turn: Turn) -> Boards:
    guess, hints, length = turn.guess, turn.hints, boards.answers.length
    if boards.solved:
        raise Refusal(Because.ROW_AFTER_WIN)
    if len(guess) != length:
        raise Refusal(WrongLength(guess, length))
    meant = range(len(hints)) if len(hints) == len(boards.positions) else boards.open
    for board, hint in zip(meant, hints, strict=False):
        if len(hint) != length:
            raise Refusal(WrongTiles(board, guess, len(hint)))
    try:
        return boards.after(guess, hints)
    except HintCountError:
        raise Refusal(WrongHintCount(guess, len(hints), boards.open)) from None


def _is_newly_empty(board_set: BoardSet, board: int, position: Position) -> bool:
    """A board that the person has insisted on doesn't hold up every later row."""
    if position.solved or position.remaining:
        return False
    return all(before.remaining for before in board_set.boards.positions[board : board + 1])


def _is_newly_unlikely(position: Position) -> bool:
    before = replace(position, rows=position.rows[:-1])
    return bool(position.remaining) and is_unlikely(position) and not is_unlikely(before)


def _spellings(board_set: BoardSet, turns: Sequence[Turn], index: int) -> list[Offer]:
    """Near spellings of one guess, those that leave a word for every board first."""
    turn, words = turns[index], board_set.variant_with(turns).words
    offers = [
        Offer(Row(word, turn.hints[0]), _with(turns, index, turn._replace(guess=word)))
        for word in near_spellings(turn.guess, words, count=2 * _OFFERS)
    ]
    return sorted(offers, key=lambda offer: not fits(board_set, offer.turns))[:_OFFERS]


async def _recolourings(
    request: Request, turns: Sequence[Turn], boards: Boards, board: int
) -> list[Offer]:
    """Corrections to one board's colours. The guesses stay, since the other boards share them."""
    position, offers = boards.positions[board], []
    for each in await request.workers.advise(request.person.id, corrections, position, 3 * _OFFERS):
        index, old = each.index, position.rows[each.index]
        # Whether a board is solved decides how many hints the later rows have.
        if each.row.guess == old.guess and (
            each.row.solved == old.solved or index == len(turns) - 1
        ):
            hints = tuple(
                each.row.hint if number == board else other.rows[index].hint
                for number, other in enumerate(boards.positions)
                if index < len(other.rows)
            )
            offers.append(Offer(each.row, _with(turns, index, turns[index]._replace(hints=hints))))
    return offers[:_OFFERS]


def _with(turns: Sequence[Turn], index: int, turn: Turn) -> tuple[Turn, ...]:
    return (*turns[:index], turn, *turns[index + 1 :])
