"""Works through a queue: one entry at a time within a chat, and many chats at once."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable

from bot.store.db.errors import DatabaseUnavailableError
from bot.telegram.api.failures import worth_logging
from bot.telegram.metrics import Metrics
from bot.telegram.tasks import Routine

log = logging.getLogger(__name__)

JOBS_AT_ONCE = 64
"""The same for handling and for sending, or a crowd's replies would pile up."""
SWEEP_SECONDS = 1.0
"""The queue is read at least this often, to pick up work that a dead instance left."""
SLOW_SECONDS = 0.5
"""A job that has run this long makes room for another, so slow chats don't hold up the rest."""
MOST_JOBS = 256
RETRY_SECONDS = 0.5
AFTER_BUG_SECONDS = 10.0
GRACE_SECONDS = 1.0
"""How long jobs under way get to finish, once told to stop."""


class Lanes:
    """The queue itself stays in the database; only the entries being worked on are in memory."""

    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._jobs: dict[int, tuple[asyncio.Task[None], float]] = {}
        self._woken = asyncio.Event()
        self._outages = 0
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
        """If the job finds the database unavailable, its chat is paused and then tried again."""
        task = asyncio.create_task(self._run_job(chat_id, job))
        self._jobs[chat_id] = task, task.get_loop().time()

    async def run(self, refill: Callable[[], Awaitable[None]]) -> None:
        """Calls `refill`, which starts jobs, whenever there may be some to start."""
        try:
            while True:
                self._woken.clear()
                try:
                    await refill()
                except DatabaseUnavailableError as error:
                    self._note_outage(error)
                    await asyncio.sleep(RETRY_SECONDS)
                    continue
                except Exception:
                    log.exception("Could not read a queue; it will be tried again")
                    await asyncio.sleep(AFTER_BUG_SECONDS)
                    continue
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(SLOW_SECONDS if self._jobs else SWEEP_SECONDS):
                        await self._woken.wait()
        finally:
            await self._wind_down()

    async def _run_job(self, chat_id: int, job: Routine) -> None:
        try:
            await job
            self._outages = 0
        except DatabaseUnavailableError as error:
            self._note_outage(error)
            self.paused.add(chat_id, RETRY_SECONDS)
        except Exception:
            log.exception("An entry could not even be set aside; it will be tried again")
            self._metrics.errors.labels("handling").inc()
            self.paused.add(chat_id, AFTER_BUG_SECONDS)
        finally:
            del self._jobs[chat_id]
            self.wake()

    async def _wind_down(self) -> None:
        if tasks := [task for task, _ in self._jobs.values()]:
            await asyncio.wait(tasks, timeout=GRACE_SECONDS)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def _note_outage(self, error: DatabaseUnavailableError) -> None:
        self._outages += 1
        self._metrics.errors.labels("database").inc()
        if worth_logging(self._outages):
            log.warning("%s; trying again", error)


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
