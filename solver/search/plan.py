"""The result of a search, and the cost that a search minimises."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solver.advice import Advice
from solver.game import score
from solver.position import FEW, Position

LOSS_IN_GUESSES = 10
PROHIBITIVE = 1 << 40  # more than all the guesses of any game, at the greatest total weight


@dataclass(frozen=True)
class Plan:
    """A guess, and how the best tree found below it ends for each candidate."""

    guess: str
    cost: int
    """The sum of weight times guesses, plus the penalty of each word lost."""
    turns: NDArray[np.int64]
    """The guesses that each of `position.candidate_indices` takes, this one included."""
    best_candidate: str
    proven: bool = False

    def advice(self, position: Position) -> Advice:
        expected = mean_turns(position, self.turns)
        return Advice(self.guess, position.remaining, expected, self.proven, self.best_candidate)


def penalties(position: Position) -> NDArray[np.int64]:
    """What it costs to lose each of `position.candidate_indices`."""
    answers, candidates = position.answers, position.candidate_indices
    insured = answers.protected[candidates] & (not answers.goes_by_odds(position.rules))
    surcharge = np.where(insured, PROHIBITIVE, 0)
    return LOSS_IN_GUESSES * answers.weights[candidates] + surcharge


def loses_protected(position: Position, turns: NDArray[np.int64]) -> bool:
    left = position.guesses_left
    return bool(left and position.answers.protected[position.candidate_indices[turns > left]].any())


def cost_of(position: Position, turns: NDArray[np.int64]) -> int:
    guesses = int(position.answers.weights[position.candidate_indices] @ turns)
    left = position.guesses_left
    return guesses + (int(penalties(position)[turns > left].sum()) if left else 0)


def mean_turns(position: Position, turns: NDArray[np.int64]) -> float:
    weights = position.answers.weights[position.candidate_indices]
    return int(weights @ turns) / int(weights.sum())


def obvious_plan(position: Position) -> Plan | None:
    """The plan that needs no search, if the best candidate gives every other a different hint."""
    if position.remaining > FEW:
        return None
    answers, indices, words = position.answers, position.candidate_indices, position.candidates
    prizes = answers.weights[indices] + (penalties(position) if position.guesses_left == 1 else 0)
    if not answers.shunned[indices].all():
        prizes[answers.shunned[indices]] = 0
    best = np.flatnonzero((prizes == prizes.max()) & position.playable).tolist()
    for number in sorted(best, key=lambda number: position.tie_breaks[indices[number]]):
        guess = words[number]
        if len({score(guess, word) for word in words}) == len(words):
            turns = np.array([1 if word == guess else 2 for word in words], dtype=np.int64)
            return Plan(guess, cost_of(position, turns), turns, guess, proven=True)
    return None
