"""What Telegram's errors mean, which are worth a retry, and how long to wait before it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.host import SetupError

log = logging.getLogger(__name__)
Result = TypeVar("Result")

FIRST_PAUSE_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 10.0

_CHAT_CLOSED = (
    "chat not found",
    "not enough rights to send text",
    "have no rights to send a",
    "have no write access",
)
_TOPIC_UNUSABLE = ("message thread not found", "topic_closed", "topic_deleted")
_NOT_EDITABLE = (
    "message to edit not found",
    "message can't be edited",
    "message media can't be edited",
    "no text in the message",
    "message_id_invalid",
)


def is_refusal(error: TelegramError) -> bool:
    """Whether the same request would fail again, unlike after a 429, a 5xx or a timeout."""
    is_permanent = isinstance(error, BadRequest | ChatMigrated | Forbidden)
    return is_permanent or _says(error, "entity too large")


def is_already_done(refusal: TelegramError) -> bool:
    """Whether the edit or the deletion was refused because it had nothing to change."""
    return _says(refusal, "message is not modified", "message to delete not found")


def closes_chat(refusal: TelegramError) -> bool:
    return isinstance(refusal, Forbidden) or _says(refusal, *_CHAT_CLOSED)


def closes_topic(refusal: TelegramError) -> bool:
    return _says(refusal, *_TOPIC_UNUSABLE)


def is_not_editable(refusal: TelegramError) -> bool:
    return _says(refusal, *_NOT_EDITABLE, *_TOPIC_UNUSABLE)


def is_quote_gone(refusal: TelegramError) -> bool:
    return _says(refusal, "message to be replied not found")


def _says(refusal: TelegramError, *phrases: str) -> bool:
    return any(phrase in refusal.message.lower() for phrase in phrases)


def is_token_revoked(error: Exception) -> bool:
    # The library reports a 404 in the same way as a 401, but that may be a proxy's passing fault.
    cause = str(error.__cause__ or error)
    return isinstance(error, TelegramError) and "unauthorized" in cause.lower()


def token_rejected() -> SetupError:
    return SetupError("Telegram rejected TELEGRAM_BOT_TOKEN: check it with @BotFather")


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
