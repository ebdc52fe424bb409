"""Quotations in a message, which are someone else's words."""

import re
from dataclasses import replace

from bot.chat.events import Message

_QUOTE_ENTITIES = ("blockquote", "expandable_blockquote")
# `>>> ` quotes all that follows, as on Discord. `>_<` and `>:(` are faces.
_TYPED_QUOTE = re.compile(
    r"(?m)(?:^|\A/\w+(?:@\w+)?|\A@\w+[,:]?)[^\S\n]*(>>> (?s:.*)|>(?![._]<|:).*)"
)


def unquoted(message: Message) -> Message:
    """The message with its quotations blanked out."""
    text = message.text
    quotes = [(each.start, each.end) for each in message.entities if each.kind in _QUOTE_ENTITIES]
    quotes += [typed.span(1) for typed in _TYPED_QUOTE.finditer(text)]
    if not quotes:
        return message
    for start, end in quotes:
        text = text[:start] + re.sub(".", " ", text[start:end]) + text[end:]
    entities = tuple(each for each in message.entities if text[each.start : each.end].strip())
    return replace(message, text=text, entities=entities)


def has_quote(message: Message) -> bool:
    return unquoted(message).text != message.text
