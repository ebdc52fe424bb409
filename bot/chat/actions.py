"""What a button means, packed into Telegram's 64 bytes and checked on the way back."""

import re
from collections.abc import Collection

from bot.messages.replies import Button

_SEPARATOR = ":"
_MAX_BYTES = 64
_NUMBER = re.compile(r"[0-9]{1,19}")
_LARGEST_NUMBER = 2**63 - 1  # what the database can be asked about

WORD = re.compile(r"[^\W\d_A-Z]{4,11}")
HINT = re.compile(r"[gy.]{4,11}")

FieldKind = type[int] | re.Pattern[str] | Collection[str]


class Action:
    """A kind of button: a name, and fields that are whole numbers, patterns or choices.

    Buttons outlive releases in people's chats, so a name keeps its meaning for good.
    """

    def __init__(self, name: str, *kinds: FieldKind) -> None:
        self.name = name
        self._kinds = kinds

    def button(self, label: str, *fields: int | str) -> Button:
        data = _SEPARATOR.join([self.name, *map(str, fields)])
        if len(data.encode()) > _MAX_BYTES or self.read(data) is None:
            raise ValueError(f"the fields don't suit the button {self.name!r}")
        return Button(label, data=data)

    def read(self, data: str) -> tuple[int | str, ...] | None:
        """The fields, or None if `button` could not have made this data."""
        name, *texts = data.split(_SEPARATOR)
        if name != self.name or len(texts) != len(self._kinds):
            return None
        fields = []
        for kind, text in zip(self._kinds, texts, strict=True):
            field = _read_field(kind, text)
            if field is None:
                return None
            fields.append(field)
        return tuple(fields)


def action_name(data: str) -> str:
    return data.partition(_SEPARATOR)[0]


def _read_field(kind: FieldKind, text: str) -> int | str | None:
    if isinstance(kind, type):
        return int(text) if _NUMBER.fullmatch(text) and int(text) <= _LARGEST_NUMBER else None
    if isinstance(kind, re.Pattern):
        return text if kind.fullmatch(text) else None
    return text if text in kind else None
