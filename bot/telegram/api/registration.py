"""What Telegram is told about the bot at each start."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from telegram import Bot, BotCommandScopeAllGroupChats
from telegram.error import TelegramError

from bot.chat.conversation import Conversation
from bot.errors import SetupError
from bot.locales import ENGLISH, in_language, translated
from bot.telegram.api.failures import keep_trying
from bot.telegram.api.wire import UPDATE_KINDS

log = logging.getLogger(__name__)


async def describe_bot(bot: Bot, conversation: Conversation) -> None:
    """Its command menus and descriptions, in every language. English serves all the others."""
    # English goes last, or its description might pass for another language's own.
    for code in reversed(translated()):
        language = None if code == ENGLISH.code else code
        with in_language(code):
            private, group = conversation.menu(group=False), conversation.menu(group=True)
            description, summary = conversation.descriptions()
        calls: list[Callable[[], Awaitable[bool]]] = [
            partial(bot.set_my_commands, private, None, language),
            partial(bot.set_my_commands, group, BotCommandScopeAllGroupChats(), language),
            partial(_set_description, bot, description, summary, language),
        ]
        for call in calls:
            try:
                await keep_trying(call)
            except TelegramError as refusal:
                log.warning("Telegram refused a command menu or a description: %s", refusal)


async def _set_description(bot: Bot, description: str, summary: str, language: str | None) -> bool:
    """Leaves alone a description that the host has written in BotFather."""
    if not (await bot.get_my_description(language)).description:
        await bot.set_my_description(description, language)
    if not (await bot.get_my_short_description(language)).short_description:
        await bot.set_my_short_description(summary, language)
    return True


async def set_webhook(bot: Bot, url: str, secret: str) -> None:
    """Raises `SetupError` if Telegram refuses the address."""
    register = partial(bot.set_webhook, url, secret_token=secret, allowed_updates=UPDATE_KINDS)
    try:
        await keep_trying(register)
    except TelegramError as refusal:
        raise SetupError(f"Telegram refused WORDLER_WEBHOOK_URL: {refusal}") from None
