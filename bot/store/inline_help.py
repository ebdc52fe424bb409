"""A record of the help shown in inline mode, which has no board to note it on."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from sqlalchemy import JSON, delete, select
from sqlalchemy.orm import Mapped, MappedAsDataclass, mapped_column

from bot.store.base import Base, refers_to
from bot.store.db.work import Work

KEPT_FOR = timedelta(days=30)


class InlineHelp(MappedAsDataclass, Base, kw_only=True, eq=False):
    __tablename__ = "inline_help"

    person_id: Mapped[int] = mapped_column(refers_to("people.id"), primary_key=True)
    day: Mapped[date] = mapped_column(primary_key=True)
    """The person's date; UTC's while their zone is unknown."""
    first_at: Mapped[datetime]
    last_at: Mapped[datetime]
    hints: Mapped[list[str]] = mapped_column(JSON)
    """The colours last asked about. They identify the puzzle if the day is wrong."""


async def help_between(work: Work, person_id: int, first: date, last: date) -> Sequence[InlineHelp]:
    theirs = select(InlineHelp).where(InlineHelp.person_id == person_id)
    return await work.all(theirs.where(InlineHelp.day.between(first, last)))


def delete_expired(work: Work, now: datetime) -> None:
    work.execute(delete(InlineHelp).where(InlineHelp.last_at < now - KEPT_FOR))
