"""What a feature is handed with a message or a press."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, replace
from typing import Literal

from bot.chat import errors
from bot.chat.messenger import Identity, Messenger
from bot.chat.widgets.links import open_privately
from bot.chat.widgets.text import fit_examples
from bot.locales import _
from bot.messages.events import Chat, Entity, Message, Press
from bot.messages.replies import Button, Edit, Reply, Screen, Send
from bot.reading.text import Reading, read
from bot.reading.typed.colour_words import without_initials
from bot.services.request import Request
from words.language import Language


@dataclass(frozen=True, slots=True, kw_only=True)
class Context(Request):
    """A request, as the services take it, together with the conversation that it came from."""

    event: Message | Press
    messenger: Messenger
    page_url: str | None
    """The Mini App's address, if the host has turned it on."""
    text: str
    """The message without its command or the bot's @name."""
    entities: tuple[Entity, ...]
    """The formatting of `text`."""
    plain_message_handler: Callable[["Context"], Awaitable[list[Reply]]]

    @property
    def chat(self) -> Chat:
        return self.event.chat

    @property
    def me(self) -> Identity:
        return self.messenger.me

    @property
    def message(self) -> Message | None:
        """None for a press."""
        return self.event if isinstance(self.event, Message) else None

    @property
    def has_picture(self) -> bool:
        attachment = self.message.attachment if self.message else None
        return attachment is not None and attachment.kind == "picture"

    @property
    def wants_pictures(self) -> bool:
        return (self.group or self.person).pictures

    @property
    def rows_text(self) -> str:
        """`text`, with any colours that are initials in our language put in the usual letters."""
        return without_initials(self.text, Language(self.ui_language), self.language)

    def read(self, lengths: Collection[int] | None = None) -> Reading:
        return read(self.rows_text, self.entities, lengths, self.language)

    def send(self, screen: Screen | str) -> Send:
        """A new message here. It quotes nothing outside a thread: a quote may hold letters."""
        shown = Screen(screen) if isinstance(screen, str) else screen
        shown = replace(shown, text=fit_examples(shown.text, hidden=self.hides_letters))
        return Send(self.chat.id, shown, self.chat.topic, self.chat.thread_message)

    def show(self, screen: Screen) -> Send | Edit:
        """In place of the message whose button was pressed; for a message, a new one."""
        if isinstance(self.event, Press):
            chat, screen = self.chat, replace(screen, text=fit_examples(screen.text))
            return Edit(chat.id, self.event.message_id, screen, chat.topic, chat.thread_message)
        return self.send(screen)

    def with_page(self, screen: Screen, view: Literal["solve", "play"]) -> Screen:
        """With a button for the Mini App, if it is on. A group's leads to the private chat."""
        if not self.page_url:
            return screen
        label = _("📱 Open the board")
        button = Button(label, web_app=f"{self.page_url}/?view={view}")
        if self.group:
            button = open_privately(self.me, label, "start")
        return replace(screen, keyboard=(*screen.keyboard, (button,)))

    async def as_plain_message(self) -> list[Reply]:
        """Answer as though the message had come without its command."""
        return await self.plain_message_handler(self)

    async def is_admin(self) -> bool:
        """Whether the sender may run this chat. Everyone runs their own."""
        sender = self.event.sender
        if self.group is None or sender.kind == "anonymous_admin":
            return True
        is_admin = sender.kind == "person" and await self.messenger.is_admin(
            self.chat.id, sender.id
        )
        if is_admin is None:
            raise errors.ErrorReply(errors.admin_unchecked(), public=True)
        return is_admin

    async def sees_shares(self) -> bool:
        """Whether Telegram lets the bot see the results that are pasted in this group."""
        return self.me.reads_all_messages or (await self.messenger.rights(self.chat.id)).is_admin

    async def privacy_mode_notice(self) -> str | None:
        """For a group whose pasted results the bot can't see."""
        return errors.privacy_mode(self.me) if self.group and not await self.sees_shares() else None
