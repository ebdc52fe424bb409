"""What a guess leads to: how it splits the candidates, and how the game goes from there."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from solver.answers.lexicon import spell_hint
from solver.engine import Solver
from solver.game import score
from solver.position import Position


@dataclass(frozen=True, slots=True)
class Branch:
    """One hint that a guess can get."""

    hint: str
    words: int
    """How many candidates would give it."""
    chance: float
    needed: float
    """The mean number of guesses still needed after it: none after all greens."""


@dataclass(frozen=True, slots=True)
class Outlook:
    """Every chance is by weight, and supposes that the solver makes the later guesses."""

    position: Position
    guess: str
    branches: tuple[Branch, ...]
    """The likeliest first."""
    finishes: tuple[float, ...]
    """The chance that the game ends with this guess, with the next, and so on past the limit."""

    @property
    def expected(self) -> float:
        """The mean number of guesses still to make, this one included."""
        return sum(turn * chance for turn, chance in enumerate(self.finishes, start=1))

    @property
    def chance_now(self) -> float:
        """The chance that the guess is the answer."""
        return self.finishes[0]

    @property
    def risk(self) -> float:
        """The chance of running out of guesses."""
        return sum(self.finishes[self.position.guesses_left :])

    @property
    def worst(self) -> Branch:
        """The hint that leaves the most words."""
        return max(self.branches, key=lambda branch: (branch.words, branch.needed))

    @property
    def wasted(self) -> bool:
        """Whether the guess can't be the answer, and either tells nothing or is the last one."""
        too_late = self.position.guesses_left == 1
        return not self.chance_now and (too_late or len(self.branches) == 1)

    def branch(self, hint: str) -> Branch:
        """The branch for `hint`, which must be possible for this guess."""
        return next(branch for branch in self.branches if branch.hint == hint)

    def hints_among(self, answers: Iterable[str]) -> int:
        """Into how many groups the guess splits these words."""
        return len({score(self.guess, answer) for answer in answers})


def explain(solver: Solver, position: Position, guess: str) -> Outlook:
    """The outlook of any word of the right length, whether or not the rules allow it."""
    turns = solver.turns(position, guess)
    weights = position.answers.weights[position.candidate_indices]
    total = int(weights.sum())
    hints = position.answers.lexicon.hints(guess.lower(), position.candidate_indices)
    codes, branch_of, sizes = np.unique(hints, return_inverse=True, return_counts=True)
    # Sums of whole numbers, so that branches which are equally good tie exactly.
    shares, further = np.bincount(branch_of, weights), np.bincount(branch_of, weights * (turns - 1))
    columns = (column.tolist() for column in (codes, sizes, shares / total, further / shares))
    branches = [
        Branch(spell_hint(code, len(guess)), words, chance, needed)
        for code, words, chance, needed in zip(*columns, strict=True)
    ]
    branches.sort(key=lambda branch: (-branch.chance, branch.hint))
    finishes = np.bincount(turns, weights)[1:] / total
    return Outlook(position, guess, tuple(branches), tuple(finishes.tolist()))
