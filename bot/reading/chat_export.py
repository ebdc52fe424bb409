"""Reads the `result.json` that Telegram Desktop exports, one message at a time."""

import codecs
import json
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from enum import Enum, auto
from typing import Any, BinaryIO

import ijson

from bot.messages.events import Entity
from bot.reading.quotes import own_words
from bot.reading.share import MAX_CHARACTERS

_SUPERGROUP_OFFSET = 10**12
_SHARED_IDS = frozenset({777000, 136817688, 1087968824})
"""Telegram's stand-ins for a linked channel, a channel, and an anonymous admin."""
_LONGEST_NAME = 129
_OPENERS, _CLOSERS = ("start_map", "start_array"), ("end_map", "end_array")

_Event = tuple[str, Any]


class ExportFault(Enum):
    HTML = auto()
    DAMAGED = auto()
    NOT_AN_EXPORT = auto()
    NOT_TELEGRAMS = auto()
    CHAT_MISSING = auto()
    """It is a whole account's, and the chat is not in it."""


class ExportError(Exception):
    def __init__(self, fault: ExportFault) -> None:
        super().__init__(fault.name)
        self.fault = fault


@dataclass(frozen=True, slots=True)
class Exported:
    author_id: int | None
    """None unless a person sent it in their own name."""
    author_name: str
    at: datetime | None
    """None if it has no date that can be read."""
    text: str
    own_words: str
    """The text without its quotations."""
    forwarded_from_other: bool


class ChatExport:
    """One chat's export, or a whole account's. What is known of it is complete after `messages`."""

    def __init__(
        self,
        file: BinaryIO,
        chat_ids: Collection[int],
        zone: tzinfo,
        on_read: Callable[[int], None] = lambda size: None,
    ) -> None:
        """`chat_ids` are the Bot API's for the wanted chat. `zone` is for dates that name none."""
        self._ids = {str(-chat_id % _SUPERGROUP_OFFSET) for chat_id in chat_ids}
        self._zone = zone
        self._text = _Utf8(file, on_read)
        self._events: Iterator[_Event] = ijson.basic_parse(self._text)
        self._found = False
        self._is_telegrams = False
        self._senders: set[str] = set()
        self.name = ""
        self.is_of_other_chat = False
        self.is_whole_account = False

    @property
    def has_one_sender(self) -> bool:
        return len(self._senders) == 1

    def messages(self) -> Iterator[Exported]:
        """Raises `ExportError`, perhaps after the last one: act on none until the end."""
        if self._text.opening.startswith("<"):
            raise ExportError(ExportFault.HTML)
        if not self._text.opening.startswith("{"):
            raise ExportError(ExportFault.NOT_AN_EXPORT)
        try:
            yield from self._chat(next(self._events), is_root=True)
            next(self._events, None)  # Anything after the end is an error.
        except (ijson.JSONError, ValueError, ArithmeticError):
            raise ExportError(ExportFault.DAMAGED) from None
        if not self._found:
            raise ExportError(
                ExportFault.CHAT_MISSING if self.is_whole_account else ExportFault.NOT_AN_EXPORT
            )
        if not self._is_telegrams:
            raise ExportError(ExportFault.NOT_TELEGRAMS)

    def _chat(self, opening: _Event, *, is_root: bool = False) -> Iterator[Exported]:
        """The root is one chat, whatever its id, or else an account, which lists its chats."""
        about: dict[str, Any] = {"id": None, "type": "group", "name": None}
        is_empty = True
        for key, event in self._fields(opening):
            # People and groups are numbered apart, so a private chat may have the same id.
            is_ours = str(about["id"]) in self._ids and str(about["type"]).endswith("group")
            if key == "messages" and event[0] == "start_array" and (is_root or is_ours):
                self._found = True
                for item in self._items(event):
                    is_empty = False
                    yield self._message(item)
            elif key in ("chats", "left_chats") and is_root:
                self.is_whole_account = self._is_telegrams = True
                yield from self._listed_chats(event)
            else:
                about[key] = self._scalar(event)
        if is_root:
            self.name = str(about["name"] or "")
            self._is_telegrams |= is_empty and isinstance(about["id"], int)
            self.is_of_other_chat = not (self.is_whole_account or str(about["id"]) in self._ids)

    def _listed_chats(self, opening: _Event) -> Iterator[Exported]:
        for _, event in self._fields(opening):
            for chat in self._items(event):
                yield from self._chat(chat)

    def _message(self, opening: _Event) -> Exported:
        fields: dict[str, Any] = {}
        text, entities = "", list[Entity]()
        for key, event in self._fields(opening):
            if key in ("text", "text_entities") and not text:
                text, entities = self._formatted(event)
            else:
                fields[key] = self._scalar(event)
        self._is_telegrams |= "from_id" in fields or "actor_id" in fields
        if fields.get("type") == "service":
            text = ""
        elif "from_id" in fields and len(self._senders) < 2:
            self._senders.add(str(fields["from_id"]))
        return Exported(
            author_id=_person_id(fields.get("from_id")),
            author_name=str(fields.get("from") or "")[:_LONGEST_NAME],
            at=self._date(fields),
            text=text,
            own_words=own_words(text, entities),
            forwarded_from_other=_is_from_other(fields),
        )

    def _formatted(self, opening: _Event) -> tuple[str, list[Entity]]:
        """A text is a string, or a list of strings and of objects with a `type` and a `text`."""
        text, entities = "", []
        for event in self._items(opening) if opening[0] == "start_array" else [opening]:
            part = {key: self._scalar(inner) for key, inner in self._fields(event)}
            words = part.get("text", event[1])
            if isinstance(words, str) and words and len(text) < MAX_CHARACTERS:
                entities.append(Entity(str(part.get("type")), len(text), len(text) + len(words)))
                text += words
        return text[:MAX_CHARACTERS], entities

    def _date(self, fields: dict[str, Any]) -> datetime | None:
        """Never `edited`: a reaction sets that too, and leaves it set when it is taken back."""
        try:
            if "date_unixtime" in fields:
                # By way of a float, since `int` would write out all the digits of 1e99999999.
                at = datetime.fromtimestamp(int(float(fields["date_unixtime"])), UTC)
            else:
                at = datetime.fromisoformat(fields["date"])
                at = at.replace(tzinfo=at.tzinfo or self._zone).astimezone(UTC)
            return at if at - timedelta(days=1) > datetime.fromtimestamp(0, UTC) else None
        except (KeyError, TypeError, ValueError, OverflowError, OSError):
            return None

    def _fields(self, opening: _Event) -> Iterator[tuple[str, _Event]]:
        """Each key with its value's first event. The caller must read the rest of that value."""
        if opening[0] != "start_map":
            self._scalar(opening)
            return
        for kind, key in self._events:
            if kind == "end_map":
                return
            yield key, next(self._events)

    def _items(self, opening: _Event) -> Iterator[_Event]:
        if opening[0] != "start_array":
            self._scalar(opening)
            return
        for event in self._events:
            if event[0] == "end_array":
                return
            yield event

    def _scalar(self, event: _Event) -> Any:
        """The value that begins here. An object or an array is passed over, and gives None."""
        depth = int(event[0] in _OPENERS)
        while depth:
            kind, _ = next(self._events)
            depth += (kind in _OPENERS) - (kind in _CLOSERS)
        return event[1]


