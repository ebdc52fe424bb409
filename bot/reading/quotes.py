"""Quotations in a message, which are someone else's words."""

import re
from collections.abc import Iterable
from dataclasses import replace

from bot.messages.events import Entity, Message

_QUOTE_ENTITIES = ("blockquote", "expandable_blockquote")
# `>>> ` quotes all that follows, as on Discord. `>_<` and `>:(` are faces.
_TYPED_QUOTE = re.compile(
    r"(?m)(?:^|\A/\w+(?:@\w+)?|\A@\w+[,:]?)[^\S\n]*(>>> (?s:.*)|>(?![._]<|:).*)"
)


def own_words(text: str, entities: Iterable[Entity]) -> str:
    """The text with its quotations blanked out."""
    quotes = [(each.start, each.end) for each in entities if each.kind in _QUOTE_ENTITIES]
    for start, end in quotes + [typed.span(1) for typed in _TYPED_QUOTE.finditer(text)]:
        text = text[:start] + re.sub(".", " ", text[start:end]) + text[end:]
    return text


def unquoted(message: Message) -> Message:
    text = own_words(message.text, message.entities)
    entities = tuple(each for each in message.entities if text[each.start : each.end].strip())
    return replace(message, text=text, entities=entities)


def has_quote(message: Message) -> bool:
    return unquoted(message).text != message.text
