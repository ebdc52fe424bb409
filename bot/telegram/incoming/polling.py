"""Long polling that confirms an update only once it is stored."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

from telegram import Bot
from telegram.error import Conflict, TelegramError

from bot.store.db.database import Database
from bot.telegram.api.http import CALL_SECONDS
from bot.telegram.api.wire import UPDATE_KINDS
from bot.telegram.incoming import webhook
from bot.telegram.incoming.intake import Intake
from bot.telegram.tasks import RETRY_SECONDS, persist

LONG_POLL_SECONDS = 25
CONFIRMING_POLL_SECONDS = 1
IDLE_PAUSE_SECONDS = 0.02
"""After an empty answer, so that a server with no long polling is not asked in a tight loop."""


async def poll(bot: Bot, intake: Intake) -> None:
    """Never returns. Raises `SetupError` if the token is revoked, or another's webhook is set."""
    database, metrics, offset = intake.database, intake.metrics, None
    await persist("Looking for a webhook", partial(webhook.remove_own, bot, database), metrics)
    while True:
        updates = await persist("Polling", partial(_fetch, bot, database, offset), metrics)
        arrivals = [intake.read(update) for update in updates]
        while intake.is_full:  # noqa: ASYNC110 (it is measured only once a second)
            await asyncio.sleep(RETRY_SECONDS)
        await persist("Storing updates", partial(intake.store, arrivals), metrics)
        offset = _offset_after(updates)
        if offset is None:
            await asyncio.sleep(IDLE_PAUSE_SECONDS)


async def _fetch(bot: Bot, database: Database, offset: int | None) -> list[Any]:
    seconds = CONFIRMING_POLL_SECONDS if offset else LONG_POLL_SECONDS
    parameters = {"offset": offset, "timeout": seconds, "allowed_updates": UPDATE_KINDS}
    try:
        updates = await bot.do_api_request(
            "getUpdates", parameters, read_timeout=seconds + CALL_SECONDS
        )
    except Conflict as error:
        await webhook.remove_own(bot, database)
        raise Conflict(f"{error}. Is another copy of the bot running?") from None
    if not isinstance(updates, list):
        raise TelegramError("Invalid server response")
    return updates


def _offset_after(updates: Sequence[Any]) -> int | None:
    """None after an empty batch. Ids may restart lower, and an old offset would skip them."""
    ids = [update.get("update_id") for update in updates if isinstance(update, dict)]
    return next((each + 1 for each in reversed(ids) if isinstance(each, int)), None)
