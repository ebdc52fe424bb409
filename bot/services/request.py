"""What every service is given: who is asking, where and when, and what it may use."""

from dataclasses import dataclass
from datetime import date, datetime

from bot.services.history.daily import Daily
from bot.services.workers import Workers
from bot.store.db.work import Work
from bot.store.groups import Group
from bot.store.people import Person
from bot.zones import local_date
from solver import Solver


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    solver: Solver
    daily: Daily
    workers: Workers
    work: Work
    person: Person
    """For an anonymous sender, default settings that are never stored."""
    group: Group | None
    """None in a private chat."""
    chat_id: int
    topic: int | None
    now: datetime
    """The message's own time, so that one handled late still belongs to its day."""
    message_id: int | None
    """None for a button."""
    edited: bool

    @property
    def today(self) -> date:
        """The person's date; while their zone is unknown, the group's or UTC's."""
        return local_date(self.now, self.person.zone or (self.group.zone if self.group else None))

    @property
    def this_group(self) -> Group:
        """For a request that can only come from a group."""
        assert self.group is not None
        return self.group
