"""The review of a game: every row rated, and the solver's own game on the same word."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from statistics import fmean

from solver.engine import Solver
from solver.errors import IllegalGuessError, MalformedError, NoCandidatesError
from solver.game import Row, Rules
from solver.position import Position
from solver.review.lessons import Shortfall
from solver.review.rating import THREADS, GuessToRate, Rating, luck, rate

MAX_ROWS = 20


@dataclass(frozen=True, slots=True)
class RatedRow:
    row: Row
    before: int
    """How many words fitted before the row."""
    left: int
    """How many fit after it: after all greens, the answer alone."""
    best: str
    given_up: float
    skill: int
    luck: int
    lesson: str | None
    shortfall: Shortfall | None = field(default=None, repr=False, compare=False)
    """What `lesson` says, as data, for chat to put in its own words. Not a public name."""


@dataclass(frozen=True, slots=True)
class Review:
    rules: Rules
    rows: tuple[RatedRow, ...]
    solver_rows: tuple[Row, ...]
    """The solver's game on the same answer; empty if the answer isn't known."""

    @property
    def answer(self) -> str | None:
        return self.solver_rows[-1].guess if self.solver_rows else None

    @property
    def won(self) -> bool:
        return self.rows[-1].row.solved and len(self.rows) <= self.rules.guesses

    @property
    def lost(self) -> bool:
        """A game that stops short of the last guess is neither won nor lost."""
        return not self.won and len(self.rows) >= self.rules.guesses

    @property
    def skill(self) -> int | None:
        """The mean of the rows after the opener; None if there are none."""
        return round(fmean(row.skill for row in self.rows[1:])) if self.rows[1:] else None

    @property
    def luck(self) -> int:
        return round(fmean(row.luck for row in self.rows))


def review_game(
    solver: Solver,
    game: Position,
    answer: str | None = None,
    *,
    followed: Collection[int] = (),
    threads: int = THREADS,
) -> Review:
    """Rate the rows of `game`, which may be won, lost or unfinished.

    `answer` is needed only for the solver's own game, and only if the rows leave several words.
    `followed` indexes the rows whose guess was the advice at the time, perhaps under other
    settings; each counts as the best guess. In a language whose list is not the real game's, the
    answer may be a word that we lack, and then the solver has no game of its own.

    Raises `IllegalGuessError` if a row breaks hard rules that are in force, and
    `NoCandidatesError` if no word of the answer set, or not `answer`, fits the rows.
    """
    _check_rows(game)
    answer = answer.lower() if answer else game.rows[-1].guess if game.solved else None
    if answer and answer not in game.answers and not game.answers.language.knows_every_guess:
        return _review_with_new_word(solver, game, answer, followed, threads)
    answer = _answer_of(game, answer)
    ratings = rate(solver, _turns(solver, game, followed), threads)
    solver_rows = solver.solve(replace(game, rows=()), answer) if answer else ()
    return Review(game.rules, tuple(map(_rated_row, game.rows, ratings)), solver_rows)


def _review_with_new_word(
    solver: Solver, game: Position, answer: str, followed: Collection[int], threads: int
) -> Review:
    game.check_guess(answer)
    opener = solver.choose(replace(game, rows=()))
    game = replace(game, answers=game.answers.including(answer, opener))
    game.check_answer(answer)
    ratings = rate(solver, _turns(solver, game, followed), threads)
    return Review(game.rules, tuple(map(_rated_row, game.rows, ratings)), ())


def _turns(solver: Solver, game: Position, followed: Collection[int]) -> Iterator[GuessToRate]:
    position = Position(game.answers, game.rules)
    for number, row in enumerate(game.rows):
        # A word is found to be refused when it is advised, and wasn't known to be before.
        while game.refused and (advised := solver.choose(position)) in game.refused:
            position = replace(position, refused=position.refused | {advised})
        yield GuessToRate(position, row.guess, row.guess if number in followed else None)
        position = position.after(row)


def _rated_row(row: Row, rating: Rating) -> RatedRow:
    return RatedRow(
        row=row,
        before=rating.played.position.remaining,
        left=rating.played.branch(row.hint).words,
        best=rating.best.guess,
        given_up=rating.given_up,
        skill=rating.skill,
        luck=luck(rating.played, row.hint),
        lesson=rating.lesson,
        shortfall=rating.shortfall,
    )


def _check_rows(game: Position) -> None:
    if not 1 <= len(game.rows) <= MAX_ROWS:
        raise MalformedError(f"A review takes 1 to {MAX_ROWS} guesses, not {len(game.rows)}.")
    for number, row in enumerate(game.rows):
        before = replace(game, rows=game.rows[:number])
        guess = game.answers.language.mask(row.guess).upper()
        if before.solved:
            raise MalformedError(f"{guess} comes after the answer was found.")
        if game.rules.hard and (fault := before.hard_mode_fault(row.guess)):
            raise IllegalGuessError(f"Hard mode forbids {guess}: {fault}.")


def _answer_of(game: Position, answer: str | None) -> str | None:
    if answer is not None:
        game.check_answer(answer)
    if not game.remaining:
        raise NoCandidatesError(f"No word of {game.answers.name} fits those rows.")
    return game.candidates[0] if game.remaining == 1 else answer
