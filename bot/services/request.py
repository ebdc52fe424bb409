"""What every service is given: who is asking, where and when, and what it may use."""

from dataclasses import dataclass, field, fields, replace
from datetime import date, datetime
from enum import Enum, auto
from typing import Any, Self

from bot.games.variant import Variant
from bot.games.zones import local_date
from bot.services.history.daily import Daily
from bot.services.workers import Workers
from bot.store.db.work import Work
from bot.store.games import Game
from bot.store.groups import Group
from bot.store.people import Person
from solver import Solver
from words.language import ENGLISH, Language


class Origin(Enum):
    MESSAGE = auto()
    EDIT = auto()
    """A message that was sent before, and has been changed."""
    BUTTON = auto()
    INLINE = auto()
    PAGE = auto()


@dataclass(frozen=True, slots=True)
class Notice:
    """News for someone else's chat: how a player did at the recipient's challenge."""

    recipient: Person
    player: Person
    game: Game


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    solver: Solver
    daily: Daily
    workers: Workers
    work: Work
    person: Person
    """For an anonymous sender, default settings that are never stored."""
    group: Group | None
    """None unless it comes from a group."""
    origin: Origin
    hides_letters: bool
    """Others will see the answer, so it must not give the person's puzzle away."""
    chat_id: int
    """The group's id, or else the person's."""
    topic: int | None
    now: datetime
    """The message's own time, so that one handled late still belongs to its day."""
    message_id: int | None
    """Set for a message or an edit."""
    notices: list[Notice] = field(default_factory=list)
    """Sent if the request's changes are saved."""
    language: Language = ENGLISH
    """The one to read its words in: as they were typed, or that of the game or board in use."""
    typed_language: Language | None = None
    """Set if the message is plainly in another language than the game or board in use."""

    def switched_to(self, language: Language) -> Self:
        """The same request, once it turns out to be in this language."""
        if language == self.language:
            return self
        return replace(self, language=language, typed_language=language)

    def as_arguments(self) -> dict[str, Any]:
        """For a front end's subclass, which adds fields of its own."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    @property
    def edited(self) -> bool:
        return self.origin is Origin.EDIT

    @property
    def ui_language(self) -> str:
        """The code of the language that the reply is in."""
        return (self.group or self.person).ui_language

    @property
    def variant(self) -> Variant:
        """What to begin something new in. A group's language serves those who have chosen none."""
        own = self.person.variant
        if self.group and own.language == ENGLISH and not self.person.language_chosen:
            own = replace(own, language=Language(self.group.language))
        return replace(own, language=self.typed_language or own.language)

    @property
    def today(self) -> date:
        """The person's date; while their zone is unknown, the group's or UTC's."""
        return local_date(self.now, self.person.zone or (self.group.zone if self.group else None))

    @property
    def source(self) -> str | None:
        """Names the message in the rows that it brings, so that an edit can find them."""
        return None if self.message_id is None else f"{self.chat_id}/{self.message_id}"

    @property
    def this_group(self) -> Group:
        """For a request that can only come from a group."""
        assert self.group is not None
        return self.group
