"""Long polling that confirms an update only once it is stored."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any

from telegram import Bot
from telegram.error import Conflict, TelegramError

from bot.store.db.errors import DatabaseUnavailableError
from bot.telegram.api.client import token_rejected
from bot.telegram.api.failures import pause_after, worth_logging
from bot.telegram.api.http import CALL_SECONDS
from bot.telegram.api.registration import remove_own_webhook
from bot.telegram.api.wire import UPDATE_KINDS
from bot.telegram.chat_lanes import AFTER_BUG_SECONDS, RETRY_SECONDS
from bot.telegram.incoming.intake import Arrival, Intake

log = logging.getLogger(__name__)

LONG_POLL_SECONDS = 25
CONFIRMING_POLL_SECONDS = 1
IDLE_PAUSE_SECONDS = 0.02
"""After an empty answer, so that a server with no long polling is not asked in a tight loop."""


async def poll(bot: Bot, intake: Intake) -> None:
    """Never returns. Raises `SetupError` if the token is revoked, or another's webhook is set."""
    offset, failures, may_have_webhook = None, 0, True
    while True:
        try:
            if may_have_webhook:
                await remove_own_webhook(bot, intake.database)
                may_have_webhook = False
            updates = await _fetch(bot, offset)
        except DatabaseUnavailableError:  # The queues' workers report that.
            await asyncio.sleep(RETRY_SECONDS)
            continue
        except TelegramError as error:
            may_have_webhook |= isinstance(error, Conflict)
            failures += 1
            _report(error, failures)
            intake.metrics.errors.labels("telegram").inc()
            await asyncio.sleep(pause_after(error, failures))
            continue
        if failures:
            log.info("Telegram is answering again")
        failures = 0
        await _store(intake, [intake.read(update) for update in updates])
        offset = _offset_after(updates)
        if offset is None:
            await asyncio.sleep(IDLE_PAUSE_SECONDS)


async def _fetch(bot: Bot, offset: int | None) -> list[Any]:
    seconds = CONFIRMING_POLL_SECONDS if offset else LONG_POLL_SECONDS
    parameters = {"offset": offset, "timeout": seconds, "allowed_updates": UPDATE_KINDS}
    updates = await bot.do_api_request(
        "getUpdates", parameters, read_timeout=seconds + CALL_SECONDS
    )
    if not isinstance(updates, list):
        raise TelegramError("Invalid server response")
    return updates


def _offset_after(updates: Sequence[Any]) -> int | None:
    """None after an empty batch. Ids may restart lower, and an old offset would skip them."""
    ids = [update.get("update_id") for update in updates if isinstance(update, dict)]
    return next((each + 1 for each in reversed(ids) if isinstance(each, int)), None)


async def _store(intake: Intake, arrivals: Sequence[Arrival]) -> None:
    while intake.is_full:  # noqa: ASYNC110 (it is measured only once a second)
        await asyncio.sleep(RETRY_SECONDS)
    failures = 0
    while True:
        try:
            return await intake.store(arrivals)
        except DatabaseUnavailableError as error:
            failures += 1
            intake.metrics.errors.labels("database").inc()
            if worth_logging(failures):
                log.warning("%s; updates stay with Telegram meanwhile", error)
            await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            log.exception("Could not store updates; they stay with Telegram meanwhile")
            await asyncio.sleep(AFTER_BUG_SECONDS)


def _report(error: TelegramError, failures: int) -> None:
    # The library reports a 404 in the same way as a 401, but that may be a proxy's passing fault.
    if "unauthorized" in str(error.__cause__ or error).lower():
        raise token_rejected() from None
    if worth_logging(failures):
        hint = " Is another copy of the bot running?" if isinstance(error, Conflict) else ""
        log.warning("Could not get updates, and will try again: %s.%s", error, hint)
