"""Skill and luck, each from 0 to 99. docs/review.md explains both scales."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from solver.engine import Solver
from solver.position import Position
from solver.review.english import lesson
from solver.review.lessons import Shortfall, shortfall
from solver.review.outlook import Outlook, explain
from solver.search.plan import LOSS_IN_GUESSES

THREADS = 2
TOP = 99
WORTH_A_LESSON = 95
"""A guess with at least this skill gets no lesson."""


@dataclass(frozen=True, slots=True)
class Rating:
    """A guess compared with the advice. The hint that the guess got plays no part."""

    played: Outlook
    best: Outlook
    """The advised guess, searched with the same effort as the other and with no book."""

    @property
    def given_up(self) -> float:
        """The expected guesses lost by not following the advice; a lost game costs ten more."""
        return max(_cost(self.played) - _cost(self.best), 1.0 if self.played.wasted else 0.0)

    @property
    def skill(self) -> int:
        """99 for giving up nothing, falling evenly to 0 for a whole guess."""
        return round(TOP * max(1 - self.given_up, 0))

    @property
    def shortfall(self) -> Shortfall | None:
        return shortfall(self.played, self.best) if self.skill < WORTH_A_LESSON else None

    @property
    def lesson(self) -> str | None:
        """One plain sentence on what the advice does better. It may name letters and words."""
        language = self.best.position.answers.language
        return lesson(found, self.best.guess, language) if (found := self.shortfall) else None


class GuessToRate(NamedTuple):
    position: Position
    guess: str
    advised: str | None = None
    """The advice to measure it against, if not the solver's own."""


def rate(solver: Solver, turns: Iterable[GuessToRate], threads: int = THREADS) -> list[Rating]:
    """A rating for each turn. `threads` changes the time taken and nothing else."""

    def explain_advice(turn: GuessToRate) -> Outlook | None:
        advised = turn.advised or solver.choose(turn.position)
        return None if advised == turn.guess else explain(solver, turn.position, advised)

    with ThreadPoolExecutor(threads) as pool:
        pairs = [
            (
                pool.submit(explain, solver, turn.position, turn.guess),
                pool.submit(explain_advice, turn),
            )
            for turn in turns
        ]
        return [Rating(played.result(), best.result() or played.result()) for played, best in pairs]


def luck(outlook: Outlook, hint: str) -> int:
    """The percentage of hints, by weight, that need more guesses than this one; ties count half."""
    needed = outlook.branch(hint).needed
    worse = sum(branch.chance for branch in outlook.branches if branch.needed > needed)
    tied = sum(branch.chance for branch in outlook.branches if branch.needed == needed)
    return min(round(100 * (worse + tied / 2)), TOP)


def _cost(outlook: Outlook) -> float:
    # The search would pay any price to save a likely word. On that scale the least risk would be
    # skill 0, so here every loss costs what the search charges for an obscure word.
    match outlook.position.guesses_left:
        case 0:
            return outlook.expected
        case 1:  # what would follow a last guess can't redeem it
            return 1 + (1 + LOSS_IN_GUESSES) * outlook.risk
    return outlook.expected + LOSS_IN_GUESSES * outlook.risk
