"""The events that the bot handles, whichever transport brings them.

Telegram, the terminal chat and the tests all speak to the features through these.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal


@dataclass(frozen=True, slots=True)
class Chat:
    id: int
    is_group: bool = False
    topic: int | None = None
    """The forum topic; None for General, and outside forums."""
    thread_message: int | None = None
    """What to reply to, to stay in a thread such as a channel post's comments."""
    is_general: bool = False
    """In a forum's General topic."""


@dataclass(frozen=True, slots=True)
class Sender:
    id: int
    name: str
    kind: Literal["person", "anonymous_admin", "channel", "bot"] = "person"
    """Only a person has an id of their own: Telegram shares one among the anonymous."""
    username: str | None = None
    language: str | None = None
    """The language of their Telegram app, such as `pt-br`."""


@dataclass(frozen=True, slots=True)
class Entity:
    """Formatting on `text[start:end]`, in code points and not Telegram's UTF-16 units."""

    kind: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Attachment:
    kind: Literal["picture", "sticker", "voice", "other"]
    """A picture is the largest size of a photo, or a file that claims to be an image."""
    file_id: str = ""
    size: int | None = None


@dataclass(frozen=True, slots=True)
class Message:
    chat: Chat
    sender: Sender
    id: int
    at: datetime
    """When it was first sent, even if this is an edit."""
    text: str = ""
    """The text, or an attachment's caption."""
    entities: tuple[Entity, ...] = ()
    attachment: Attachment | None = None
    edited: bool = False
    forwarded_from_other: bool = False
    """Forwarded, and not known to be the sender's own words."""
    reply_to: "Message | None" = None
    """The message replied to. Never a topic's opening message, which Telegram gives by default."""
    edited_at: datetime | None = None
    via_bot: int | None = None
    """The bot from whose inline list the sender picked it."""


@dataclass(frozen=True, slots=True)
class Query:
    """What someone has typed so far after the bot's @name, in any chat. It is never stored."""

    sender: Sender
    at: datetime
    text: str


@dataclass(frozen=True, slots=True)
class Press:
    """A tap on a button. Anyone can send any `data`, so none of it is trusted."""

    chat: Chat
    sender: Sender
    message_id: int
    at: datetime
    data: str


@dataclass(frozen=True, slots=True)
class Rights:
    """What the bot may do in a group."""

    is_admin: bool = False
    can_delete: bool = False


@dataclass(frozen=True, slots=True)
class Joined:
    """The bot was added to a group, or its rights there changed."""

    chat: Chat
    sender: Sender
    at: datetime
    rights: Rights
    may_be_upgrade: bool = False
    """Telegram reports a group's becoming a supergroup as a join too, and may do so first."""


@dataclass(frozen=True, slots=True)
class Left:
    """The bot can no longer post here: removed, blocked, or refused on sending."""

    chat: Chat
    at: datetime


@dataclass(frozen=True, slots=True)
class Upgraded:
    """The group `chat` became the supergroup `new_id`. May be reported more than once."""

    chat: Chat
    at: datetime
    new_id: int


@dataclass(frozen=True, slots=True)
class RecapDue:
    """The clock reached a group's recap time. May be reported more than once."""

    chat: Chat
    at: datetime


@dataclass(frozen=True, slots=True)
class ReminderDue:
    """The clock reached the time of a private chat's reminder. May be reported more than once."""

    chat: Chat
    at: datetime


Event = Message | Press | Joined | Left | Upgraded | RecapDue | ReminderDue
