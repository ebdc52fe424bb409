"""Telegram's HTML as styled terminal text."""

import re
from html.parser import HTMLParser
from typing import Literal

from rich.text import Text

Spoilers = Literal["covered", "marked", "shown"]

_STYLES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "s": "strike",
    "code": "cyan",
}
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """The text without control characters."""
    return _CONTROLS.sub("", text)


def to_text(html: str, spoilers: Spoilers) -> Text:
    renderer = _Renderer(spoilers)
    renderer.feed(html)
    renderer.close()
    return renderer.text


class _Renderer(HTMLParser):
    def __init__(self, spoilers: Spoilers) -> None:
        super().__init__()
        self.text = Text()
        self._spoilers = spoilers
        self._open: list[tuple[str, str | None]] = []  # Each tag, and its link's address.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._open.append((tag, dict(attrs).get("href")))
        self._mark(tag)

    def handle_endtag(self, tag: str) -> None:
        if self._open and (address := self._open.pop()[1]):
            self.handle_data(f" ({address})")
        self._mark(tag)

    def handle_data(self, data: str) -> None:
        tags = [tag for tag, _ in self._open]
        data = printable(data)
        if "tg-spoiler" in tags and self._spoilers == "covered":
            data = re.sub(".", "▒", data)
        self.text.append(data, " ".join(_STYLES[tag] for tag in tags if tag in _STYLES))

    def _mark(self, tag: str) -> None:
        if tag == "tg-spoiler" and self._spoilers == "marked":
            self.text.append("||")
