"""What the bot can do in answer. Features return these; a transport carries them out.

All text is Telegram's HTML, except a `Toast`'s and a button's label.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Button:
    """Exactly one of `data`, `url`, `copy` and `web_app` is set."""

    label: str
    data: str | None = None
    url: str | None = None
    copy: str | None = None
    web_app: str | None = None
    """The address of a Mini App. Telegram allows one only in private."""


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Screen:
    """One message's content. With a file, `text` is the caption, and stands alone if it fails."""

    text: str
    keyboard: Keyboard = ()
    picture: File | None = None
    document: File | None = None
    subject: str | None = None
    """Makes it a live message: once it is shown, the chat's last on this subject is deleted."""
    supersedes: tuple[str, ...] = ()
    """Other subjects, now closed, whose live messages are deleted too."""
    takes_replies: bool = False
    """People answer by replying to it, so the one before it is left for a minute."""


@dataclass(frozen=True, slots=True)
class Send:
    chat_id: int
    screen: Screen
    topic: int | None = None
    reply_to: int | None = None
    spare_topic: int | None = None
    """Where it goes if both `topic` and General are closed."""


@dataclass(frozen=True, slots=True)
class Edit:
    """Replace a message of the bot's, or send `screen` anew if that can't be done.

    Of several edits waiting for one message, only the last is made.
    """

    chat_id: int
    message_id: int
    screen: Screen
    topic: int | None = None
    reply_to: int | None = None
    """Like `topic`, only for when it is sent anew."""


@dataclass(frozen=True, slots=True)
class React:
    chat_id: int
    message_id: int
    emoji: str | None
    """None takes the bot's reaction away."""
    fallback: Send | None = None
    """Sent instead, if Telegram refuses."""


@dataclass(frozen=True, slots=True)
class Delete:
    chat_id: int
    message_id: int
    fallback: Send | None = None
    """Sent instead, if Telegram refuses."""


@dataclass(frozen=True, slots=True)
class Toast:
    """The answer to a press, seen by the presser alone. It expires, so it skips the outbox."""

    text: str
    alert: bool = False
    """Stay on screen until dismissed."""


@dataclass(frozen=True, slots=True)
class Choice:
    """A line in an inline list. Only the typist sees its title and description, in plain text."""

    title: str
    description: str
    posted: str
    """What picking it sends to the chat."""


@dataclass(frozen=True, slots=True)
class Choices:
    """The answer to a query."""

    choices: tuple[Choice, ...]
    button: str
    """The label above the list, which opens the private chat."""


Outgoing = Send | Edit | React | Delete
Reply = Outgoing | Toast
