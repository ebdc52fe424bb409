"""The bot's command menus and descriptions, as Telegram shows them."""

import logging
import zlib
from collections.abc import Awaitable, Callable
from functools import partial

from telegram import Bot, BotCommandScope, BotCommandScopeAllGroupChats
from telegram.error import TelegramError

from bot.chat.conversation import Conversation
from bot.locales import ENGLISH, in_language, translated
from bot.telegram.api.errors import keep_trying

log = logging.getLogger(__name__)

OUR_DESCRIPTIONS = {
    *(0x7D53C48C, 0x6CC5DDFC, 0x4AE33438, 0x13AF458B, 0xD53A2C63, 0xFFF7166A, 0x1FDA53E5),
    *(0x9477BE99, 0x6C33F7AA, 0xCAC9B4E7, 0x820FDDDB, 0xF8193D20, 0x4BA95DE4, 0xC9D5F445),
    *(0x81D490D1, 0xC135198A, 0xB7F2B31E, 0x60E9B536),
}
"""The CRC-32 of every description that a release has set. Any other is the host's."""


async def set_menus(bot: Bot, conversation: Conversation) -> None:
    """Only those that differ: a few restarts' worth of `setMyCommands` earns a 429 of minutes."""
    for code in translated():
        for scope in (None, BotCommandScopeAllGroupChats()):
            with in_language(code):
                menu = conversation.menu(group=scope is not None)
            await _try(partial(_set_menu, bot, menu, scope, _language_code(code)))


async def _set_menu(
    bot: Bot, menu: list[tuple[str, str]], scope: BotCommandScope | None, language: str | None
) -> None:
    shown = await bot.get_my_commands(scope, language)
    if [(each.command, each.description) for each in shown] != menu:
        await bot.set_my_commands(menu, scope, language)


async def set_descriptions(bot: Bot, conversation: Conversation) -> None:
    """The long and the short one, in every language, unless the host has written their own."""
    long, short = {}, {}
    for code in translated():
        with in_language(code):
            long[_language_code(code)], short[_language_code(code)] = conversation.descriptions()

    async def read_long(language: str | None) -> str:
        return (await bot.get_my_description(language)).description

    async def read_short(language: str | None) -> str:
        return (await bot.get_my_short_description(language)).short_description

    await _try(partial(_describe, long, read_long, bot.set_my_description))
    await _try(partial(_describe, short, read_short, bot.set_my_short_description))


async def _describe(
    ours: dict[str | None, str],
    read: Callable[[str | None], Awaitable[str]],
    write: Callable[[str, str | None], Awaitable[bool]],
) -> None:
    # A language's description hides the default, so ours make way for a default of the host's.
    make_way = _is_hosts(await read(None))
    for language, text in ours.items():
        shown, wanted = await read(language), "" if make_way else text
        if shown != wanted and not _is_hosts(shown):
            await write(wanted, language)


def _is_hosts(description: str) -> bool:
    return bool(description) and zlib.crc32(description.encode()) not in OUR_DESCRIPTIONS


def _language_code(code: str) -> str | None:
    """English is the default, which also serves the languages that we don't speak."""
    return None if code == ENGLISH.code else code


async def _try(calls: Callable[[], Awaitable[None]]) -> None:
    try:
        await keep_trying(calls)
    except TelegramError as refusal:
        log.warning("Telegram refused a command menu or a description: %s", refusal)
