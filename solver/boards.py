"""A game's boards: one, or several that share their guesses as in Dordle and Quordle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from solver.answers.answer_set import AnswerSet
from solver.errors import HintCountError, MalformedError, NoFitError, SolvedError
from solver.game import GREEN, Row, Rules, score
from solver.position import Position

MAX_BOARDS = 32
SPARE_GUESSES = 5


def guesses_allowed(boards: int) -> int:
    """What the games allow: 6 guesses for one board, 7 for two, 9 for four and 13 for eight."""
    return boards + SPARE_GUESSES


@dataclass(frozen=True)
class Boards:
    """Immutable and hashable. A board's rows stop at the one that solves it.

    Boards are indexed from 0, and messages count them from 1.
    """

    positions: tuple[Position, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "positions", tuple(self.positions))
        _check_count(len(self.positions))
        if not self.several:
            return
        if len({(each.answers, each.rules, each.refused) for each in self.positions}) > 1:
            raise MalformedError("The boards must share their answers, rules and refused words.")
        if self.rules.hard:
            raise MalformedError("Hard mode is for one board.")
        played = self.played
        for number, position in enumerate(self.positions, 1):
            guesses = tuple(row.guess for row in position.rows)
            if any(row.solved for row in position.rows[:-1]):
                raise MalformedError(f"Board {number} has rows after the one that solves it.")
            if guesses != (played[: len(guesses)] if position.solved else played):
                raise MalformedError(f"Board {number} doesn't have the same guesses as the others.")

    @classmethod
    def start(cls, answers: AnswerSet, count: int, rules: Rules | None = None) -> Self:
        """`count` empty boards. Without `rules`, `count` + 5 guesses are allowed."""
        _check_count(count)
        return cls((Position(answers, rules or Rules(guesses=guesses_allowed(count))),) * count)

    def after(self, guess: str, hints: Sequence[str]) -> Self:
        """The boards after a guess and a hint for each open board, in order.

        Every solved board may be given all greens again. Raises `HintCountError` for any other
        number of hints, and `MalformedError` for a bad one.
        """
        if self.solved:
            raise SolvedError(f"{guess.upper()} comes after the answer: the game was won.")
        self.positions[0].check_guess(guess)
        if len(hints) == len(self.positions):
            repeats = {hint.lower() for board, hint in enumerate(hints) if board not in self.open}
            if repeats == {GREEN * len(guess)}:
                hints = [hints[board] for board in self.open]
        if len(hints) != len(self.open):
            raise HintCountError(guess, len(hints), self.open)
        positions = list(self.positions)
        for board, hint in zip(self.open, hints, strict=True):
            try:
                positions[board] = positions[board].after(Row(guess, hint))
            except MalformedError as error:
                if not self.several:
                    raise
                raise MalformedError(f"Board {board + 1}: {error}") from None
        return type(self)(tuple(positions))

    def against(self, guess: str, answers: Sequence[str]) -> Self:
        """The boards after a guess, coloured by `answers`: one for each board, solved or not."""
        self._check_one_each(answers)
        return self.after(guess, [score(guess, answers[board]) for board in self.open])

    def without(self, word: str) -> Self:
        """The same boards, in a game that doesn't accept `word`."""
        return type(self)(tuple(replace(p, refused=p.refused | {word}) for p in self.positions))

    @property
    def several(self) -> bool:
        return len(self.positions) > 1

    @property
    def answers(self) -> AnswerSet:
        return self.positions[0].answers

    @property
    def rules(self) -> Rules:
        return self.positions[0].rules

    @property
    def played(self) -> tuple[str, ...]:
        """The guesses so far."""
        return tuple(row.guess for row in max((each.rows for each in self.positions), key=len))

    @cached_property
    def open(self) -> tuple[int, ...]:
        """The boards not yet solved."""
        return tuple(board for board, each in enumerate(self.positions) if not each.solved)

    @property
    def solved(self) -> bool:
        return not self.open

    @property
    def guesses_left(self) -> int:
        return min(each.guesses_left for each in self.positions)

    @property
    def remaining(self) -> tuple[int, ...]:
        """How many words fit each board; 0 once it is solved."""
        return tuple(0 if each.solved else each.remaining for each in self.positions)

    @property
    def sure(self) -> tuple[str | None, ...]:
        """For each board, its answer if it is open and only one word fits."""
        pairs = zip(self.positions, self.remaining, strict=True)
        return tuple(each.candidates[0] if count == 1 else None for each, count in pairs)

    def check_fit(self) -> None:
        """Raises `NoFitError` for the first open board that no word fits."""
        for board in self.open:
            if not self.positions[board].remaining:
                may_lack = not self.answers.language.knows_every_guess
                raise NoFitError(board, self.answers.name, may_lack)

    def check_answers(self, answers: Sequence[str]) -> None:
        """Raises an error that says why, unless each open board's answer is a candidate."""
        self._check_one_each(answers)
        for board in self.open:
            self.positions[board].check_answer(answers[board])

    def _check_one_each(self, answers: Sequence[str]) -> None:
        if len(answers) != (count := len(self.positions)):
            needs = f"{count} boards need {count} answers" if count > 1 else "Give one answer"
            raise MalformedError(f"{needs}, not {len(answers)}.")


@dataclass(frozen=True, slots=True)
class BoardsAdvice:
    guess: str
    remaining: tuple[int, ...]
    """How many words fit each board; 0 once it is solved."""
    sure: tuple[str | None, ...]
    """For each board, its answer if it is open and only one word fits."""
    expected: float
    """The mean number of guesses still to make, this one included; an estimate until the ending."""
    proven: bool
    """True only when no better guess exists."""
    best_candidate: str | None = None
    """In a game of one board, the best guess that can be the answer."""


def _check_count(count: int) -> None:
    if not 1 <= count <= MAX_BOARDS:
        raise MalformedError(f"A game has 1 to {MAX_BOARDS} boards, not {count}.")
