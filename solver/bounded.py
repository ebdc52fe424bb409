"""The everyday search: a few promising guesses at each ply, and a proof where one comes cheap."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from solver.effort import RESCUE_WIDTHS, Effort
from solver.kernels.table import new_table
from solver.plan import PROHIBITIVE, Plan
from solver.position import Position
from solver.probes import all_probes, needed_probes
from solver.root import EVERY_GUESS, Root

ROW_BYTES = 16 << 20
ENTRIES_PER_CANDIDATE = 128
MAX_ENTRIES = 1 << 17
THIN_PROBES_ABOVE = 400  # with fewer candidates, thinning takes longer than it saves


def best_plan(position: Position, effort: Effort) -> Plan:
    """The best guess within `effort`. Of equals, one that can be the answer."""
    root = _root(position, effort)
    moves, candidates = root.ranked()
    plan = root.best_of(candidates[: effort.candidates])
    assert plan is not None  # there is no limit
    plan = improved(plan, root.best_of(moves, plan.cost))

    def retry(plan: Plan, widths: tuple[int, ...], fuel: int) -> Plan:
        root.begin(_table(position), widths, effort.sample, fuel)
        moves, _ = root.ranked(plan.cost)
        return improved(plan, root.best_of(moves, plan.cost))

    if plan.cost >= PROHIBITIVE and effort.rescue_fuel:
        plan = retry(plan, RESCUE_WIDTHS, effort.rescue_fuel)
    if effort.proof_fuel:
        plan = retry(plan, EVERY_GUESS, effort.proof_fuel)
        plan = replace(plan, proven=not root.out_of_fuel)
    return plan


def improved(plan: Plan, better: Plan | None) -> Plan:
    """`better` if there is one, keeping the best candidate of `plan` if it only tests letters."""
    if better is None:
        return plan
    can_win = bool(np.any(better.turns == 1))
    return better if can_win else replace(better, best_candidate=plan.best_candidate)


def best_plans(position: Position, effort: Effort, count: int) -> list[Plan]:
    """The best `count` guesses that the search looks at, or all that tell anything; best first."""
    widths = (max(effort.widths[0], count), *effort.widths[1:])
    root = _root(position, effort._replace(widths=widths))
    moves, candidates = root.ranked()
    tried = dict.fromkeys([*candidates[: effort.candidates], *moves[: widths[0]]])
    plans = (root.follow(move) for move in tried)
    useful = (plan for plan in plans if len(position.split(plan.guess)) > 1 or 1 in plan.turns)
    return sorted(useful, key=lambda plan: (plan.cost, plan.turns.min()))[:count]


def shortlist(position: Position, count: int) -> list[str]:
    root = _root(position, Effort((count,), candidates=0, sample=position.remaining))
    return [root.spell(move) for move in root.ranked()[0][:count]]


def turns_after(position: Position, guess: str, effort: Effort) -> NDArray[np.int64]:
    """`Plan.turns` for any word of the right length, as `best_plan` would value it."""
    root = _root(position, effort, guess)
    return root.follow(root.extra_move()).turns


def _root(position: Position, effort: Effort, extra: str | None = None) -> Root:
    worth_thinning = position.remaining > THIN_PROBES_ABOVE and not effort.proof_fuel
    probes = needed_probes(position) if worth_thinning else all_probes(position)
    root = Root(position, probes, ROW_BYTES, extra)
    root.begin(_table(position), effort.widths, effort.sample)
    return root


def _table(position: Position) -> NDArray[np.int64]:
    return new_table(min(position.remaining * ENTRIES_PER_CANDIDATE, MAX_ENTRIES))
