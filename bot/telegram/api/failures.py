"""Which of Telegram's errors are worth a retry, and how long to wait before it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

log = logging.getLogger(__name__)
Result = TypeVar("Result")

FIRST_PAUSE_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 10.0


def is_refusal(error: TelegramError) -> bool:
    """Whether the same request would fail again, unlike after a 429, a 5xx or a timeout."""
    too_large = "entity too large" in error.message.lower()
    return too_large or isinstance(error, BadRequest | ChatMigrated | Forbidden)


def pause_after(error: TelegramError, failures: int) -> float:
    """Seconds to wait after so many failures in a row."""
    if isinstance(error, RetryAfter):
        wait = error.retry_after
        return wait.total_seconds() if isinstance(wait, timedelta) else wait
    return min(FIRST_PAUSE_SECONDS * 2.0 ** min(failures - 1, 16), LONGEST_PAUSE_SECONDS)


def worth_logging(failures: int) -> bool:
    """True for the 1st, 2nd, 4th, 8th... failure in a row, so that an outage can't fill a disk."""
    return failures.bit_count() == 1


async def keep_trying(call: Callable[[], Awaitable[Result]], attempts: int | None = None) -> Result:
    """Repeats a call until it succeeds, is refused, or has used its attempts."""
    failures = 0
    while True:
        try:
            return await call()
        except TelegramError as error:
            failures += 1
            if is_refusal(error) or failures == attempts:
                raise
            if attempts is None and worth_logging(failures):
                log.warning("Telegram is not answering, and will be asked again: %s", error)
            await asyncio.sleep(pause_after(error, failures))
