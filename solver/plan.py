"""The result of a search, and the cost that a search minimises."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solver.advice import Advice
from solver.position import Position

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
    return LOSS_IN_GUESSES * answers.weights[candidates] + PROHIBITIVE * answers.protected[
        candidates
    ].astype(np.int64)


def cost_of(position: Position, turns: NDArray[np.int64]) -> int:
    guesses = int(position.answers.weights[position.candidate_indices] @ turns)
    left = position.guesses_left
    return guesses + (int(penalties(position)[turns > left].sum()) if left else 0)


def mean_turns(position: Position, turns: NDArray[np.int64]) -> float:
    weights = position.answers.weights[position.candidate_indices]
    return int(weights @ turns) / int(weights.sum())


def obvious_plan(position: Position) -> Plan | None:
    """With one or two candidates there is nothing to search: guess the better, then the other."""
    if position.remaining > 2:
        return None
    shunned = position.answers.shunned[position.candidate_indices]
    obscurity = position.answers.lexicon.obscurity[position.candidate_indices]
    plans = []
    for number in np.argsort(obscurity, kind="stable"):
        if shunned.all() or not shunned[number]:
            word = position.candidates[number]
            turns = np.full(position.remaining, 2, dtype=np.int64)
            turns[number] = 1
            plans.append(Plan(word, cost_of(position, turns), turns, word, proven=True))
    return min(plans, key=lambda plan: plan.cost)
