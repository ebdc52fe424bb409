"""Answers presses. An answer expires in seconds, so it is never stored and never waited for."""

import asyncio
import logging

from telegram import Bot
from telegram.error import TelegramError

from bot.chat.replies import Toast
from bot.lru import Recent
from bot.telegram.api.failures import keep_trying

log = logging.getLogger(__name__)

EXPIRY_SECONDS = 15
MOST_UNDER_WAY = 500
MOST_REMEMBERED = 5000


class Presses:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._under_way: set[asyncio.Task[None]] = set()
        self._answered = Recent[str, None](MOST_REMEMBERED)

    def answer(self, press_id: str, toast: Toast | None = None) -> None:
        """Stops the button's spinner. Only the first answer to a press counts."""
        if press_id in self._answered or len(self._under_way) >= MOST_UNDER_WAY:
            return
        self._answered[press_id] = None
        task = asyncio.create_task(self._send(press_id, toast))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)

    async def finish(self, seconds: float) -> None:
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=seconds)
        for task in self._under_way:
            task.cancel()

    async def _send(self, press_id: str, toast: Toast | None) -> None:
        text, alert = (toast.text, toast.alert) if toast else (None, None)
        try:
            async with asyncio.timeout(EXPIRY_SECONDS):
                await keep_trying(
                    lambda: self._bot.answer_callback_query(press_id, text, alert), attempts=4
                )
        except (TelegramError, TimeoutError) as error:
            log.info("A press went unanswered: %r", error)
