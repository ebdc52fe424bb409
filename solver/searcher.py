"""Chooses the search that a position needs. Numba is imported only when one really does."""

import numpy as np
from numpy.typing import NDArray

from solver.effort import Effort, Resources, everyday
from solver.game import Row
from solver.plan import Plan, obvious_plan
from solver.position import Position


def find_plan(position: Position, exact: Resources | None, effort: Effort | None = None) -> Plan:
    """The bounded search's plan, made exact if there are resources for that."""
    if obvious := obvious_plan(position):
        return obvious
    from solver.bounded import best_plan
    from solver.exact import prove

    plan = best_plan(position, effort or everyday(position))
    return plan if plan.proven or exact is None else prove(position, plan, exact)


def find_plans(position: Position, count: int) -> list[Plan]:
    from solver.bounded import best_plans

    return best_plans(position, everyday(position), count)


def promising_guesses(position: Position, count: int) -> list[str]:
    """The guesses that look best without searching."""
    from solver.bounded import shortlist

    return shortlist(position, count)


def find_turns(position: Position, guess: str, exact: Resources | None) -> NDArray[np.int64]:
    """`Plan.turns` for a given guess."""
    if exact is None:
        from solver.bounded import turns_after

        return turns_after(position, guess, everyday(position))
    turns = {guess: 1}
    for hint in position.split(guess):
        after = position.after(Row(guess, hint))
        if not after.solved:
            turns.update(zip(after.candidates, 1 + find_plan(after, exact).turns, strict=True))
    return np.array([turns[word] for word in position.candidates], dtype=np.int64)
