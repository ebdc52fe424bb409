"""Sums over a group's scores. The database makes them, since a group may have 200,000."""

from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, Select, String, bindparam, case, cast, exists, func, select
from sqlalchemy.orm import aliased

from bot.store.db.work import Work
from bot.store.people import Person
from bot.store.scores import Score

_CHAT, _FIRST, _LAST = (bindparam(name, type_=BigInteger) for name in ("chat", "first", "last"))


class Totals(NamedTuple):
    """One player's scores over a range of puzzles."""

    person_id: int
    name: str
    zone: str | None
    games: int
    wins: int
    guesses: int
    """In the games won."""
    helped: int
    latest: int
    """The last puzzle played in the range."""
    began: int | None
    """The first puzzle ever played on its day, in the range or not."""
    before_beginning: int
    """How many of the games are archive puzzles from before that."""


async def totals_in(work: Work, chat_id: int, first: int, last: int) -> list[Totals]:
    """For everyone who played any of the puzzles from `first` to `last`."""
    found = await work.rows(_totals(), {"chat": chat_id, "first": first, "last": last})
    return [Totals(**row._asdict()) for row in found]


async def players_in(work: Work, chat_id: int) -> list[tuple[str, int]]:
    """The name and id of everyone with a score here, by name."""
    query = select(Person.name, Person.id).where(Person.id.in_(_player_ids()))
    return sorted((row.name, row.id) for row in await work.rows(query, {"chat": chat_id}))


async def puzzles_won(work: Work, chat_id: int, people: Collection[int]) -> dict[int, set[int]]:
    """By person, for those who have won any. A row for each puzzle would take far longer."""
    found = await work.rows(
        select(Score.person_id, func.aggregate_strings(cast(Score.puzzle, String), " "))
        .where(Score.chat_id == chat_id, Score.person_id.in_(people), Score.guesses.is_not(None))
        .where(Score.game == "wordle")
        .group_by(Score.person_id)
    )
    return {person_id: set(map(int, puzzles.split())) for person_id, puzzles in found}


async def group_streak(work: Work, chat_id: int, last: int) -> int:
    """The days running, up to puzzle `last`, on which someone won."""
    days = select(cast(last, BigInteger).label("puzzle")).cte(recursive=True)
    won = exists().where(
        Score.chat_id == chat_id,
        Score.game == "wordle",
        Score.puzzle == days.c.puzzle,
        Score.guesses.is_not(None),
    )
    # Steps back from each day that was won, and so ends on the first that wasn't.
    days = days.union_all(select(days.c.puzzle - 1).where(won))
    [(not_won,)] = await work.rows(select(func.min(days.c.puzzle)))
    return last - int(not_won)


@cache
def _totals() -> Select[*tuple[Any, ...]]:
    """Built once: that takes longer than running it for a small group."""
    other = aliased(Score)
    own = select(other.puzzle).where(
        other.chat_id == _CHAT, other.game == "wordle", other.person_id == Score.person_id
    )
    latest = own.where(other.puzzle <= _LAST).order_by(other.puzzle.desc()).limit(1)
    began = own.where(~other.from_archive).order_by(other.puzzle).limit(1)
    sums = (
        select(
            Score.person_id,
            func.count().label("games"),
            func.count(Score.guesses).label("wins"),
            cast(func.coalesce(func.sum(Score.guesses), 0), BigInteger).label("guesses"),
            func.count().filter(Score.helped).label("helped"),
            latest.scalar_subquery().label("latest"),
            began.scalar_subquery().label("began"),
        )
        # With the players named, the index is read over the range alone.
        .where(Score.chat_id == _CHAT, Score.game == "wordle", Score.person_id.in_(_player_ids()))
        .where(Score.puzzle.between(_FIRST, _LAST))
        .group_by(Score.person_id)
        .subquery()
    )
    before_beginning = select(func.count()).where(
        Score.chat_id == _CHAT,
        Score.game == "wordle",
        Score.person_id == sums.c.person_id,
        Score.puzzle.between(_FIRST, case((sums.c.began > _LAST, _LAST), else_=sums.c.began - 1)),
    )
    return select(
        sums, Person.name, Person.zone, before_beginning.scalar_subquery().label("before_beginning")
    ).join_from(sums, Person, Person.id == sums.c.person_id)


def _player_ids() -> Select[int]:
    """Leaps from each player to the next in the index. DISTINCT would read every score."""
    score = aliased(Score)
    lowest = select(func.min(score.person_id).label("id")).where(score.chat_id == _CHAT)
    ids = lowest.cte(recursive=True)
    following = lowest.where(score.person_id > ids.c.id).scalar_subquery()
    return select(ids.union_all(select(following).where(ids.c.id.is_not(None))).c.id)
