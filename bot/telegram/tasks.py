"""Helpers that run, stop and repeat asyncio tasks."""

import asyncio
import contextlib
import itertools
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Coroutine
from datetime import timedelta
from typing import Any, TypeVar

from telegram.error import TelegramError

from bot.host import SetupError
from bot.store.db.errors import DatabaseUnavailableError
from bot.telegram.api.errors import is_token_revoked, pause_after, token_rejected, worth_logging
from bot.telegram.monitoring import Metrics

log = logging.getLogger(__name__)
Routine = Coroutine[Any, Any, object]
Result = TypeVar("Result")

RETRY_SECONDS = 0.5
AFTER_BUG_SECONDS = 10.0
RETRY_JOB_AFTER = timedelta(minutes=10)


@contextlib.asynccontextmanager
async def running(*routines: Routine) -> AsyncIterator[None]:
    """Runs routines for the length of the block. If one fails, so does the block."""
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(routine) for routine in routines]
            yield
            for task in tasks:
                task.cancel()
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


async def until(event: asyncio.Event, routine: Routine) -> None:
    """Runs a routine to its end, unless the event is set first."""
    work, waiting = asyncio.create_task(routine), asyncio.create_task(event.wait())
    try:
        await asyncio.wait([work, waiting], return_when=asyncio.FIRST_COMPLETED)
    finally:
        work.cancel()
        waiting.cancel()
        await asyncio.wait([work, waiting])
    if not work.cancelled():
        work.result()


async def finish(tasks: Collection[asyncio.Task[None]], seconds: float) -> None:
    """Gives tasks so long to end, and then cancels them."""
    if tasks := list(tasks):
        await asyncio.wait(tasks, timeout=seconds)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def persist(name: str, call: Callable[[], Awaitable[Result]], metrics: Metrics) -> Result:
    """Repeats a call until it succeeds. Only a `SetupError`, which the host must mend, ends it."""
    for failures in itertools.count():
        try:
            result = await call()
            break
        except Exception as error:
            if type(error) is SetupError:
                raise
            if is_token_revoked(error):
                raise token_rejected() from None
            await asyncio.sleep(report_failure(name, error, failures + 1, metrics))
    if failures:
        log.info("%s works again", name)
    return result


def report_failure(name: str, error: Exception, failures: int, metrics: Metrics) -> float:
    """Logs and counts one of so many failures in a row, and returns the seconds to wait."""
    if isinstance(error, TelegramError):
        kind, pause = "telegram", pause_after(error, failures)
    elif isinstance(error, DatabaseUnavailableError):
        kind, pause = "database", RETRY_SECONDS
    else:
        kind, pause = "handling", AFTER_BUG_SECONDS
    metrics.errors.labels(kind).inc()
    if kind == "handling":
        log.error("%s failed, and will be tried again", name, exc_info=error)
    elif worth_logging(failures):
        log.warning("%s failed, and will be tried again: %s", name, error)
    return pause


async def repeat(name: str, job: Callable[[], Awaitable[object]], every: timedelta) -> None:
    """Runs a job at once and then at intervals, even if it fails."""
    while True:
        pause = min(every, RETRY_JOB_AFTER)
        try:
            await job()
            pause = every
        except SetupError as error:
            log.warning("%s failed: %s", name, error)
        except Exception:
            log.exception("%s failed", name)
        await asyncio.sleep(pause.total_seconds())
