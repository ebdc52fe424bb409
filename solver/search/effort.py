"""How hard a bounded search tries. Effort is counted in guesses and never in time, so a position
gets the same advice on every machine and under any load.
"""

import math
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple, Self

from solver.errors import MalformedError
from solver.position import Position
from solver.search.stopping import StopSignal

DEFAULT_MEMORY = 2 * 10**9
MIN_MEMORY = 10**6
MAX_THREADS = 256

Progress = Callable[[int, int], None]
"""Called with the amount done and the total."""


class Effort(NamedTuple):
    """The limits of one search. A unit of fuel is about the work of scoring one pair of words."""

    widths: tuple[int, ...]
    """How many guesses to try at the root and at each ply below; the last number repeats."""
    candidates: int
    """How many possible answers to try at the root besides, for `Advice.best_candidate`."""
    breakers: int = 0
    """How many `family_breakers` to try if the result loses a protected word in hard mode."""
    proof_fuel: int = 0
    """The fuel for trying every guess, which proves the result or finds a better one."""
    rescue_fuel: int = 15_000_000
    """The fuel for trying `RESCUE_WIDTHS` if the result loses a protected word."""
    sample: int = 512
    """A node's guesses are ranked against this many of its heaviest candidates."""
    reach: int | None = None
    """How many guesses to rank, if not all: the heaviest candidates, then the best-known probes."""


RESCUE_WIDTHS = (60, 12, 6, 4)

# By the most candidates for which each applies.
_MID_GAME = {
    100: Effort((12, 4, 2), candidates=4, proof_fuel=2_000_000),
    600: Effort((12, 3, 1), candidates=2, breakers=4),
    1500: Effort((8, 2, 1), candidates=2, breakers=3, rescue_fuel=8_000_000),
    4000: Effort((3, 1), candidates=1, rescue_fuel=5_000_000, sample=256),
    math.inf: Effort((2, 1), candidates=1, rescue_fuel=0, sample=256),
}
# An opener is searched once and then serves every game, so it gets more.
_OPENING = {
    100: _MID_GAME[100],
    4000: Effort((16, 3, 1), candidates=2, breakers=8, rescue_fuel=200_000_000),
    math.inf: Effort((4, 1), candidates=1, breakers=8, rescue_fuel=0, sample=256),
}

# The most letters, over all the candidates, that get the full effort after each number of rows.
# Sensible play stays below these. Poor guesses leave thousands of words row after row, and a
# review searches every row, so there the effort shrinks in proportion.
_LETTERS_BY_ROWS = (40_000, 13_000, 4_000, 1_500, 1_500, 1_500, 300)
_LEAST_REACH = 256

THOROUGH = Effort(
    (40, 8, 3, 2),
    candidates=6,
    breakers=20,
    proof_fuel=50_000_000,
    rescue_fuel=2_000_000_000,
    sample=4096,
)
"""The effort for building a book, which is done only once."""


def everyday(position: Position) -> Effort:
    """The effort for advice that someone is waiting for."""
    if position.rows or position.refused:
        return for_ranking(position)
    return _by_size(_OPENING, position)


def for_forecast_opener(start: Position) -> Effort:
    """The effort for choosing a day's opener. A familiar one takes a quarter of the work to try."""
    return Effort((48 if start.rules.familiar else 12, 3, 1), candidates=1, rescue_fuel=0)


def for_rating(position: Position) -> Effort:
    """The effort for valuing one given guess."""
    effort = everyday(position)
    return effort if position.rows or position.refused else _scaled(effort, position, rows=0)


def for_ranking(position: Position) -> Effort:
    """The effort for comparing several guesses while someone waits, even on an empty board."""
    return _scaled(_by_size(_MID_GAME, position), position, max(len(position.rows), 1))


def _by_size(efforts: Mapping[float, Effort], position: Position) -> Effort:
    effort = next(effort for most, effort in efforts.items() if position.remaining <= most)
    if position.rules.familiar:  # with fewer guesses to rank, fuel goes further
        return effort._replace(rescue_fuel=effort.rescue_fuel // 2)
    return effort


def _scaled(effort: Effort, position: Position, rows: int) -> Effort:
    allowed = _LETTERS_BY_ROWS[min(rows, len(_LETTERS_BY_ROWS) - 1)]
    letters = position.remaining * position.answers.length
    if letters <= allowed or effort.proof_fuel:
        return effort
    return effort._replace(
        reach=max(len(position.answers.words) * allowed // letters, _LEAST_REACH),
        rescue_fuel=effort.rescue_fuel * allowed // letters,
    )


class Resources(NamedTuple):
    """What an exact search may use. None of it changes the result."""

    threads: int
    memory: int
    progress: Progress
    stopped: StopSignal
    checkpoints: Path | None

    @classmethod
    def checked(
        cls,
        threads: int | None = None,
        memory: int = DEFAULT_MEMORY,
        progress: Progress | None = None,
        checkpoints: Path | None = None,
    ) -> Self:
        threads = min(_cores(), MAX_THREADS) if threads is None else threads
        if not 1 <= threads <= MAX_THREADS:
            raise MalformedError(f"A search uses 1 to {MAX_THREADS} threads, not {threads}.")
        if memory < MIN_MEMORY:
            raise MalformedError(f"A search needs at least {MIN_MEMORY:,} bytes of memory.")
        if checkpoints is not None:
            checkpoints.mkdir(parents=True, exist_ok=True)  # fail before the search, not in it
        progress = progress or (lambda done, total: None)
        return cls(threads, memory, progress, StopSignal(), checkpoints)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
