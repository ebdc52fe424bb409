"""A person's daily reminder to play."""

from collections.abc import Sequence
from datetime import date, datetime, time

from sqlalchemy import or_, select
from sqlalchemy.orm import Mapped, MappedAsDataclass, mapped_column

from bot.store.base import Base, refers_to
from bot.store.db.work import Work
from bot.store.groups import FURTHEST_RECAP


class Reminder(MappedAsDataclass, Base, kw_only=True, eq=False):
    __tablename__ = "reminders"

    person_id: Mapped[int] = mapped_column(refers_to("people.id"), primary_key=True)
    at: Mapped[time | None] = mapped_column(default=None)
    """None while it is off."""
    next_at: Mapped[datetime | None] = mapped_column(default=None, index=True)
    last_day: Mapped[date | None] = mapped_column(default=None)


async def people_due(work: Work, now: datetime) -> Sequence[int]:
    """The people whose reminder is due, or was set by a wrong clock."""
    due = or_(Reminder.next_at <= now, Reminder.next_at > now + FURTHEST_RECAP)
    return [row.person_id for row in await work.rows(select(Reminder.person_id).where(due))]