class _Utf8:
    """A file as valid JSON in UTF-8, though an editor may have saved it with a BOM or as UTF-16."""

    def __init__(self, file: BinaryIO, on_read: Callable[[int], None]) -> None:
        self._file, self._on_read = file, on_read
        start = file.read(1024)
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(start))("replace")
        self._unread = self._decoder.decode(start)
        self.opening = self._unread.lstrip()

    def read(self, size: int) -> bytes:
        if not size:  # ijson asks for nothing first, to learn the type.
            return b""
        chunk = self._file.read(size)
        self._on_read(len(chunk))
        text = self._unread + self._decoder.decode(chunk, final=not chunk)
        # Telegram Desktop writes a control character as `\x01`, which JSON lacks. Escaped
        # backslashes are respelt first, so that each one left begins an escape.
        text = text.replace(r"\\", r"\u005c").replace(r"\x", r"\u00")
        self._unread = "\\" if text.endswith("\\") else ""
        return text.removesuffix("\\").encode()


def _person_id(from_id: object) -> int | None:
    number = str(from_id).removeprefix("user")
    is_id = number.isascii() and number.isdigit() and len(number) < 17
    return int(number) if is_id and int(number) and int(number) not in _SHARED_IDS else None


def _is_from_other(fields: dict[str, Any]) -> bool:
    """Only newer exports give a forward's author by id."""
    if "forwarded_from_id" in fields:
        return bool(fields["forwarded_from_id"] != fields.get("from_id"))
    author = fields.get("forwarded_from")
    return "forwarded_from" in fields and (author is None or author != fields.get("from"))
