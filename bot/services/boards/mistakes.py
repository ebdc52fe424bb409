"""Checking a board's rows, and finding what may have been meant by those that can't be right."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.games.turns import Turn, new_among, turns_of
from bot.reading.conflicts import Conflict, conflict
from bot.reading.corrections import corrections, is_unlikely, near_spellings
from bot.reading.screenshot.result import MOST_BOARDS
from bot.services.boards import reasons, selection
from bot.services.refusal import Refusal
from bot.services.request import Request
from bot.store.boards import Board
from solver import Boards, HintCountError, Position, Row
from words.language import Language
from words.lists import is_listed

_OFFERS = 3


class Flaw(Enum):
    SENT_AGAIN = auto()
    """With other colours, so it is a correction or the start of another game."""
    UNKNOWN_GUESS = auto()
    NO_FIT = auto()
    UNLIKELY = auto()
    """Only unlikely words fit, which is no reason to hold the rows back."""


@dataclass(frozen=True, slots=True)
class Offer:
    index: int
    row: Row
    """What the turn at `index` becomes, for the word at fault."""
    turns: tuple[Turn, ...]
    """All of them, corrected."""


@dataclass(frozen=True, slots=True)
class Mistake:
    flaw: Flaw
    board: int | None = None
    """Which of several words is at fault, from 0."""
    rows: tuple[Row, ...] = ()
    """Those of that word, or of the only one."""
    guesses: Sequence[str] = ()
    """Those that are in no list, or that came again."""
    offers: Sequence[Offer] = ()
    clash: Conflict | None = None
    """Why no word in any list could fit."""
    own_language: Language | None = None
    """The person's, if every guess is a word in it."""

    @property
    def may_be_overruled(self) -> bool:
        """Our list may lack a guess. It may lack one of several answers too, and advice go on."""
        lacks_an_answer = self.flaw is Flaw.NO_FIT and self.board is not None and not self.clash
        return lacks_an_answer or self.flaw is Flaw.UNKNOWN_GUESS


def checked(board: Board, turns: Sequence[Turn]) -> list[Turn]:
    """The turns, without greens repeated for a solved word. Refuses any of the wrong shape."""
    count = board.count_with(turns)
    if count > MOST_BOARDS:
        raise Refusal(reasons.TooManyBoards(count, MOST_BOARDS))
    boards = Boards((board.variant_with(turns).position(),) * count)
    for turn in turns[: (most := board.most_turns(turns)) + 1]:
        boards = _after(boards, turn)
    if len(turns) > most:
        raise Refusal(reasons.TooManyRows(len(turns), most))
    plain = turns_of([position.rows for position in boards.positions])
    return [turn._replace(hints=each.hints) for turn, each in zip(turns, plain, strict=True)]


async def fit(request: Request, board: Board, turns: Sequence[Turn]) -> bool:
    """Whether the turns have the right shape, and leave a word for every answer."""
    try:
        boards = await selection.positions(request, board, checked(board, turns))
    except Refusal:
        return False
    return all(position.remaining for position in boards.positions)


async def find(
    request: Request, board: Board, turns: Sequence[Turn], trusted: bool
) -> Mistake | None:
    """The worst thing about `turns`. `trusted` allows for words that our list lacks."""
    if not trusted and (mistake := _sent_again(board, turns)):
        return mistake
    turns = checked(board, turns)
    boards = await selection.positions(request, board, turns)
    if not trusted and (mistake := await _unknown_guesses(request, board, turns, boards)):
        return mistake
    before = await selection.positions(request, board)
    was = dict(enumerate(before.positions if board.turns else ()))
    for number, position in enumerate(boards.positions):
        # A game with another list can be won with a word that is not in ours. And one of several
        # words that the person has insisted on doesn't hold up every later row.
        is_insisted = trusted or (number in was and not was[number].remaining)
        is_excused = position.solved or (len(boards.positions) > 1 and is_insisted)
        if not position.remaining and (conflict(position.rows) or not is_excused):
            return await _misfit(request, Flaw.NO_FIT, turns, boards, number)
    for number in () if request.hides_letters or not boards.guesses_left else boards.open:
        is_news = tuple(turns) == board.turns or not (number in was and _is_doubtful(was[number]))
        if is_news and _is_doubtful(boards.positions[number]):
            mistake = await _misfit(request, Flaw.UNLIKELY, turns, boards, number)
            if mistake.offers:
                return mistake
    return None


