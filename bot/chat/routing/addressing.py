"""Whom a message is addressed to, and its text without the command or mention."""

import re
from dataclasses import dataclass

from bot.chat.messenger import Identity
from bot.messages.events import Entity, Message
from bot.reading.quotes import unquoted

_COMMAND = re.compile(r"\s*/([A-Za-z][A-Za-z0-9_]*)(?:@(\w+))?\s*")


@dataclass(frozen=True, slots=True)
class Address:
    text: str
    entities: tuple[Entity, ...]
    command: str | None = None
    named: bool = False
    """It holds the bot's @name."""
    for_another_bot: bool = False


def read_address(message: Message, me: Identity) -> Address:
    message = unquoted(message)
    if command := _COMMAND.match(message.text):
        name, bot = command.groups()
        is_me = bot is not None and bot.casefold() == me.username.casefold()
        text, entities = _cut(message, *command.span())
        return Address(text, entities, name.lower(), is_me, bot is not None and not is_me)
    if mention := re.search(rf"(?i)(?<!\w)@{re.escape(me.username)}\b[,:]?", message.text):
        return Address(*_cut(message, *mention.span()), named=True)
    return Address(message.text, message.entities)


def replies_to(message: Message, me: Identity) -> bool:
    return message.reply_to is not None and message.reply_to.sender.id == me.id


def _cut(message: Message, start: int, end: int) -> tuple[str, tuple[Entity, ...]]:
    def moved(offset: int) -> int:
        return offset if offset <= start else max(start, offset - (end - start))

    entities = (Entity(each.kind, moved(each.start), moved(each.end)) for each in message.entities)
    text = message.text[:start] + message.text[end:]
    return text, tuple(each for each in entities if each.start < each.end)
