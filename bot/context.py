"""What a feature is handed with a message or a press."""

from dataclasses import dataclass, replace
from datetime import date, datetime

from bot.events import Chat, Entity, Message, Press
from bot.history.daily import Daily
from bot.messenger import Identity, Messenger
from bot.replies import Edit, Keyboard, Screen, Send
from bot.store.groups import Group
from bot.store.people import Person
from bot.store.work import Work
from bot.views.errors import ADMIN_UNCHECKED
from bot.views.text import hide_examples
from bot.workers import Workers
from bot.zones import local_date
from solver import Solver


class Refusal(Exception):  # noqa: N818 - the product's word, and not a fault in it
    """Turn the request down: whatever the feature changed is dropped, and the person told why.

    `text` is HTML. In a group it goes under a spoiler, unless it is `public`: known to hold no
    letters. A press gets it as an alert.
    """

    def __init__(self, text: str, keyboard: Keyboard = (), *, public: bool = False) -> None:
        super().__init__("refused")  # the text may quote a message, and must never reach a log
        self.text = text
        self.keyboard = keyboard
        self.public = public


@dataclass(frozen=True, slots=True)
class Services:
    solver: Solver
    daily: Daily
    messenger: Messenger
    workers: Workers


@dataclass(frozen=True, slots=True)
class Context:
    event: Message | Press
    services: Services
    work: Work
    person: Person
    """For an anonymous sender, default settings that are never stored."""
    group: Group | None
    """None in a private chat."""
    text: str = ""
    """The message without its command or the bot's @name."""
    entities: tuple[Entity, ...] = ()
    """The formatting of `text`."""

    @property
    def chat(self) -> Chat:
        return self.event.chat

    @property
    def now(self) -> datetime:
        """The message's own time, so that one handled late still belongs to its day."""
        return self.event.at

    @property
    def today(self) -> date:
        """The person's date; while their zone is unknown, the group's or UTC's."""
        return local_date(self.now, self.person.zone or (self.group.zone if self.group else None))

    @property
    def me(self) -> Identity:
        return self.services.messenger.me

    @property
    def message(self) -> Message | None:
        """None for a press."""
        return self.event if isinstance(self.event, Message) else None

    @property
    def this_group(self) -> Group:
        """For a handler that is declared for groups alone."""
        assert self.group is not None
        return self.group

    @property
    def wants_pictures(self) -> bool:
        return (self.group or self.person).pictures

    def send(self, screen: Screen | str) -> Send:
        """A new message here. It quotes nothing outside a thread: a quote may hold letters."""
        shown = Screen(screen) if isinstance(screen, str) else screen
        if self.group:
            shown = replace(shown, text=hide_examples(shown.text))
        return Send(self.chat.id, shown, self.chat.topic, self.chat.thread_message)

    def show(self, screen: Screen) -> Send | Edit:
        """In place of the message whose button was pressed; for a message, a new one."""
        if isinstance(self.event, Press):
            chat = self.chat
            return Edit(chat.id, self.event.message_id, screen, chat.topic, chat.thread_message)
        return self.send(screen)

    async def is_admin(self) -> bool:
        """Whether the sender may run this chat. Everyone runs their own."""
        sender = self.event.sender
        if self.group is None or sender.kind == "anonymous_admin":
            return True
        if sender.kind != "person":
            return False
        is_admin = await self.services.messenger.is_admin(self.chat.id, sender.id)
        if is_admin is None:
            raise Refusal(ADMIN_UNCHECKED, public=True)
        return is_admin
