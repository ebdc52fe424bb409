"""What `/stats` has besides scores: the figures that a person brought, and their games' skill."""

import hashlib
from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import JSON, delete, select
from sqlalchemy.orm import Mapped, MappedAsDataclass, mapped_column

from bot.store.base import Base, refers_to
from bot.store.db.work import Work
from solver import Row

SKILLS_KEPT = 100
"""For each person, the latest this many."""


class CarriedRecord(MappedAsDataclass, Base, kw_only=True, eq=False):
    """The NYT's own statistics, as a person typed them in."""

    __tablename__ = "carried_records"

    person_id: Mapped[int] = mapped_column(refers_to("people.id"), primary_key=True)
    last_puzzle: Mapped[int]
    """The figures cover every puzzle up to this one."""
    games: Mapped[int]
    wins: Mapped[int]
    streak: Mapped[int]
    best_streak: Mapped[int]
    distribution: Mapped[list[int]] = mapped_column(JSON)
    """The wins in one guess, in two, and so on. Empty if it wasn't given."""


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
    surplus = select(Skill.game).where(own).order_by(Skill.played_at.desc()).offset(SKILLS_KEPT - 1)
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
