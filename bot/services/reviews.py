"""Reviewing a board, a game, or guesses typed after the command."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto
from functools import partial

from bot.games.variant import Variant
from bot.reading.conflicts import conflict
from bot.reading.corrections import near_spellings
from bot.services import candidates
from bot.services.advice import in_vocabulary
from bot.services.boards import selection
from bot.services.history.daily import days_used
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.boards import Board
from bot.store.games import Game, last_finished
from bot.store.results.stats import record_skill
from solver import (
    Boards,
    IllegalGuessError,
    Position,
    RatedRow,
    Review,
    Row,
    Solver,
    review_game,
    score,
)
from solver.review.rating import TOP

SOUND_OPENER = 0.35
"""An opener that gives up no more guesses than this is a matter of taste, and is not faulted."""


@dataclass(frozen=True, slots=True)
class Subject:
    game: Position
    played_at: datetime | None
    """None for a group's shared game, whose skill is no one person's."""
    answer: str | None = None
    followed: Collection[int] = ()
    is_private: bool = False
    """The person never showed its letters in a group, so not even a spoiler may hold them."""
    takes_answer: bool = False
    """It is their last board and lost, so `/review WORD` would supply its answer."""
    stored_as: tuple[str, int] | None = None
    """The kind and number that `pressed` finds it by. None for typed guesses."""


class CannotReview(Enum):
    NOTHING_FINISHED = auto()
    SEVERAL_BOARDS = auto()
    NO_GUESSES = auto()
    TOO_MANY_GUESSES = auto()
    UNKNOWN_LENGTH = auto()
    UNKNOWN_WORD = auto()
    GUESS_AFTER_WIN = auto()
    NO_WORD_FITS = auto()
    ANSWER_OF_WRONG_LENGTH = auto()
    UNKNOWN_ANSWER = auto()
    ANSWER_DOES_NOT_FIT = auto()


@dataclass(frozen=True)
class Unreviewable:
    fault: CannotReview
    word: str = ""
    """The guess or answer at fault."""
    count: int = 0
    """The number of guesses or letters at fault; for an answer, the letters needed."""
    spellings: Sequence[str] = ()


async def latest(request: Request) -> Subject:
    found = await _last_finished(request)
    if found is None:
        raise Refusal(Unreviewable(CannotReview.NOTHING_FINISHED))
    return await _of_board(request, found) if isinstance(found, Board) else _of_game(request, found)


async def pressed(request: Request, kind: str, number: int) -> Subject:
    found = await _finished(request, kind, number)
    return await _of_board(request, found) if isinstance(found, Board) else _of_game(request, found)


async def several_pressed(request: Request, kind: str, number: int) -> Boards | None:
    """None if it has only one word, and so can be rated."""
    found = await _finished(request, kind, number)
    if found.variant.boards == 1:
        return None
    return await selection.positions(request, found) if isinstance(found, Board) else found.boards


async def of_words(request: Request, typed: Sequence[str]) -> Subject:
    """Guesses with the answer last, or the answer alone to a board that was just lost."""
    answer = typed[-1]
    found = await _last_finished(request) if len(typed) == 1 else None
    if isinstance(found, Board) and found.status == "lost" and found.is_single:
        return replace(await _of_board(request, found), answer=answer)
    # In a lost game the answer follows the last guess, and is not one itself.
    guesses = typed[:-1] if len(typed) == request.variant.guesses + 1 else typed
    return of_rows(request, [Row(word, score(word, answer)) for word in guesses], answer)


def of_rows(request: Request, rows: Sequence[Row], answer: str | None = None) -> Subject:
    variant = request.variant.for_word(rows[0].guess)
    if variant.length not in variant.lengths:
        raise Refusal(Unreviewable(CannotReview.UNKNOWN_LENGTH, count=variant.length))
    if len(rows) > variant.guesses:
        raise Refusal(Unreviewable(CannotReview.TOO_MANY_GUESSES, count=len(rows)))
    for word in (*(row.guess for row in rows), answer):
        if word and word not in variant.words and variant.language.knows_every_guess:
            near = near_spellings(word, variant.words)
            raise Refusal(Unreviewable(CannotReview.UNKNOWN_WORD, word, spellings=near))
    if cause := conflict(rows):
        raise Refusal(cause)
    return Subject(variant.position(rows), request.now, answer)


async def lost_board_answered_by(request: Request, word: str) -> Subject | None:
    """A lost board's review asks for the answer, and a bare word is the natural reply."""
    board = await selection.latest(request)
    if board is None or board.status != "lost" or selection.is_from_earlier_day(request, board):
        return None
    if not board.is_single:
        return None
    subject = await _of_board(request, board)
    # A share may close a board after one row, which many an opener of the next game fits too.
    if subject.game.guesses_left or word not in subject.game.candidates:
        return None
    return replace(subject, answer=word)


async def review(request: Request, subject: Subject) -> Review:
    """Rate the game, and keep its skill for `/stats`."""
    if unreviewable := _fault(subject):
        raise Refusal(unreviewable)
    game = in_vocabulary(request, subject.game)
    asked = request.solver, game, subject.answer, frozenset(subject.followed)
    rated = await request.workers.search(request.person.id, _rate, *asked)
    if subject.played_at and rated.skill is not None:
        rows = subject.game.rows
        await record_skill(request.work, request.person.id, rows, subject.played_at, rated.skill)
    return rated


