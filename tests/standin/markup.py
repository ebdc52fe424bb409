"""Telegram's rules for a message's text and keyboard."""

import html
import re

from tests.standin.errors import ViolationError

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024

_KINDS = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-spoiler": "spoiler",
    "u": "underline",
}
_TOKEN = re.compile(
    r"<(?P<closing>/?)(?P<tag>[a-z-]+)(?P<attributes> [^<>]*)?>"
    r"|(?P<escape>&(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);)"
    r"|(?P<plain>[^<>&]+)"
    r"|(?P<stray>.)"
)
_BUTTON_ACTIONS = {"callback_data", "url", "copy_text"}


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


def parse_html(source, limit):
    """The plain text and its entities. Stricter than Telegram about a bare `&` or `>`."""
    text, entities, open_tags = "", [], []
    for token in _TOKEN.finditer(source):
        tag = token["tag"]
        if token["stray"] or (tag and tag not in _KINDS):
            raise ViolationError(f"can't parse entities: unexpected {token[0]!r} in {source!r}")
        if not tag:
            text += token["plain"] or html.unescape(token["escape"])
        elif not token["closing"]:
            open_tags.append((tag, token["attributes"] or "", utf16_length(text)))
        elif open_tags and open_tags[-1][0] == tag:
            entities.append(_entity(*open_tags.pop(), end=utf16_length(text)))
        else:
            raise ViolationError(f"can't parse entities: unmatched {token[0]} in {source!r}")
    if open_tags:
        raise ViolationError(f"can't parse entities: <{open_tags[-1][0]}> is never closed")
    if len(text) > limit or len(source.encode()) > 32768:
        raise ViolationError("message is too long")
    if len(entities) > 100:
        raise ViolationError("entities past the 100th would be ignored, spoilers among them")
    return text, sorted(entities, key=lambda entity: entity["offset"])


def _entity(tag, attributes, start, end):
    entity = {"type": _KINDS[tag], "offset": start, "length": end - start}
    if tag == "span" and "tg-spoiler" not in attributes:
        raise ViolationError("can't parse entities: a span must have the class tg-spoiler")
    if tag == "a":
        entity["url"] = html.unescape(attributes.partition("href=")[2].strip("\"' "))
    return entity


def check_keyboard(markup):
    """The rows of buttons in a `reply_markup`."""
    rows = markup["inline_keyboard"] if markup else []
    if any(len(row) > 8 for row in rows) or sum(map(len, rows)) > 100:
        raise ViolationError("reply markup is too long")
    for button in (button for row in rows for button in row):
        if not button["text"].strip() or len(_BUTTON_ACTIONS & button.keys()) != 1:
            raise ViolationError(f"can't parse inline keyboard button: {button}")
        if not 1 <= len(button.get("callback_data", "-").encode()) <= 64:
            raise ViolationError(f"BUTTON_DATA_INVALID: {button}")
        if not 1 <= len(button.get("copy_text", {"text": "-"})["text"]) <= 256:
            raise ViolationError(f"BUTTON_COPY_TEXT_INVALID: {button}")
        if not button.get("url", "tg://").startswith(("https://", "http://", "tg://")):
            raise ViolationError(f"BUTTON_URL_INVALID: {button}")
    return rows
