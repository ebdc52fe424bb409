"""The exact search: threads share the guesses, and check each against the best so far."""

import threading
from collections.abc import Iterator
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from dataclasses import replace

from solver.position import Position
from solver.search.bounded import improved
from solver.search.effort import Resources
from solver.search.kernels.state import Array
from solver.search.kernels.transpositions import ENTRY_BYTES, new_table
from solver.search.plan import Plan
from solver.search.probes import Indices, all_probes, needed_probes
from solver.search.root import EVERY_GUESS, Moves, Root
from solver.search.stopping import StopSignal

ROW_BYTES = 32 << 20  # for each thread
ENTRIES_PER_PAIR = 32  # the table grows with the square of the candidates, up to the memory bound
MAX_CHUNK = 32
POLL_SECONDS = 0.1


def prove(position: Position, plan: Plan, resources: Resources) -> Plan:
    """The best plan, which is `plan` unless a guess beats it. Threads don't change the result.

    Starting from a good plan, nearly all the work is refuting guesses, which shares out well.
    """
    entries = min(position.remaining**2 * ENTRIES_PER_PAIR, resources.memory // ENTRY_BYTES)
    table = new_table(entries)
    # A finer split is never dearer, unless the last guess is forced onto a word of little worth.
    all_protected = position.answers.protected[position.candidate_indices].all()
    probes = needed_probes(position) if all_protected else all_probes(position)
    roots = [_root(position, probes, table, resources.stopped)]
    moves, _ = roots[0].ranked(plan.cost)
    roots += [
        _root(position, probes, table, resources.stopped)
        for _ in range(min(resources.threads, len(moves)) - 1)
    ]
    work = _Work(moves, plan)
    with ThreadPoolExecutor(len(roots)) as pool:
        try:
            running = {pool.submit(work.share, root) for root in roots}
            while running:  # polled, because Ctrl-C can't break into a wait on every platform
                finished, running = wait(running, POLL_SECONDS, FIRST_EXCEPTION)
                for future in finished:
                    future.result()
                resources.progress(work.done, len(moves))
        finally:
            for root in roots:
                root.stop()
    return replace(work.best, proven=True)


def _root(position: Position, probes: Indices, table: Array, stopped: StopSignal) -> Root:
    root = Root(position, probes, ROW_BYTES, stopped)
    root.begin(table, EVERY_GUESS, position.remaining)
    return root


class _Work:
    """The root's guesses, handed out in order. Of equally good guesses the earliest wins."""

    def __init__(self, moves: Moves, plan: Plan) -> None:
        self.done = 0
        self._first = plan
        self._found: list[tuple[int, int, Plan]] = []
        self._chunks = _chunks(moves)
        self._lock = threading.Lock()

    @property
    def best(self) -> Plan:
        return improved(self._first, min(self._found)[-1] if self._found else None)

    def share(self, root: Root) -> None:
        while True:
            with self._lock:  # together, so that the limit comes from earlier guesses alone
                chunk, limit = next(self._chunks, None), self.best.cost
            if chunk is None:
                return
            start, moves = chunk
            better = root.best_of(moves, limit)
            with self._lock:
                self.done += len(moves)
                if better is not None:
                    self._found.append((better.cost, start, better))


def _chunks(moves: Moves) -> Iterator[tuple[int, Moves]]:
    """Single guesses at first, since the most promising take longest to refute."""
    start = 0
    while start < len(moves):
        size = min(1 + start // MAX_CHUNK, MAX_CHUNK)
        yield start, moves[start : start + size]
        start += size
