"""Answers to presses, and "typing". Both expire in seconds, so they are never stored."""

import asyncio
import logging
from collections.abc import Callable

from cachetools import LRUCache
from telegram import Bot
from telegram.error import TelegramError

from bot.messages.events import Chat
from bot.messages.replies import Toast
from bot.telegram.api.errors import keep_trying
from bot.telegram.tasks import finish

log = logging.getLogger(__name__)

EXPIRY_SECONDS = 15
MOST_UNDER_WAY = 500
MOST_REMEMBERED = 5000
GENERAL_TOPIC = 1
"""A chat action needs this id, although a message is refused with it."""
TYPING_AFTER_SECONDS = 1.0
TYPING_EVERY_SECONDS = 4.0
"""Telegram shows it for five seconds, or until the bot's next message."""


class Presses:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._under_way: set[asyncio.Task[None]] = set()
        self._answered = LRUCache[str, None](MOST_REMEMBERED)

    def answer(self, press_id: str, toast: Toast | None = None) -> None:
        """Stops the button's spinner. Only the first answer to a press counts."""
        if press_id in self._answered or len(self._under_way) >= MOST_UNDER_WAY:
            return
        self._answered[press_id] = None
        task = asyncio.create_task(self._send(press_id, toast))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)

    async def finish(self, seconds: float) -> None:
        await finish(self._under_way, seconds)

    async def _send(self, press_id: str, toast: Toast | None) -> None:
        text, alert = (toast.text, toast.alert) if toast else (None, None)
        try:
            async with asyncio.timeout(EXPIRY_SECONDS):
                await keep_trying(
                    lambda: self._bot.answer_callback_query(press_id, text, alert), attempts=4
                )
        except (TelegramError, TimeoutError) as error:
            log.info("A press went unanswered: %r", error)


async def type_if_slow(bot: Bot, chat: Chat, is_awaited: Callable[[], bool]) -> None:
    """Until cancelled. `is_awaited` says whether anyone expects an answer."""
    await asyncio.sleep(TYPING_AFTER_SECONDS)
    if not is_awaited():
        return
    topic = GENERAL_TOPIC if chat.is_general else chat.topic
    try:
        while True:
            await bot.send_chat_action(chat.id, "typing", topic)
            await asyncio.sleep(TYPING_EVERY_SECONDS)
    except TelegramError as error:
        log.debug("Could not show typing: %r", error)
