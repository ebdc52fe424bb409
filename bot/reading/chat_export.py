"""Reads the `result.json` that Telegram Desktop exports, one message at a time."""

import codecs
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from enum import Enum, auto
from itertools import accumulate
from typing import Any, BinaryIO

import ijson

from bot.chat.events import Chat, Entity, Message, Sender
from bot.reading.quotes import unquoted
from bot.reading.share import MAX_CHARACTERS

_SUPERGROUP_OFFSET = 10**12
_SHARED_IDS = frozenset({777000, 136817688, 1087968824})
"""Telegram's stand-ins for a linked channel, a channel, and an anonymous admin."""
_LONGEST_NAME = 129
_PLAIN_FIELDS = frozenset(
    {"type", "date", "date_unixtime", "actor_id"}
    | {"from", "from_id", "forwarded_from", "forwarded_from_id"}
)
_OPENERS, _CLOSERS = ("start_map", "start_array"), ("end_map", "end_array")

_Event = tuple[str, Any]


class Fault(Enum):
    HTML = auto()
    DAMAGED = auto()
    NOT_AN_EXPORT = auto()
    NOT_TELEGRAMS = auto()
    CHAT_MISSING = auto()
    """It is a whole account's, and the chat is not in it."""


class ExportError(Exception):
    def __init__(self, fault: Fault) -> None:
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
            raise ExportError(Fault.HTML)
        if not self._text.opening.startswith("{"):
            raise ExportError(Fault.NOT_AN_EXPORT)
        try:
            yield from self._root(next(self._events))
            next(self._events, None)  # Anything after the end is an error.
        except (ijson.JSONError, ValueError, ArithmeticError):
            raise ExportError(Fault.DAMAGED) from None
        if not self._found:
            raise ExportError(Fault.CHAT_MISSING if self.is_whole_account else Fault.NOT_AN_EXPORT)
        if not self._is_telegrams:
            raise ExportError(Fault.NOT_TELEGRAMS)

    def _root(self, opening: _Event) -> Iterator[Exported]:
        chat_id, count = None, 0
        for key, event in self._fields(opening):
            if key == "messages" and event[0] == "start_array":
                self._found = True
                for item in self._items(event):
                    count += 1
                    yield self._message(item)
            elif key in ("chats", "left_chats"):
                self.is_whole_account = True
                yield from self._listed_chats(event)
            else:
                value = self._scalar(event)
                chat_id = value if key == "id" else chat_id
                self.name = str(value or "") if key == "name" else self.name
        self._is_telegrams |= self.is_whole_account or (not count and isinstance(chat_id, int))
        self.is_of_other_chat = not (self.is_whole_account or str(chat_id) in self._ids)

    def _listed_chats(self, opening: _Event) -> Iterator[Exported]:
        for key, event in self._fields(opening):
            if key == "list":
                for chat in self._items(event):
                    yield from self._listed_chat(chat)
            else:
                self._scalar(event)

    def _listed_chat(self, opening: _Event) -> Iterator[Exported]:
        about: dict[str, Any] = {"id": None, "type": "group"}
        for key, event in self._fields(opening):
            # People and groups are numbered apart, so a private chat may have the same id.
            is_wanted = str(about["id"]) in self._ids and str(about["type"]).endswith("group")
            if key == "messages" and is_wanted:
                self._found = True
                yield from map(self._message, self._items(event))
            else:
                value = self._scalar(event)
                if key in about:
                    about[key] = value

    def _message(self, opening: _Event) -> Exported:
        fields: dict[str, Any] = {}
        parts: list[tuple[Any, str]] = []
        for key, event in self._fields(opening):
            if key == "text" or (key == "text_entities" and not parts):
                parts = self._parts(event) or parts
            else:
                value = self._scalar(event)
                if key in _PLAIN_FIELDS:
                    fields[key] = value
        self._is_telegrams |= "from_id" in fields or "actor_id" in fields
        if fields.get("type") == "service":
            parts = []
        elif "from_id" in fields and len(self._senders) < 2:
            self._senders.add(str(fields["from_id"]))
        text = "".join(words for _, words in parts)
        at = self._date(fields)
        return Exported(
            author_id=_person_id(fields.get("from_id")),
            author_name=str(fields.get("from") or "")[:_LONGEST_NAME],
            at=at,
            text=text,
            own_words=_unquoted(text, parts),
            forwarded_from_other=_is_from_other(fields),
        )

    def _parts(self, opening: _Event) -> list[tuple[Any, str]]:
        """Each stretch of a text, with its kind of formatting."""
        parts, room = [], MAX_CHARACTERS
        for event in self._items(opening) if opening[0] == "start_array" else [opening]:
            part = {"type": None, "text": event[1]}
            for key, inner in self._fields(event):
                value = self._scalar(inner)
                if key in part:
                    part[key] = value
            if isinstance(words := part["text"], str) and words and room > 0:
                parts.append((part["type"], words[:room]))
                room -= len(words)
        return parts

    def _date(self, fields: dict[str, Any]) -> datetime | None:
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
        is_wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        self._decoder = codecs.getincrementaldecoder("utf-16" if is_wide else "utf-8-sig")(
            "replace"
        )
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


def _unquoted(text: str, parts: list[tuple[Any, str]]) -> str:
    if ">" not in text and not any(kind for kind, _ in parts):
        return text
    ends = accumulate(len(words) for _, words in parts)
    entities = (
        Entity(str(kind), end - len(words), end)
        for (kind, words), end in zip(parts, ends, strict=True)
    )
    message = Message(Chat(0), Sender(0, ""), 0, datetime.now(UTC), text, tuple(entities))
    return unquoted(message).text
