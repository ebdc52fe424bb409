"""The threads and processes that do what would hold up the event loop."""

import asyncio
import contextvars
import itertools
import os
import sys
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ParamSpec, TypeVar, TypeVarTuple

from cachetools import LRUCache

from bot.reading.reasons import Unreadable
from bot.reading.results import Problem
from bot.services.refusal import Refusal
from bot.services.sandbox import Limits, OverLimitError, Sandbox

Result = TypeVar("Result")
Parameters = ParamSpec("Parameters")
Arguments = TypeVarTuple("Arguments")

SEARCHES_AT_ONCE = 2 if (os.cpu_count() or 1) > 2 else 1
"""A core is left for everyone else's replies."""
SEARCHES_KEPT = 256
NICENESS = 5
"""Against a busy thread, a search gets a quarter of a core. At 10 it would get a tenth."""
PICTURE_LIMITS = Limits(cpu_seconds=2, megabytes=512)
"""Eight boards take under a second, and the largest picture under 200 MB."""
EXPORT_LIMITS = Limits(cpu_seconds=20, megabytes=512)
"""20 MB of chatter takes about 6 seconds, and of nothing but results about 8."""

# The second starts only while the first is busy, so that nobody waits for one person's pictures.
_PICTURE_SANDBOXES = Sandbox(PICTURE_LIMITS, stays_warm=True), Sandbox(PICTURE_LIMITS)
_EXPORT_SANDBOX = Sandbox(EXPORT_LIMITS)


class Workers:
    """Each kind of work has threads of its own, so cheap work never waits for costly work.

    In `advise`, `search` and `read_screenshot`, equal calls share one job: its arguments must be
    hashable, and its result must depend on them alone. A thread sees its caller's context
    variables. A file is read in another process, so the function and its data must be picklable.
    """

    def __init__(self) -> None:
        self._quick = ThreadPoolExecutor(4, "quick")
        self._advice = _Queue("advice", threads=4)
        self._searches = _Queue("search", SEARCHES_AT_ONCE, _lower_priority, kept=SEARCHES_KEPT)
        self._screenshots = _ScreenshotQueue()
        self.big_file = asyncio.Lock()
        """Held while an export is fetched and read, so that only one is in memory."""

    async def run(
        self,
        function: Callable[Parameters, Result],
        *args: Parameters.args,
        **kwargs: Parameters.kwargs,
    ) -> Result:
        """For work that is always short, such as drawing a picture."""
        call = partial(contextvars.copy_context().run, partial(function, *args, **kwargs))
        return await asyncio.get_running_loop().run_in_executor(self._quick, call)

    async def advise(
        self, person_id: int, function: Callable[[*Arguments], Result], *args: *Arguments
    ) -> Result:
        """For one search of a board that has rows."""
        return await self._advice.ask(person_id, function, *args)

    async def search(
        self, person_id: int, function: Callable[[*Arguments], Result], *args: *Arguments
    ) -> Result:
        """For what may take seconds, such as a review. A recent result comes back at once."""
        return await self._searches.ask(person_id, function, *args)

    async def read_screenshot(
        self, person_id: int, function: Callable[[*Arguments], Result], *args: *Arguments
    ) -> Result:
        """Raises `Refusal` past `PICTURE_LIMITS`."""
        try:
            return await self._screenshots.ask(person_id, function, *args)
        except OverLimitError:
            raise Refusal(Problem(Unreadable.COSTLY_PICTURE)) from None

    async def read_export(
        self, function: Callable[[*Arguments], Result], *args: *Arguments
    ) -> Result:
        """For whoever holds `big_file`. Raises `Refusal` past `EXPORT_LIMITS`."""
        try:
            return await _EXPORT_SANDBOX.run(partial(function, *args))
        except OverLimitError:
            raise Refusal(Problem(Unreadable.COSTLY_EXPORT)) from None


@dataclass(slots=True)
class _Job:
    call: Callable[[], Any]
    context: contextvars.Context = field(default_factory=contextvars.copy_context)
    askers: dict[asyncio.Future[Any], int] = field(default_factory=dict)
    """Each caller's future, and the id of the person behind it."""
    task: asyncio.Task[None] | None = None
    """Outlives callers that give up, since its thread can't be interrupted."""

    @property
    def awaited(self) -> list[asyncio.Future[Any]]:
        return [answer for answer in self.askers if not answer.cancelled()]


class _Queue:
    """People take turns: a free thread goes to whoever has gone longest without one."""

    def __init__(
        self, name: str, threads: int, set_up: Callable[[], None] | None = None, kept: int = 0
    ) -> None:
        self._pool = ThreadPoolExecutor(threads, name, set_up)
        self._threads = threads
        self._waiting: dict[Hashable, _Job] = {}
        self._running: dict[Hashable, _Job] = {}
        self._results = LRUCache[Hashable, Any](kept)
        self._last_turns: dict[int, int] = {}
        self._turns = itertools.count(1)

    async def ask(
        self, person_id: int, function: Callable[[*Arguments], Result], *args: *Arguments
    ) -> Result:
        key = function, args
        if key in self._results:
            result: Result = self._results[key]
            return result
        job = self._running.get(key) or self._waiting.setdefault(
            key, _Job(partial(function, *args))
        )
        answer: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        job.askers[answer] = person_id
        self._start_next()
        try:
            return await answer
        finally:
            del job.askers[answer]
            if not job.askers and self._waiting.get(key) is job:  # everyone gave up on it
                del self._waiting[key]

    def _start_next(self) -> None:
        ready = [(key, job) for key, job in self._waiting.items() if self._may_start(job)]
        if not ready:
            return
        key, job = min(ready, key=lambda item: self._last_turn(item[1]))
        self._running[key] = self._waiting.pop(key)
        self._last_turns |= dict.fromkeys(job.askers.values(), next(self._turns))
        job.task = asyncio.create_task(self._run(key, job))

    def _may_start(self, job: _Job) -> bool:
        return len(self._running) < self._threads

    async def _perform(self, job: _Job) -> object:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._pool, job.context.run, job.call)

    def _last_turn(self, job: _Job) -> int:
        return min(self._last_turns.get(person_id, 0) for person_id in job.askers.values())

    async def _run(self, key: Hashable, job: _Job) -> None:
        try:
            result = await self._perform(job)
        except Exception as error:
            for answer in job.awaited:
                answer.set_exception(error)
        else:
            for answer in job.awaited:
                answer.set_result(result)
            if self._results.maxsize:
                self._results[key] = result
        del self._running[key]
        self._start_next()
        if not self._running:
            self._last_turns.clear()


class _ScreenshotQueue(_Queue):
    """Each job runs in a sandbox, and no person takes more than one of those."""

    def __init__(self) -> None:
        super().__init__("screenshot", threads=len(_PICTURE_SANDBOXES))
        self._busy: set[Sandbox] = set()

    def _may_start(self, job: _Job) -> bool:
        served = {person for each in self._running.values() for person in each.askers.values()}
        return super()._may_start(job) and not served.issuperset(job.askers.values())

    async def _perform(self, job: _Job) -> object:
        sandbox = next(each for each in _PICTURE_SANDBOXES if each not in self._busy)
        self._busy.add(sandbox)
        try:
            return await sandbox.run(job.call)
        finally:
            self._busy.remove(sandbox)


def _lower_priority() -> None:
    """Let other replies have the processor first. Threads started from this one inherit that."""
    if sys.platform == "linux":  # elsewhere it would apply to the whole process
        with suppress(OSError):
            os.nice(NICENESS)
