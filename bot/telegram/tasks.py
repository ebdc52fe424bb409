"""Helpers that run, stop and repeat asyncio tasks."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from datetime import timedelta
from typing import Any

from bot.errors import SetupError

log = logging.getLogger(__name__)
Routine = Coroutine[Any, Any, object]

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