async def past_answers_tried(request: Request, subject: Subject) -> list[str]:
    """Wrong tries at the answer that had been one before, where the rating ignores the history."""
    game, nyt = subject.game, Variant(answers=request.person.answers)
    is_our_game = subject.stored_as and subject.stored_as[0] == "game"
    if is_our_game or nyt.answers != "daily" or game.answers != nyt.words:
        return []
    used = days_used(await request.daily.at(subject.played_at or request.now))
    return [
        row.guess
        for number, row in enumerate(game.rows)
        if number and row.guess in used and not row.solved
        if candidates.chance(before_row(game, number), row.guess)
    ]


def before_row(game: Position, number: int) -> Position:
    return replace(game, rows=game.rows[:number])


def fair_skill(position: Position, guess: str, best: str, skill: int) -> int:
    """A last guess is rated by its chance beside the best one's, so a near coin toss is near 99."""
    if position.guesses_left != 1 or not (most := candidates.chance(position, best)):
        return skill
    return round(TOP * min(candidates.chance(position, guess) / most, 1))


async def _finished(request: Request, kind: str, number: int) -> Board | Game:
    """The finished board or game that a button names, if it is the presser's or their chat's."""
    if kind == "board":
        board = await request.work.get(Board, number)
        if board and board.person_id == request.person.id and board.status != "open":
            return board
    else:
        game = await request.work.get(Game, number)
        if game and game.chat_id == request.chat_id and game.status != "open":
            return game
    raise Refusal(Stale.BUTTON)


async def _of_board(request: Request, board: Board) -> Subject:
    """Rated on the set that advised it, or on `common` if nothing did."""
    if not board.is_single:
        raise Refusal(Unreviewable(CannotReview.SEVERAL_BOARDS))
    if not board.rows:
        raise Refusal(Unreviewable(CannotReview.NO_GUESSES))
    [game] = (await selection.positions(request, board)).positions
    if board.helped_at is None:
        game = replace(game, answers=board.variant.words)
    last = await _last_finished(request)  # as stored, so not a board that has only just ended
    is_last = last is None or last.touched_at <= board.touched_at
    return Subject(
        game,
        board.touched_at,
        followed=board.followed - {0},  # a favourite opener is advised, but is no better for it
        is_private=True,
        takes_answer=board.status == "lost" and is_last,
        stored_as=("board", board.id),
    )


def _of_game(request: Request, game: Game) -> Subject:
    if game.variant.boards > 1:
        raise Refusal(Unreviewable(CannotReview.SEVERAL_BOARDS))
    if not game.guesses:
        raise Refusal(Unreviewable(CannotReview.NO_GUESSES))
    is_own = game.chat_id == request.person.id
    played_at = game.touched_at if is_own else None
    return Subject(
        game.position, played_at, game.answer, is_private=is_own, stored_as=("game", game.id)
    )


def _fault(subject: Subject) -> Unreviewable | None:
    game = subject.game
    for row, following in zip(game.rows, game.rows[1:], strict=False):
        if row.solved:
            return Unreviewable(CannotReview.GUESS_AFTER_WIN, following.guess)
    answer = subject.answer or (game.rows[-1].guess if game.solved else None)
    if answer is None:
        return None if game.remaining else Unreviewable(CannotReview.NO_WORD_FITS)
    if len(answer) != game.answers.length:
        return Unreviewable(CannotReview.ANSWER_OF_WRONG_LENGTH, answer, game.answers.length)
    if answer not in game.answers:
        if game.answers.language.knows_every_guess:
            return Unreviewable(CannotReview.UNKNOWN_ANSWER, answer)
        fits = all(score(row.guess, answer) == row.hint for row in game.rows)
        return None if fits else Unreviewable(CannotReview.ANSWER_DOES_NOT_FIT, answer)
    return (
        None
        if answer in game.candidates
        else Unreviewable(CannotReview.ANSWER_DOES_NOT_FIT, answer)
    )


def _rate(solver: Solver, game: Position, answer: str | None, followed: frozenset[int]) -> Review:
    rate = partial(review_game, solver, answer=answer, followed=followed)
    try:
        rated = rate(game)
    except IllegalGuessError:
        # Hard mode was turned on part-way, or is a setting that this game didn't have.
        rated = rate(replace(game, rules=replace(game.rules, hard=False)))
    rows = (_for_a_player(before_row(game, number), row) for number, row in enumerate(rated.rows))
    return replace(rated, rows=tuple(rows))


def _for_a_player(position: Position, rated: RatedRow) -> RatedRow:
    """With the likely words left counted, as in advice, and a sound opener not faulted."""
    rated = replace(
        rated,
        left=candidates.count_likely(position.after(rated.row)),
        skill=fair_skill(position, rated.row.guess, rated.best, rated.skill),
    )
    if rated.row.solved and rated.row.guess not in position.answers:  # our list's fault
        return replace(
            rated, best=rated.row.guess, skill=TOP, given_up=0.0, lesson=None, shortfall=None
        )
    if not position.rows and rated.given_up <= SOUND_OPENER:
        return replace(rated, given_up=0.0, lesson=None, shortfall=None)
    return rated


async def _last_finished(request: Request) -> Board | Game | None:
    return await last_finished(request.work, request.person.id, request.chat_id, request.topic)
