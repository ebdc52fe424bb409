"""The skill of each game that a person has had reviewed, for `/stats`."""

import hashlib
from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import delete, select
from sqlalchemy.orm import Mapped, MappedAsDataclass, mapped_column

from bot.store.base import Base, refers_to
from bot.store.db.work import Work
from solver import Row

KEPT = 100
"""For each person, the latest this many."""


class Skill(MappedAsDataclass, Base, kw_only=True, eq=False):
    __tablename__ = "skills"

    person_id: Mapped[int] = mapped_column(refers_to("people.id"), primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    """A hash of its rows, so that a game counts once, however often it is reviewed."""
    played_at: Mapped[datetime]
    skill: Mapped[int]


async def record_skill(
    work: Work, person_id: int, rows: Sequence[Row], played_at: datetime, skill: int
) -> None:
    spelt = " ".join(row.guess + row.hint for row in rows)
    game = hashlib.sha256(spelt.encode()).hexdigest()[:16]
    if await work.get(Skill, (person_id, game)):
        return
    own = Skill.person_id == person_id
    surplus = select(Skill.game).where(own).order_by(Skill.played_at.desc()).offset(KEPT - 1)
    work.execute(delete(Skill).where(own, Skill.game.in_(surplus)))
    work.add(Skill(person_id=person_id, game=game, played_at=played_at, skill=skill))


async def recent_skills(work: Work, person_id: int, count: int) -> list[int]:
    """The latest `count`, oldest first."""
    found = await work.rows(
        select(Skill.skill)
        .where(Skill.person_id == person_id)
        .order_by(Skill.played_at.desc(), Skill.game)
        .limit(count)
    )
    return [skill for (skill,) in reversed(found)]