def _after(boards: Boards, turn: Turn) -> Boards:
    guess, hints, count = turn.guess, turn.hints, len(boards.positions)
    if len(guess) != boards.answers.length:
        raise Refusal(reasons.WrongLength(guess, boards.answers.length))
    if boards.solved:
        raise Refusal(reasons.CannotChange.ROW_AFTER_WIN)
    meant = range(count) if len(hints) == count else boards.open
    for number, hint in zip(meant, hints, strict=False):
        if len(hint) != len(guess):
            raise Refusal(reasons.WrongTileCount(guess, hint, number if count > 1 else None))
    try:
        return boards.after(guess, hints)
    except HintCountError:
        raise Refusal(reasons.WrongHintCount(guess, len(hints), boards.open)) from None


def _is_doubtful(position: Position) -> bool:
    return bool(position.remaining) and is_unlikely(position)


def _sent_again(board: Board, turns: Sequence[Turn]) -> Mistake | None:
    """The one offer gives each such guess its newer colours, in its first place."""
    kept: list[Turn] = []
    new, again = new_among(turns, board.turns), []
    for turn in turns:
        guesses = [each.guess for each in kept]
        index = guesses.index(turn.guess) if turn.guess in guesses and turn in new else None
        if index is None or turn.repeats(kept[index]):
            kept.append(turn)
        elif all(len(hint) == len(turn.guess) for hint in turn.hints):
            kept[index] = turn
            again.append(index)
        else:
            return None  # which leaves its shape to be refused
    if not again:
        return None
    first = kept[again[0]]
    offer = Offer(again[0], Row(first.guess, first.hints[0]), tuple(kept))
    return Mistake(Flaw.SENT_AGAIN, guesses=[kept[at].guess for at in again], offers=[offer])


async def _unknown_guesses(
    request: Request, board: Board, turns: Sequence[Turn], boards: Boards
) -> Mistake | None:
    """Near spellings of the first are offered, with those that leave some word first."""
    words, known = boards.answers, {turn.guess for turn in board.turns}
    unknown = [turn for turn in turns if turn.guess not in words and turn.guess not in known]
    if not unknown or not words.language.knows_every_guess:
        return None
    turn, index = unknown[0], turns.index(unknown[0])
    offers = [
        _offer(turns, index, Row(word, turn.hints[0]), turn._replace(guess=word))
        for word in near_spellings(turn.guess, words, count=2 * _OFFERS)
    ]
    fitting = [offer for offer in offers if await fit(request, board, offer.turns)]
    own = Language(request.ui_language)
    is_own = own != words.language and all(is_listed(each.guess, own) for each in turns)
    return Mistake(
        Flaw.UNKNOWN_GUESS,
        rows=boards.positions[0].rows if len(boards.positions) == 1 else (),
        guesses=[each.guess for each in unknown],
        offers=[*fitting, *(offer for offer in offers if offer not in fitting)][:_OFFERS],
        own_language=own if is_own else None,
    )


async def _misfit(
    request: Request, flaw: Flaw, turns: Sequence[Turn], boards: Boards, number: int
) -> Mistake:
    position, is_single = boards.positions[number], len(boards.positions) == 1
    mistake = Mistake(
        flaw, None if is_single else number, position.rows, clash=conflict(position.rows)
    )
    if request.hides_letters:  # corrections hold letters, so they are worked out in private
        return mistake
    offers = []
    for each in await request.workers.advise(request.person.id, corrections, position, 3 * _OFFERS):
        index, row, old = each.index, each.row, position.rows[each.index]
        # Several words share a guess. Whether one is solved decides how many hints later rows have.
        keeps_shape = row.solved == old.solved or index == len(turns) - 1
        if keeps_shape and (is_single or row.guess == old.guess):
            hints = tuple(
                row.hint if at == number else other.rows[index].hint
                for at, other in enumerate(boards.positions)
                if index < len(other.rows)
            )
            offers.append(_offer(turns, index, row, Turn(row.guess, hints, turns[index].messages)))
    return replace(mistake, offers=offers[:_OFFERS])


def _offer(turns: Sequence[Turn], index: int, row: Row, mended: Turn) -> Offer:
    """The mended turn may prove to be one that was sent twice."""
    earlier, later = turns[:index], new_among(turns[index + 1 :], [mended])
    return Offer(index, row, (*earlier, *new_among([mended], earlier), *later))
