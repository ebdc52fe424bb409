"""What Telegram is told about the bot at each start."""

import logging
from functools import partial

from telegram import Bot, BotCommandScopeAllGroupChats
from telegram.error import TelegramError

from bot.chat.conversation import Conversation
from bot.errors import SetupError
from bot.telegram.api.failures import keep_trying
from bot.telegram.api.wire import UPDATE_KINDS

log = logging.getLogger(__name__)


async def set_menus(bot: Bot, conversation: Conversation) -> None:
    for group, scope in ((False, None), (True, BotCommandScopeAllGroupChats())):
        try:
            await keep_trying(partial(bot.set_my_commands, conversation.menu(group), scope))
        except TelegramError as refusal:
            log.warning("Telegram refused a command menu: %s", refusal)


async def set_webhook(bot: Bot, url: str, secret: str) -> None:
    """Raises `SetupError` if Telegram refuses the address."""
    register = partial(bot.set_webhook, url, secret_token=secret, allowed_updates=UPDATE_KINDS)
    try:
        await keep_trying(register)
    except TelegramError as refusal:
        raise SetupError(f"Telegram refused WORDLER_WEBHOOK_URL: {refusal}") from None
