"""Works through a queue: one entry at a time within a chat, and many chats at once."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

from bot.telegram.monitoring import Metrics
from bot.telegram.tasks import Routine, finish, persist, report_failure

JOBS_AT_ONCE = 64
"""The same for handling and for sending, or a crowd's replies would pile up."""
SWEEP_SECONDS = 1.0
"""The queue is read at least this often, to pick up work that a dead instance left."""
SLOW_SECONDS = 0.5
"""A job that has run this long makes room for another, so slow chats don't hold up the rest."""
MOST_JOBS = 256
GATHER_SECONDS = 0.1
"""In a crowd, the queue is read once for the jobs that end in this time, and not once for each."""
GRACE_SECONDS = 1.0
"""How long jobs under way get to finish, once told to stop."""


class Lanes:
    """The queue itself stays in the database; only the entries being worked on are in memory."""

    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._jobs: dict[int, tuple[asyncio.Task[None], float]] = {}
        self._woken = asyncio.Event()
        self._failures = 0  # Of jobs, in a row.
        self.paused = Pauses(self.wake)

    @property
    def busy(self) -> set[int]:
        return set(self._jobs)

    @property
    def room(self) -> int:
        """How many more jobs may start now."""
        recently = asyncio.get_running_loop().time() - SLOW_SECONDS
        young = sum(started > recently for _, started in self._jobs.values())
        return min(JOBS_AT_ONCE - young, MOST_JOBS - len(self._jobs))

    def wake(self) -> None:
        self._woken.set()

    def start(self, chat_id: int, job: Routine) -> None:
        """If the job fails, its chat is paused and then tried again."""
        task = asyncio.create_task(self._run_job(chat_id, job))
        self._jobs[chat_id] = task, task.get_loop().time()

    async def run(self, refill: Callable[[], Awaitable[None]]) -> None:
        """Calls `refill`, which starts jobs, whenever there may be some to start."""
        try:
            while True:
                self._woken.clear()
                await persist("Reading a queue", refill, self._metrics)
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(SLOW_SECONDS if self._jobs else SWEEP_SECONDS):
                        await self._woken.wait()
                if len(self._jobs) > JOBS_AT_ONCE // 2:
                    await asyncio.sleep(GATHER_SECONDS)
        finally:
            await finish([task for task, _ in self._jobs.values()], GRACE_SECONDS)

    async def _run_job(self, chat_id: int, job: Routine) -> None:
        try:
            await job
            self._failures = 0
        except Exception as error:
            self._failures += 1
            pause = report_failure("A queued job", error, self._failures, self._metrics)
            self.paused.add(chat_id, pause)
        finally:
            del self._jobs[chat_id]
            self.wake()


class Pauses:
    """Chats that are skipped until a timer runs out."""

    def __init__(self, on_end: Callable[[], None]) -> None:
        self._on_end = on_end
        self._timers: dict[int, asyncio.TimerHandle] = {}

    @property
    def chats(self) -> set[int]:
        return set(self._timers)

    def add(self, chat_id: int, seconds: float) -> None:
        if earlier := self._timers.get(chat_id):
            earlier.cancel()
        self._timers[chat_id] = asyncio.get_running_loop().call_later(seconds, self._end, chat_id)

    def _end(self, chat_id: int) -> None:
        del self._timers[chat_id]
        self._on_end()
