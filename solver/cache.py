"""A thread-safe cache that drops its least recently used value."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from cachetools import LRUCache, cached

Value = TypeVar("Value")


class Cache(Generic[Value]):
    """Holds up to `size` values. Unlike `functools.lru_cache`, it can be read without computing."""

    def __init__(self, size: int) -> None:
        self._values = LRUCache[Hashable, Value](size)
        self._turn = threading.Condition()

        @cached(self._values, key=lambda key, _: key, condition=self._turn)
        def get(key: Hashable, compute: Callable[[], Value]) -> Value:
            """Threads that ask for a value while it is being computed wait for it."""
            return compute()

        self.get = get

    def peek(self, key: Hashable) -> Value | None:
        with self._turn:
            return self._values.get(key)
