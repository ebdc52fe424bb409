"""Rows that are not on a board yet, because the person has to confirm or complete them."""

from datetime import date, datetime
from typing import Literal

from sqlalchemy import String, delete, false
from sqlalchemy.orm import Mapped, MappedAsDataclass, mapped_column

from bot.games.turns import Turn
from bot.store.base import Base, new_id, refers_to
from bot.store.boards import TurnList
from bot.store.db.work import Work

Kind = Literal["taps", "mistake", "picture", "half"]
"""A half is a share grid without its guesses, or guesses without their grid."""


class Draft(MappedAsDataclass, Base, kw_only=True, eq=False):
    """A person has at most one of each kind."""

    __tablename__ = "drafts"

    person_id: Mapped[int] = mapped_column(refers_to("people.id"), primary_key=True)
    kind: Mapped[Kind] = mapped_column(String, primary_key=True)
    token: Mapped[int] = mapped_column(default_factory=new_id)
    """Carried by its buttons, so that those of an earlier draft do nothing."""
    made_at: Mapped[datetime] = mapped_column(index=True)
    turns: Mapped[tuple[Turn, ...]] = mapped_column("lines", TurnList, default=())
    language: Mapped[str] = mapped_column(default="en", server_default="en")
    board_id: Mapped[int] = mapped_column(default=0)
    revision: Mapped[int] = mapped_column(default=0)
    """With `board_id`, the board as it stood; 0 if the draft doesn't depend on one."""
    day: Mapped[date | None] = mapped_column(default=None)
    """The date of the puzzle, if a share gave it."""
    trusted: Mapped[bool] = mapped_column(default=False)
    """The person has vouched for guesses that are not in the word list."""
    pictured: Mapped[bool] = mapped_column(default=False, server_default=false())
    """The rows were read from a screenshot."""
    partial: Mapped[bool] = mapped_column(default=False, server_default=false())
    """The pictured game may have more boards."""


async def draft_of(work: Work, person_id: int, kind: Kind) -> Draft | None:
    return await work.get(Draft, (person_id, kind))


def delete_drafts_before(work: Work, moment: datetime) -> None:
    work.execute(delete(Draft).where(Draft.made_at < moment))
