"""How hard a bounded search tries. Effort is counted in guesses and never in time, so a position
gets the same advice on every machine and under any load.
"""

import os
import threading
from collections.abc import Callable
from typing import NamedTuple, Self

from solver.errors import MalformedError

DEFAULT_MEMORY = 2 * 10**9
MIN_MEMORY = 10**6
MAX_THREADS = 256

Progress = Callable[[int, int], None]
"""Is told how much is done, and of how much."""


class Effort(NamedTuple):
    widths: tuple[int, ...]
    """How many guesses to try at the root and at each ply below; the last goes on for ever."""
    candidates: int
    """How many possible answers to try at the root besides, for `Advice.best_candidate`."""
    fuel: int = 0
    """The work to spend on trying to prove the result, or to beat it."""
    sample: int = 1024
    """How many of a node's heaviest candidates its guesses are ranked by."""


# The most candidates for which each effort applies.
_EVERYDAY = (
    (64, Effort((12, 4, 2), candidates=4, fuel=1_000_000)),
    (600, Effort((12, 3, 1), candidates=2)),
    (3000, Effort((6, 2, 1), candidates=1)),
)
_OPENING = Effort((3, 1), candidates=1)

THOROUGH = Effort((40, 8, 3, 2), candidates=6, fuel=50_000_000, sample=4096)
"""For books, which are searched once and read for ever."""


def everyday(remaining: int) -> Effort:
    """The effort for a reply that someone is waiting for."""
    return next((effort for most, effort in _EVERYDAY if remaining <= most), _OPENING)


class Resources(NamedTuple):
    """What an exact search may use. None of it changes the result."""

    threads: int
    memory: int
    progress: Progress
    stopped: threading.Event

    @classmethod
    def checked(
        cls,
        threads: int | None = None,
        memory: int = DEFAULT_MEMORY,
        progress: Progress | None = None,
    ) -> Self:
        threads = min(_cores(), MAX_THREADS) if threads is None else threads
        if not 1 <= threads <= MAX_THREADS:
            raise MalformedError(f"A search uses 1 to {MAX_THREADS} threads, not {threads}.")
        if memory < MIN_MEMORY:
            raise MalformedError(f"A search needs at least {MIN_MEMORY:,} bytes of memory.")
        return cls(threads, memory, progress or (lambda done, total: None), threading.Event())


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
