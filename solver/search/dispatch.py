"""Runs the right search for a position, and imports Numba only if a search is needed."""

import gc
import logging
import subprocess
import sys
from contextlib import nullcontext, suppress
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from solver.advice import Advice
from solver.answers.answer_set import AnswerSet
from solver.boards import Boards
from solver.game import Row
from solver.position import Position
from solver.search.effort import (
    Effort,
    Resources,
    everyday,
    for_forecast_opener,
    for_ranking,
    for_rating,
)
from solver.search.plan import Plan, obvious_plan
from solver.search.several.dispatch import find_advice
from solver.search.stopping import StopSignal

OPENER_SHARE = 0.99
"""`find_opener` leaves out the longest odds, which are most of the words and of the work."""


def load_search() -> None:
    """Load the compiled search, once a child process has compiled it if need be."""
    if compiler := start_compiling():
        compiler.wait()
    _first_search()


def start_compiling() -> subprocess.Popen[bytes] | None:
    """The child process that compiles the search, unless that has been done.

    The compiler leaves over 100 MB behind, which a server would carry for the rest of its life.
    """
    from solver.search.kernels.jit import awaits_compiling

    if awaits_compiling("search_root") or awaits_compiling("play_out"):
        logging.getLogger("solver").info("Compiling the search. This is done only once.")
        program = f"from {__name__} import _compile; _compile()"
        with suppress(OSError):  # however it fails, this process can still compile for itself
            return subprocess.Popen(
                [sys.executable, "-P", "-c", program],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
    return None


def _compile() -> None:
    """Waits for any other compiler, such as the one that `make` starts while it installs."""
    from filelock import FileLock

    from solver.search.kernels.jit import cache_folder

    gc.set_threshold(100_000)  # Numba makes millions of objects, and most of them stay.
    folder = cache_folder()
    with FileLock(folder / "compiling.lock") if folder else nullcontext():
        _first_search()


def _first_search() -> None:
    answers = AnswerSet.from_words(["cat"])
    find_plans(Position(answers), 1, StopSignal())
    find_advice(Boards.start(answers, 2), "cat", StopSignal())


def find_plan(
    position: Position, exact: Resources | None, stopped: StopSignal, effort: Effort | None = None
) -> Plan:
    """The bounded search's plan, or the proven best plan if `exact` is given."""
    if obvious := obvious_plan(position):
        return obvious
    from solver.search.bounded import best_plan
    from solver.search.exact import prove
    from solver.search.last_resort import safest_plan

    effort = effort or everyday(position)
    plan = best_plan(position, effort, stopped)
    if exact and not plan.proven:
        plan = prove(position, plan, exact)
    return safest_plan(position, plan, effort, stopped)


def find_opener(start: Position, stopped: StopSignal) -> str:
    """The cheapest first guess under a forecast's weights."""
    from solver.search.bounded import best_plan

    likeliest = replace(start, answers=start.answers.likeliest(OPENER_SHARE))
    return best_plan(likeliest, for_forecast_opener(start), stopped).guess


def find_plans(position: Position, count: int, stopped: StopSignal) -> list[Plan]:
    from solver.search.bounded import best_plans

    return best_plans(position, for_ranking(position), count, stopped)


def promising_guesses(position: Position, count: int) -> list[str]:
    """The guesses that rank highest before any search."""
    from solver.search.bounded import shortlist

    return shortlist(position, count)


def advice_for(position: Position, guess: str, expected: float) -> Advice:
    """Advice to play a guess that was given, not searched for."""
    best_candidate = guess
    if guess not in position.candidates:
        from solver.search.bounded import promising_candidate

        best_candidate = promising_candidate(position, everyday(position))
    return Advice(guess, position.remaining, expected, False, best_candidate)


def find_turns(
    position: Position,
    guess: str,
    exact: Resources | None,
    stopped: StopSignal,
    effort: Effort | None = None,
) -> NDArray[np.int64]:
    """`Plan.turns` for a given guess."""
    if exact is None:
        from solver.search.bounded import turns_after
        from solver.search.last_resort import safest_turns

        effort = effort or for_rating(position)
        found = turns_after(position, guess, effort, stopped)
        return safest_turns(position, guess, found, effort, stopped)
    turns = {guess: 1}
    for hint in position.split(guess):
        after = position.after(Row(guess, hint))
        if not after.solved:
            turns.update(
                zip(after.candidates, 1 + find_plan(after, exact, stopped).turns, strict=True)
            )
    return np.array([turns[word] for word in position.candidates], dtype=np.int64)
