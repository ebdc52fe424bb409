"""The NYT's past answers, and people's finished boards as evidence for recent ones."""

from collections.abc import Mapping
from datetime import date

from sqlalchemy import delete, func, insert, inspect, select
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.base import Base
from bot.store.db.database import Database
from bot.store.db.work import Work

REMOVED = ""
"""The word of a row that takes its day out of the history."""


class PastAnswer(Base):
    """Rows are never changed or deleted, so the history can be read as of any revision.

    A day's answer is its row of highest revision.
    """

    __tablename__ = "past_answers"

    revision: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    day: Mapped[date] = mapped_column(index=True)
    word: Mapped[str]
    imported: Mapped[bool]
    """False if it was learned from votes."""


class Vote(Base):
    """The word that a person's first solved board of a day ended in."""

    __tablename__ = "witnesses"

    day: Mapped[date] = mapped_column(primary_key=True)
    person_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False, index=True)
    word: Mapped[str]


async def latest_revision(work: Work) -> int:
    """0 while there is no history."""
    [(revision,)] = await work.rows(select(func.max(PastAnswer.revision)))
    return revision or 0


async def history_at(work: Work, revision: int, *, imported_only: bool = False) -> dict[date, str]:
    """Each day's answer as of `revision`, days that have not ended included."""
    query = select(PastAnswer.day, PastAnswer.word).where(PastAnswer.revision <= revision)
    if imported_only:
        query = query.where(PastAnswer.imported)
    latest = {row.day: row.word for row in await work.rows(query.order_by(PastAnswer.revision))}
    return {day: word for day, word in latest.items() if word != REMOVED}


async def answer_on(work: Work, day: date, *, imported_only: bool = False) -> str | None:
    query = select(PastAnswer.word).where(PastAnswer.day == day)
    if imported_only:
        query = query.where(PastAnswer.imported)
    found = await work.rows(query.order_by(PastAnswer.revision.desc()).limit(1))
    return found[0].word if found and found[0].word != REMOVED else None


async def current_history(database: Database) -> dict[date, str]:
    work = Work(database)
    return await history_at(work, await latest_revision(work))


async def has_history_tables(database: Database) -> bool:
    """False for a database that has never been migrated."""
    return await database.read(lambda each: inspect(each).has_table(PastAnswer.__tablename__))


def record(work: Work, revision: int, answers: Mapping[date, str], *, imported: bool) -> None:
    """Add to the history as read at `revision`. If it has moved since, the commit conflicts."""
    rows = [
        {"revision": number, "day": day, "word": word, "imported": imported}
        for number, (day, word) in enumerate(sorted(answers.items()), revision + 1)
    ]
    if rows:
        work.execute(insert(PastAnswer), rows)


async def remove(work: Work, first: date, last: date) -> int:
    """Mark these days as removed, and count them. Earlier revisions still have them."""
    revision = await latest_revision(work)
    days = {day for day in await history_at(work, revision) if first <= day <= last}
    learned = days - set(await history_at(work, revision, imported_only=True))
    # Or the same votes would bring the same word straight back.
    work.execute(delete(Vote).where(Vote.day.in_(learned)))
    record(work, revision, dict.fromkeys(days, REMOVED), imported=True)
    return len(days)
