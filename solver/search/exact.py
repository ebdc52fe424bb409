"""The exact search: threads share the guesses, and check each against the best so far."""

import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import FIRST_EXCEPTION, Future, ThreadPoolExecutor, wait
from dataclasses import replace

import numpy as np

from solver.position import Position
from solver.search.checkpoints import Checkpoint, Guesses, Settled
from solver.search.effort import Resources
from solver.search.kernels.transpositions import ENTRY_BYTES, new_table
from solver.search.plan import Plan
from solver.search.probes import Indices, all_probes, letter_order, needed_probes
from solver.search.root import EVERY_GUESS, Root

ROW_BYTES = 64 << 20  # for each thread
ENTRIES_PER_PAIR = 32  # the table grows with the square of the candidates, up to the memory bound
MAX_CHUNK = 32
POLL_SECONDS = 0.1

_Result = Future[tuple[Guesses, Plan | None]]
"""A chunk of guesses, and their best plan if it beat the limit."""


def prove(position: Position, plan: Plan, resources: Resources) -> Plan:
    """The best plan, which is `plan` unless a guess beats it.

    Starting from a good plan, nearly all the work is refuting guesses, which shares out well.
    Neither threads nor resuming from a checkpoint change the result.
    """
    entries = min(position.remaining**2 * ENTRIES_PER_PAIR, resources.memory // ENTRY_BYTES)
    table = new_table(entries)
    # A finer split is never dearer, unless the last guess is forced onto a word of little worth.
    all_protected = position.answers.protected[position.candidate_indices].all()
    probes = needed_probes(position) if all_protected else all_probes(position)

    def new_root(order: Indices | None = None) -> Root:
        root = Root(position, probes, ROW_BYTES, resources.stopped, order=order)
        root.begin(table, EVERY_GUESS, position.remaining)
        return root

    guesses = _ranked(new_root(), plan)
    if not len(guesses):
        return replace(plan, proven=True)
    checkpoint = Checkpoint(position, resources.checkpoints)
    work = _Work(guesses, checkpoint.load(plan))
    order = letter_order(position)
    roots = [new_root(order) for _ in range(min(resources.threads, len(guesses)))]
    with ThreadPoolExecutor(len(roots)) as pool:
        try:
            running = {pool.submit(work.share, root) for root in roots}
            while running:  # polled, because Ctrl-C can't break into a wait on every platform
                finished, running = wait(running, POLL_SECONDS, FIRST_EXCEPTION)
                for future in finished:
                    future.result()
                checkpoint.save_if_due(work.settled)
                resources.progress(work.done, len(guesses))
        finally:
            settled = work.settled  # first, because a stopped root seems to refute its guesses
            for root in roots:
                root.stop()
            checkpoint.close(settled)
    return replace(settled.best, proven=True)


def _ranked(root: Root, plan: Plan) -> Guesses:
    return root.words_of(root.ranked(plan.cost)[0])


class _Work:
    """The root's guesses, handed out in order. Of equally good guesses the earliest wins."""

    def __init__(self, guesses: Guesses, settled: Settled) -> None:
        self.settled = settled
        """It takes in the chunks in order, so that it holds what one thread would have found."""
        left = guesses[~np.isin(guesses, settled.guesses)]
        self.done = len(guesses) - len(left)
        self._limit = settled.best.cost
        self._chunks = _chunks(left, self.done)
        self._handed_out: deque[_Result] = deque()
        self._lock = threading.Lock()

    def share(self, root: Root) -> None:
        while True:
            with self._lock:  # together, so that the limit comes from earlier guesses alone
                chunk, limit = next(self._chunks, None), self._limit
                if chunk is None:
                    return
                self._handed_out.append(result := _Result())
            better = root.best_of(root.moves_for(chunk), limit)
            with self._lock:
                result.set_result((chunk, better))
                self.done += len(chunk)
                if better is not None:
                    self._limit = min(self._limit, better.cost)
                while self._handed_out and self._handed_out[0].done():
                    self.settled = self.settled.including(*self._handed_out.popleft().result())


def _chunks(guesses: Guesses, done: int) -> Iterator[Guesses]:
    """Single guesses at first, since the most promising take longest to refute."""
    start = 0
    while start < len(guesses):
        size = min(1 + (done + start) // MAX_CHUNK, MAX_CHUNK)
        yield guesses[start : start + size]
        start += size
