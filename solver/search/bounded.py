"""The everyday search: a few promising guesses at each ply, and a proof if that is quick."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from solver.position import Position
from solver.search.effort import RESCUE_WIDTHS, Effort
from solver.search.families import family_breakers
from solver.search.kernels.transpositions import new_table
from solver.search.plan import Plan, loses_protected
from solver.search.probes import all_probes, needed_probes
from solver.search.root import EVERY_GUESS, Root
from solver.search.stopping import StopSignal

ROW_BYTES = 12 << 20
ENTRIES_PER_CANDIDATE = 128
MAX_ENTRIES = 1 << 17
THIN_PROBES_ABOVE = 400  # with fewer candidates, thinning takes longer than it saves


def best_plan(
    position: Position, effort: Effort, stopped: StopSignal, among: NDArray[np.int32] | None = None
) -> Plan:
    """The best guess within `effort`, from all the guesses or from those in `among`.

    Candidates go first, so that they win ties. If the result loses a protected word the search
    looks further, and last it tries for a proof. Each pass need only beat the one before.
    """
    root = _root(position, effort, stopped)
    if among is not None:
        root.keep_to(among)
    moves, candidates = root.ranked()
    plan = root.best_of(candidates[: effort.candidates])
    assert plan is not None  # there is no limit
    plan = improved(plan, root.best_of(moves, plan.cost))
    if loses_protected(position, plan.turns):
        if position.rules.hard and effort.breakers and among is None:
            breakers = root.moves_for(family_breakers(position, effort.breakers))
            plan = improved(plan, root.best_of(breakers, plan.cost))
        if effort.rescue_fuel:
            root.begin(_table(position), RESCUE_WIDTHS, effort.sample, effort.rescue_fuel)
            plan = _beat(root, plan)
    if effort.proof_fuel:
        root.begin(_table(position), EVERY_GUESS, position.remaining, effort.proof_fuel)
        plan = _beat(root, plan)
        plan = replace(plan, proven=not root.out_of_fuel)
    return plan


def _beat(root: Root, plan: Plan) -> Plan:
    moves, _ = root.ranked(plan.cost)
    return improved(plan, root.best_of(moves, plan.cost))


def improved(plan: Plan, better: Plan | None) -> Plan:
    """`better`, or else `plan`. If `better` can't win at once, it keeps `plan.best_candidate`."""
    if better is None:
        return plan
    can_win = bool(np.any(better.turns == 1))
    return better if can_win else replace(better, best_candidate=plan.best_candidate)


def best_plans(position: Position, effort: Effort, count: int, stopped: StopSignal) -> list[Plan]:
    """Up to `count` of the guesses tried, best first, without any that tells nothing."""
    widths = (max(effort.widths[0], count), *effort.widths[1:])
    every_word = effort.reach and len(position.answers.words)
    root = _root(position, effort._replace(widths=widths, reach=every_word), stopped)
    moves, candidates = root.ranked()
    if effort.reach:  # which then limits only the guesses that follow these
        root = _root(position, effort, stopped)
    tried = dict.fromkeys([*candidates[: effort.candidates], *moves[: widths[0]]])
    plans = (root.follow(move) for move in tried)
    useful = (plan for plan in plans if len(position.split(plan.guess)) > 1 or 1 in plan.turns)
    return sorted(useful, key=lambda plan: (plan.cost, plan.turns.min()))[:count]


def shortlist(position: Position, count: int) -> list[str]:
    """The top-ranked guesses, unsearched. In hard mode up to half are `family_breakers`."""
    root = _root(position, Effort((count,), candidates=0, sample=position.remaining), StopSignal())
    breakers = family_breakers(position, count // 2 if position.rules.hard else 0)
    moves = dict.fromkeys([*root.moves_for(breakers), *root.ranked()[0]])
    return [root.spell(move) for move in list(moves)[:count]]


def promising_candidate(position: Position, effort: Effort) -> str:
    root = _root(position, effort, StopSignal())
    return root.spell(root.ranked()[1][0])


def turns_after(
    position: Position, guess: str, effort: Effort, stopped: StopSignal
) -> NDArray[np.int64]:
    """`Plan.turns` for any word of the right length, as `best_plan` would value it."""
    root = _root(position, effort, stopped, guess)
    return root.follow(root.extra_move()).turns


def _root(
    position: Position, effort: Effort, stopped: StopSignal, extra: str | None = None
) -> Root:
    is_large = position.remaining > THIN_PROBES_ABOVE
    worth_thinning = is_large and not effort.proof_fuel and not effort.reach
    probes = needed_probes(position) if worth_thinning else all_probes(position)
    root = Root(position, probes, ROW_BYTES, stopped, extra, effort.reach)
    root.begin(_table(position), effort.widths, effort.sample)
    return root


def _table(position: Position) -> NDArray[np.int64]:
    return new_table(min(position.remaining * ENTRIES_PER_CANDIDATE, MAX_ENTRIES))
