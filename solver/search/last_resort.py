"""Under `Rules.familiar`, turning to any word when familiar ones would lose the game."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from solver.position import Position
from solver.search.bounded import best_plan, improved, turns_after
from solver.search.effort import Effort
from solver.search.plan import Plan
from solver.search.stopping import StopSignal

Turns = NDArray[np.int64]

NOTABLE_RISK = 0.05
"""Unless it saves every protected word, an unfamiliar one must lower the risk by this much."""
MOST_CANDIDATES = 100
"""With more, a loss that a bounded search finds is mostly one that later searches will avoid."""


def safest_plan(position: Position, plan: Plan, effort: Effort, stopped: StopSignal) -> Plan:
    """`plan`, unless unfamiliar words avoid a loss. One is played now only if it can't wait."""
    if not _worth_looking(position, plan.turns):
        return plan
    free = position.with_every_word()
    safest = best_plan(free, effort, stopped)
    if not _is_safer(position, safest.turns, plan.turns):
        return plan
    if safest.guess not in position.guesses:
        put_off = best_plan(free, effort, stopped, among=position.guess_indices)
        if not _is_safer(position, safest.turns, put_off.turns):
            safest = put_off
    return replace(improved(plan, safest), proven=False)


def safest_turns(
    position: Position, guess: str, turns: Turns, effort: Effort, stopped: StopSignal
) -> Turns:
    """The `turns` of a given guess, using any word after each hint where that avoids a loss."""
    if not _worth_looking(position, turns):
        return turns
    free = turns_after(position.with_every_word(), guess, effort, stopped)
    hints = position.answers.lexicon.hints(guess, position.candidate_indices)
    for hint in np.unique(hints[turns > position.guesses_left]):
        part = hints == hint
        if _is_safer(position, free, turns, part):
            turns = np.where(part, free, turns)
    return turns


def _worth_looking(position: Position, turns: Turns) -> bool:
    if not position.rules.familiar or position.guesses_left <= 1:
        return False
    return position.remaining <= MOST_CANDIDATES and _is_safer(position, np.ones_like(turns), turns)


def _is_safer(
    position: Position, turns: Turns, other: Turns, part: NDArray[np.bool_] | slice = slice(None)
) -> bool:
    """Whether `turns` loses less than `other`, among the candidates in `part`."""
    answers, indices, left = (
        position.answers,
        position.candidate_indices[part],
        position.guesses_left,
    )
    lost, lost_by_other = turns[part] > left, other[part] > left
    protected, weights = answers.protected[indices], answers.weights[indices]
    if lost[protected].any() != lost_by_other[protected].any():
        return bool(lost_by_other[protected].any())
    return bool(weights[lost_by_other].sum() - weights[lost].sum() >= NOTABLE_RISK * weights.sum())
