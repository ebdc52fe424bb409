"""One of each thing that the bot sends, through the calls that it uses, to a real chat."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial
from typing import Any

from telegram.error import ChatMigrated, TelegramError

from bot.chat.messenger import DownloadError
from bot.cli.doctor import Finding, Level
from bot.games.variant import Variant
from bot.messages.replies import Button, Delete, Edit, File, Outgoing, React, Screen, Send
from bot.pictures import board_picture
from bot.telegram.api.client import Client
from bot.telegram.api.errors import is_refusal, keep_trying
from bot.telegram.outgoing.calls import carry_out
from solver import Row

PAUSE_SECONDS = 1.1
"""Telegram allows a chat one message a second."""

_FORMATTED = (
    "A test from <code>wordler doctor</code>.\n⬛🟩⬛🟨⬛ <b>bold</b>, <i>italic</i>, "
    '<tg-spoiler>spoiler</tg-spoiler>, <a href="https://telegram.org">link</a>, &lt;&amp;&gt;\n'
    "<pre>a  table</pre>\n<blockquote expandable>A quotation</blockquote>"
)
_FILE = File("doctor.json", b'{"test": true}')
_REMEDIES = {
    "Reaction": "Allow 👍 among the chat's reactions. Until then the bot replies in words.",
    "Picture": "Let the bot send photos there. Until then it sends the text alone.",
    "File": "Let the bot send files there.",
}
_OTHERWISE = "Check the bot's rights in that chat. If they are in order, report this as a bug."


def send_samples(client: Client, chat_id: int, paced: bool) -> AsyncIterator[Finding]:
    return _Sampler(client, chat_id, PAUSE_SECONDS if paced else 0).run()


class _Sampler:
    def __init__(self, client: Client, chat_id: int, pause: float) -> None:
        self._client, self._chat, self._pause = client, chat_id, pause
        self._sent: dict[str, Any] = {}

    async def run(self) -> AsyncIterator[Finding]:
        chat = self._chat
        first = await self._try("Message", Send(chat, Screen("Testing what the bot can send…")))
        yield first
        if first.level is Level.PROBLEM:
            return
        for name, screen in _screens().items():
            yield await self._try(name, Send(chat, screen))
        quote = Send(chat, Screen("A reply, soon deleted"), reply_to=self._id("Message"))
        yield await self._try("Reply", quote)
        for name, reply in self._changes().items():
            yield await self._try(name, reply)
        if "File" in self._sent:
            yield await self._download(self._sent["File"]["document"]["file_id"])

    def _changes(self) -> dict[str, Outgoing]:
        chat, first = self._chat, self._id("Message")
        picture = _picture(Row("learn", ".g.y."), Row("reset", "ggggg"))
        changes: dict[str, Outgoing] = {
            "Text edit": Edit(chat, first, Screen("Testing what the bot can send: edited")),
            "Reaction": React(chat, first, "👍"),
        }
        if "Picture" in self._sent:
            edited = Screen("A picture, edited to have two rows", picture=picture)
            changes["Picture edit"] = Edit(chat, self._id("Picture"), edited)
            replaced = Screen("A text that became a picture", picture=picture)
            changes["Text to picture"] = Edit(chat, first, replaced)
        if "Reply" in self._sent:
            changes["Deletion"] = Delete(chat, self._id("Reply"))
        return changes

    def _id(self, name: str) -> int:
        return int(self._sent[name]["message_id"])

    async def _try(self, name: str, reply: Outgoing) -> Finding:
        await asyncio.sleep(self._pause if self._sent else 0)
        try:
            call = partial(carry_out, self._client.bot, reply)
            self._sent[name] = await keep_trying(call, attempts=3)
        except TelegramError as error:
            verdict = "refused" if is_refusal(error) else "not sent"
            return Finding(Level.PROBLEM, name, f"{verdict}: {error}", _remedy(name, error))
        return Finding(Level.OK, name, "accepted")

    async def _download(self, file_id: str) -> Finding:
        try:
            whole = await self._client.download(file_id, 2**20) == _FILE.content
        except DownloadError:
            whole = False
        if whole:
            return Finding(Level.OK, "Download", "the file came back, so screenshots will too")
        return Finding(
            Level.PROBLEM,
            "Download",
            "the file could not be fetched, so screenshots can't be read",
            "A self-hosted Bot API server needs --local, and its folder readable by the bot.",
        )


def _screens() -> dict[str, Screen]:
    def with_button(text: str, button: Button) -> Screen:
        return Screen(text, ((button,),))

    return {
        "Formatting": Screen(_FORMATTED),
        "Button": with_button(
            "A running bot answers this button with a notice", Button("Press", data="doctor")
        ),
        "Link button": with_button("A link", Button("Open", url="https://telegram.org")),
        "Copy button": with_button("A text to copy", Button("Copy", copy="⬛🟩⬛🟨⬛")),
        "Picture": Screen("A <b>picture</b>", picture=_picture(Row("learn", ".g.y."))),
        "File": Screen("A file", document=_FILE),
    }


def _picture(*rows: Row) -> File:
    return File("board.png", board_picture(rows, Variant()))


def _remedy(name: str, error: TelegramError) -> str:
    if isinstance(error, ChatMigrated):
        return f"The group has a new id: use --chat {error.new_chat_id}."
    if not is_refusal(error):
        return "Try again in a minute."
    if name == "Message":
        return "Start the bot in that chat, or add it to that group. /id there shows the id."
    return _REMEDIES.get(name, _OTHERWISE)
