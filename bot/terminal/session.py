"""What a typed line means: a message, a button's number, or one of the terminal's commands."""

import asyncio
import dataclasses
import logging
import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Protocol

from rich.console import Console

from bot.chat.messenger import DownloadError, Identity
from bot.messages.events import Attachment, Chat, Event, Message, Press, Rights, Sender
from bot.messages.replies import Reply
from bot.store.db.errors import DatabaseUnavailableError
from bot.terminal.display import Display

log = logging.getLogger(__name__)

# Telegram's ids have at most 52 bits, so this is nobody else in a database that also serves.
YOU = Sender(2**52, "You")
CHAT = Chat(YOU.id)
HELP = """\
2               press button 2
:edit TEXT      change your last message
:picture FILE   send a screenshot
:show           uncover a spoiler
:quit           leave (or Ctrl-D)
End a line with \\ to go on in the same message. The bot's own commands: /help
"""
# A hint in digits, such as 02010, has at least four.
_BUTTON_NUMBER = re.compile(r"[#\[]?([0-9]{1,3})[\].]?")


class Responder(Protocol):
    async def respond(self, event: Event) -> list[Reply]: ...

    def apology(self, event: Event) -> list[Reply]: ...


class LocalMessenger:
    """A private chat with no Telegram behind it. A file's id is its path."""

    # No real name has a hyphen, so no link leads to someone else's bot.
    me = Identity(id=0, username="your-bot", reads_all_messages=True)

    async def rights(self, chat_id: int) -> Rights:
        return Rights()

    async def is_admin(self, chat_id: int, person_id: int) -> bool:
        return False

    async def upgraded_to(self, chat_id: int, person_id: int) -> int | None:
        return None

    async def is_member(self, chat_id: int, person_id: int) -> bool:
        return False

    async def download(self, file_id: str, max_bytes: int) -> bytes:
        return await asyncio.to_thread(_read, Path(file_id), max_bytes)


class TerminalChat:
    def __init__(self, conversation: Responder, console: Console) -> None:
        self._conversation = conversation
        self._display = Display(console, CHAT.id)
        self._last_message: Message | None = None

    async def enter(self, text: str) -> None:
        """Act on one entry and print the answer. An error is printed, and the session goes on."""
        if event := self._interpret(text.strip()):
            self._display.show(await self._respond(event))

    async def _respond(self, event: Event) -> list[Reply]:
        try:
            return await self._conversation.respond(event)
        except DatabaseUnavailableError as error:
            self._display.say(f"{error}. Nothing was changed: send it again.")
            return []
        except Exception:
            log.exception("Could not handle a message")
            return self._conversation.apology(event)

    def _interpret(self, text: str) -> Event | None:
        if number := _BUTTON_NUMBER.fullmatch(text):
            return self._press(int(number[1]))
        match text.split(maxsplit=1):
            case []:
                pass
            case [":edit", corrected]:
                return self._edit(corrected)
            case [":picture", file]:
                return self._picture(file)
            case [":show"]:
                self._display.reveal()
            case [command, *_] if re.fullmatch(":[a-z]+", command):
                self._display.say(HELP)
            case _:
                return self._message(text)
        return None

    def _message(self, text: str = "", attachment: Attachment | None = None) -> Message:
        message_id, now = next(self._display.message_ids), datetime.now(UTC)
        self._last_message = Message(CHAT, YOU, message_id, now, text, attachment=attachment)
        return self._last_message

    def _edit(self, text: str) -> Message | None:
        if self._last_message is None:
            self._display.say("There is no message to edit yet.")
            return None
        return dataclasses.replace(self._last_message, text=text, edited=True)

    def _picture(self, file: str) -> Message | None:
        # A file dragged onto a terminal arrives quoted, or with its spaces escaped.
        name = file.strip("'\"").replace("\\ ", " ")
        with suppress(OSError, RuntimeError):  # A name too long, or an unknown `~user`.
            if (path := Path(name).expanduser()).is_file():
                return self._message(attachment=Attachment("picture", str(path)))
        self._display.say(f"There is no file {name}")
        return None

    def _press(self, number: int) -> Press | None:
        choice = self._display.choices.get(number)
        if choice is None:
            self._display.say(f"There is no button {number}.")
        elif choice.button.data is None:
            self._display.say(f"{choice.button.url or choice.button.copy}\n")
        else:
            return Press(CHAT, YOU, choice.message_id, datetime.now(UTC), choice.button.data)
        return None


def _read(path: Path, max_bytes: int) -> bytes:
    try:
        if path.stat().st_size > max_bytes:
            raise DownloadError(max_bytes)
        return path.read_bytes()
    except OSError:
        raise DownloadError from None
