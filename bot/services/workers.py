"""The threads and processes that do what would hold up the event loop."""

import asyncio
import contextvars
import itertools
import os
import sys
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ParamSpec, Protocol, TypeVar, TypeVarTuple, cast

from cachetools import LRUCache

from bot.reading.reasons import Problem, Unreadable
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
        self._quick = _threads("quick", 4)
        self._advice = _Queue([_threads("advice", 4)] * 4)
        searcher = _threads("search", SEARCHES_AT_ONCE, _lower_priority)
        self._searches = _Queue([searcher] * SEARCHES_AT_ONCE, kept=SEARCHES_KEPT)
        self._screenshots = _Queue([each.run for each in _PICTURE_SANDBOXES], one_each=True)
        self.big_file = asyncio.Lock()
        """Held while an export is fetched and read, so that only one is in memory."""

    async def run(
        self,
        function: Callable[Parameters, Result],
        *args: Parameters.args,
        **kwargs: Parameters.kwargs,
    ) -> Result:
        """For work that is always short, such as drawing a picture."""
        return await self._quick(partial(function, *args, **kwargs))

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


class _Runner(Protocol):
    def __call__(self, call: Callable[[], Result], /) -> Awaitable[Result]: ...


def _threads(name: str, count: int, set_up: Callable[[], None] | None = None) -> _Runner:
    pool = ThreadPoolExecutor(count, name, set_up)
    return lambda call: asyncio.wrap_future(pool.submit(contextvars.copy_context().run, call))


@dataclass(slots=True)
class _Job:
    call: Callable[[], Any]
    context: contextvars.Context = field(default_factory=contextvars.copy_context)
    askers: dict[asyncio.Future[Any], int] = field(default_factory=dict)
    """Each caller's future, and the id of the person behind it."""
    task: asyncio.Task[None] | None = None
    """Outlives callers that give up, since its thread can't be interrupted."""


class _Queue:
    """People take turns: a free runner goes to whoever has gone longest without one."""

    def __init__(self, runners: list[_Runner], *, kept: int = 0, one_each: bool = False) -> None:
        """The last results are `kept`. With `one_each`, no person takes two runners at once."""
        self._runners, self._one_each = runners, one_each
        self._free = set(range(len(runners)))
        self._waiting: dict[Hashable, _Job] = {}
        self._running: dict[Hashable, _Job] = {}
        self._results: LRUCache[Hashable, Any] = LRUCache(kept)
        self._last_turns: dict[int, int] = {}
        self._turns = itertools.count(1)

    async def ask(
        self, person_id: int, function: Callable[[*Arguments], Result], *args: *Arguments
    ) -> Result:
        key = function, args
        if key in self._results:
            return cast(Result, self._results[key])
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
        if not (ready and self._free):
            return
        key, job = min(ready, key=lambda item: self._last_turn(item[1]))
        self._running[key] = self._waiting.pop(key)
        self._last_turns |= dict.fromkeys(job.askers.values(), next(self._turns))
        self._free.remove(runner := min(self._free))  # The first sandbox is the warm one.
        job.task = asyncio.create_task(self._run(key, job, runner), context=job.context)

    def _may_start(self, job: _Job) -> bool:
        served = {person for each in self._running.values() for person in each.askers.values()}
        return not (self._one_each and served.issuperset(job.askers.values()))

    def _last_turn(self, job: _Job) -> int:
        return min(self._last_turns.get(person_id, 0) for person_id in job.askers.values())

    async def _run(self, key: Hashable, job: _Job, runner: int) -> None:
        try:
            result = await self._runners[runner](job.call)
        except Exception as error:
            for answer in itertools.filterfalse(asyncio.Future.cancelled, job.askers):
                answer.set_exception(error)
        else:
            for answer in itertools.filterfalse(asyncio.Future.cancelled, job.askers):
                answer.set_result(result)
            if self._results.maxsize:
                self._results[key] = result
        del self._running[key]
        self._free.add(runner)
        self._start_next()
        if not self._running:
            self._last_turns.clear()


def _lower_priority() -> None:
    """Let other replies have the processor first. Threads started from this one inherit that."""
    if sys.platform == "linux":  # elsewhere it would apply to the whole process
        with suppress(OSError):
            os.nice(NICENESS)
