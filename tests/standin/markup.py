"""Telegram's rules for a message's text and keyboard."""

import json
import re

import tdjson

from tests.standin.errors import ViolationError

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024

_UNESCAPED = re.compile(r"[<>]|&(?!(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);)")
_BANK_CARD = "textEntityTypeBankCardNumber"  # The Bot API leaves these out.
_API_NAMES = {
    "block_quote": "blockquote",
    "email_address": "email",
    "expandable_block_quote": "expandable_blockquote",
    "pre_code": "pre",
    "text_url": "text_link",
}
_BUTTON_ACTIONS = {"callback_data", "url", "copy_text", "web_app"}


def parse_html(source, limit):
    """The plain text and its entities. Stricter than Telegram about a bare `&` or `>`."""
    parsed = _execute("parseTextEntities", text=source, parse_mode={"@type": "textParseModeHTML"})
    if stray := _UNESCAPED.search(re.sub("<[^<>]*>", "", source)):
        raise ViolationError(f"can't parse entities: unescaped {stray[0]!r} in {source!r}")
    text, entities = parsed["text"], [_entity(each) for each in parsed["entities"]]
    if len(text) > limit or len(source.encode()) > 32768:
        raise ViolationError("message is too long")
    if len(entities) > 100:
        raise ViolationError("entities past the 100th would be ignored, spoilers among them")
    return text, entities


def detect_entities(text):
    """The commands, mentions and links that Telegram finds in what a person types."""
    is_valid = text == text.encode(errors="replace").decode()  # No client can send anything else.
    found = _execute("getTextEntities", text=text)["entities"] if is_valid else []
    return [_entity(each) for each in found if each["type"]["@type"] != _BANK_CARD]


def _execute(method, **arguments):
    """Runs one of TDLib's offline functions. These need no client, and none is ever made."""
    request = json.dumps({"@type": method, **arguments}).encode()
    result = json.loads(tdjson.td_execute(request))
    if result["@type"] == "error":
        raise ViolationError(f"{result['message'].lower()} in: {arguments.get('text')}")
    return result


def _entity(found):
    name = found["type"]["@type"].removeprefix("textEntityType")
    kind = re.sub("(?<=.)(?=[A-Z])", "_", name).lower()
    entity = {"type": _API_NAMES.get(kind, kind), "offset": found["offset"]}
    link = {"url": found["type"]["url"]} if "url" in found["type"] else {}
    return entity | {"length": found["length"]} | link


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
        if not button.get("web_app", {"url": "https://"})["url"].startswith("https://"):
            raise ViolationError(f"Only HTTPS links are allowed: {button}")
    return rows


_execute("setLogVerbosityLevel", new_verbosity_level=0)
