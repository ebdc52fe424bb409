"""How a feature says what it answers to.

A command is declared once: routing, `/help` and Telegram's menu all come from here.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, Flag, IntEnum, auto
from types import UnionType
from typing import Any, Concatenate, TypeVar

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.messages.replies import Reply
from bot.store.db.work import Work

Replies = Awaitable[list[Reply]]
Handler = Callable[[Context], Replies]
Chore = Callable[[Work, datetime], None]
Explanation = tuple[type | UnionType, Callable[[Any], ErrorReply]]
PressHandler = TypeVar("PressHandler", bound=Callable[Concatenate[Context, ...], Replies])


class Where(Flag):
    PRIVATE = auto()
    GROUP = auto()
    ANYWHERE = PRIVATE | GROUP


class Who(IntEnum):
    PERSON = auto()
    """Someone with an id of their own: not an anonymous admin or a channel."""
    ANYONE = auto()
    ADMIN = auto()
    """In a group, its admins, anonymous ones included. In private, the person."""


class Section(IntEnum):
    """The order of `/help` and of the menu."""

    ADVICE = auto()
    GAMES = auto()
    COACH = auto()
    SCORES = auto()
    SETTINGS = auto()
    ABOUT = auto()


class Listed(Enum):
    IN_MENU = auto()
    """In Telegram's menu and on the first screen of `/help`, which hold about eight."""
    TAP_AWAY = auto()
    """Under the button of `/help`."""
    NOWHERE = auto()


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    summary: str
    """Marked with `N_`, and translated when it is shown."""
    section: Section
    handler: Handler
    where: Where
    who: Who
    takes_letters: bool
    follows_edits: bool
    listed: Listed


@dataclass(frozen=True, slots=True)
class ButtonRoute:
    action: Action
    handler: Callable[..., Replies]
    where: Where
    who: Who


@dataclass(slots=True)
class Feature:
    """Any module under `bot.features` that has one of these, named `feature`, is in the bot."""

    commands: list[Command] = field(default_factory=list)
    buttons: list[ButtonRoute] = field(default_factory=list)
    links: dict[str, Handler] = field(default_factory=dict)
    chores: list[Chore] = field(default_factory=list)
    explanations: list[Explanation] = field(default_factory=list)

    def command(
        self,
        name: str,
        summary: str,
        section: Section,
        *,
        where: Where = Where.PRIVATE,
        who: Who = Who.PERSON,
        takes_letters: bool = False,
        follows_edits: bool = False,
        listed: Listed = Listed.TAP_AWAY,
    ) -> Callable[[Handler], Handler]:
        """Answer `/name`. Private by default, so that nothing spoils a group by oversight.

        `takes_letters` says that its arguments may give a puzzle away; in a group such a
        message is deleted if it can be. `follows_edits` runs it again when its message is edited.
        """

        def declare(handler: Handler) -> Handler:
            self.commands.append(
                Command(
                    name,
                    summary,
                    section,
                    handler,
                    where,
                    who,
                    takes_letters,
                    follows_edits,
                    listed,
                )
            )
            return handler

        return declare

    def button(
        self, action: Action, *, where: Where = Where.PRIVATE, who: Who = Who.PERSON
    ) -> Callable[[PressHandler], PressHandler]:
        """Answer a press. The handler takes the context and then the action's fields."""

        def declare(handler: PressHandler) -> PressHandler:
            self.buttons.append(ButtonRoute(action, handler, where, who))
            return handler

        return declare

    def link(self, prefix: str) -> Callable[[Handler], Handler]:
        """Answer the deep link `?start=prefix-rest`, with `rest` as the context's text."""

        def declare(handler: Handler) -> Handler:
            self.links[prefix] = handler
            return handler

        return declare

    def explains(self, reasons: type | UnionType, view: Callable[[Any], ErrorReply]) -> None:
        """Put a service's reasons for refusing into words, whichever handler meets them."""
        self.explanations.append((reasons, view))

    def chore(self, chore: Chore) -> Chore:
        """Run once a day, to delete what has expired."""
        self.chores.append(chore)
        return chore
