"""Shows Telegram's "typing" while an answer is slow to come."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Iterator

from telegram import Bot
from telegram.constants import ChatAction
from telegram.error import TelegramError

from bot.chat.events import Chat

log = logging.getLogger(__name__)

GENERAL_TOPIC = 1
"""A chat action needs this id, although a message is refused with it."""
AFTER_SECONDS = 1.0
REPEAT_SECONDS = 4.0
"""Telegram shows it for five seconds, or until the bot's next message."""


@contextlib.contextmanager
def typing_if_slow(bot: Bot, chat: Chat, is_awaited: Callable[[], bool]) -> Iterator[None]:
    """`is_awaited` says whether anyone expects an answer. It is called only after a delay."""
    task = asyncio.create_task(_keep_typing(bot, chat, is_awaited))
    try:
        yield
    finally:
        task.cancel()


async def _keep_typing(bot: Bot, chat: Chat, is_awaited: Callable[[], bool]) -> None:
    await asyncio.sleep(AFTER_SECONDS)
    if not is_awaited():
        return
    topic = GENERAL_TOPIC if chat.is_general else chat.topic
    try:
        while True:
            await bot.send_chat_action(chat.id, ChatAction.TYPING, topic)
            await asyncio.sleep(REPEAT_SECONDS)
    except TelegramError as error:
        log.debug("Could not show typing: %r", error)
