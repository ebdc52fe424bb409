"""Stopping searches from another thread."""

import threading
from typing import Protocol
from weakref import WeakSet

from solver.errors import StoppedError


class Stoppable(Protocol):
    def stop(self) -> None: ...


class StopSignal:
    """Like `threading.Event`, but it also reaches compiled searches, which can't poll one."""

    def __init__(self) -> None:
        self._is_set = False
        self._searches: WeakSet[Stoppable] = WeakSet()
        self._lock = threading.Lock()

    def set(self) -> None:
        with self._lock:
            self._is_set = True
            for search in self._searches:
                search.stop()

    def check(self) -> None:
        """Raises `StoppedError` once the signal is set."""
        if self._is_set:
            raise StoppedError

    def watch(self, search: Stoppable) -> None:
        """Stop `search` when the signal is set. Raises `StoppedError` if it already is."""
        with self._lock:
            self.check()
            self._searches.add(search)
