"""Sums over the scores that a group got on time.

The database makes them, since a group may have 200,000.
"""

import asyncio
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Row,
    Select,
    String,
    and_,
    bindparam,
    case,
    cast,
    func,
    select,
)
from sqlalchemy.orm import aliased

from bot.games.daily_game import GAMES, DailyGame
from bot.games.records import History
from bot.store.db.work import Work
from bot.store.members import Member
from bot.store.people import Person
from bot.store.results.scores import Score

_CHAT, _FIRST, _LAST = (bindparam(name, type_=BigInteger) for name in ("chat", "first", "last"))
_LOST = -1
_EVER = range(2**31)


class Totals(NamedTuple):
    """One player's scores over a range of puzzles."""

    person_id: int
    games: int
    cost: int
    """The sum of their results."""
    points: int
    helped: int


class DayTotals(NamedTuple):
    """The whole group's scores on one puzzle."""

    puzzle: int
    games: int
    wins: int
    cost: int
    best: int


class Account(NamedTuple):
    id: int
    name: str
    username: str | None
    zone: str | None


async def totals_in(work: Work, chat_id: int, game: DailyGame, puzzles: range) -> list[Totals]:
    """For everyone who played any of these puzzles."""
    return [Totals(*row) for row in await work.rows(_totals(game), _bounds(chat_id, puzzles))]


async def day_totals(work: Work, chat_id: int, game: DailyGame, puzzles: range) -> list[DayTotals]:
    """For each of these puzzles that anyone played, in order."""
    cost = _cost(game)
    query = (
        select(Score.puzzle, func.count(), func.count(Score.guesses), _sum(cost), func.min(cost))
        .where(_counted(game))
        .group_by(Score.puzzle)
        .order_by(Score.puzzle)
    )
    return [DayTotals(*row) for row in await work.rows(query, _bounds(chat_id, puzzles))]


async def accounts_in(work: Work, chat_id: int) -> list[Account]:
    """Everyone with a score here, as far as this group may know them."""
    return [Account(*row) for row in await work.rows(_accounts(), {"chat": chat_id})]


async def puzzles_played(work: Work, chat_id: int) -> dict[DailyGame, range]:
    """From the first to the latest, for each game that has a score here, even a late one."""
    [ends] = await work.rows(_first_and_latest(), {"chat": chat_id})
    found = zip(GAMES.values(), ends[::2], ends[1::2], strict=True)
    return {game: range(first, last + 1) for game, first, last in found if first is not None}


async def histories(
    work: Work, chat_id: int, game: DailyGame, people: Collection[int], puzzles: range = _EVER
) -> dict[int, History]:
    """By person."""
    found = await _packed(work, chat_id, game, people, puzzles)
    unpacked = await asyncio.to_thread(lambda: {row[0]: _history(row[1:]) for row in found})
    return {person_id: unpacked.get(person_id, {}) for person_id in people}


async def costs_by_day(
    work: Work, chat_id: int, game: DailyGame, people: Sequence[int], puzzles: range
) -> NDArray[np.float64]:
    """A row for each person and a column for each puzzle, with NaN where they didn't play."""
    found = await _packed(work, chat_id, game, people, puzzles)

    def unpack() -> NDArray[np.float64]:
        costs = np.full((len(people), len(puzzles)), np.nan)
        rows = {person_id: row for row, person_id in enumerate(people)}
        for person_id, *columns in found:
            played, results = map(_numbers, columns)
            costs[rows[person_id], played - puzzles.start] = results
        return np.where(costs == _LOST, game.scoring.cost(None), costs)

    return await asyncio.to_thread(unpack)


async def _packed(
    work: Work, chat_id: int, game: DailyGame, people: Collection[int], puzzles: range
) -> Sequence[Row[*tuple[Any, ...]]]:
    """Each person's puzzles and results as two texts. A row for each would take far longer."""
    columns = Score.puzzle, func.coalesce(Score.guesses, _LOST)
    return await work.rows(
        select(Score.person_id, *(func.aggregate_strings(cast(c, String), " ") for c in columns))
        .where(_counted(game), Score.person_id.in_(people))
        .group_by(Score.person_id),
        _bounds(chat_id, puzzles),
    )


def _numbers(packed: str) -> NDArray[np.int64]:
    return np.fromstring(packed, np.int64, sep=" ")


def _counted(game: DailyGame) -> ColumnElement[bool]:
    which = Score.game == game.key, Score.puzzle.between(_FIRST, _LAST)
    return and_(Score.chat_id == _CHAT, *which, ~Score.late)


def _bounds(chat_id: int, puzzles: range) -> dict[str, int]:
    return {"chat": chat_id, "first": puzzles.start, "last": puzzles.stop - 1}


def _history(columns: Sequence[str]) -> History:
    puzzles, results = map(_numbers, columns)
    history: dict[int, int | None] = dict(zip(puzzles.tolist(), results.tolist(), strict=True))
    return history | dict.fromkeys(puzzles[results == _LOST].tolist())


# The next three are built once: that takes longer than running them for a small group.
@cache
def _totals(game: DailyGame) -> Select[*tuple[Any, ...]]:
    steps = game.scoring.steps
    points = case(*((Score.guesses <= step, game.scoring.points(step)) for step in steps), else_=1)
    return (
        select(
            Score.person_id,
            func.count(),
            _sum(_cost(game)),
            _sum(points),
            func.count().filter(Score.helped),
        )
        # With the players named, the index is read over the range alone.
        .where(_counted(game), Score.person_id.in_(_player_ids()))
        .group_by(Score.person_id)
    )


@cache
def _accounts() -> Select[*tuple[Any, ...]]:
    own = (case((Member.label.is_(None), column)) for column in (Person.username, Person.zone))
    here = (Member.person_id == Person.id) & (Member.chat_id == _CHAT)
    name = func.coalesce(Member.label, Person.name)
    accounts = select(Person.id, name, *own).outerjoin(Member, here)
    return accounts.where(Person.id.in_(_player_ids()))


@cache
def _first_and_latest() -> Select[*tuple[Any, ...]]:
    ends = [select(end(Score.puzzle)).where(Score.chat_id == _CHAT) for end in (func.min, func.max)]
    return select(
        *(end.where(Score.game == key).scalar_subquery() for key in GAMES for end in ends)
    )


def _cost(game: DailyGame) -> ColumnElement[Any]:
    return func.coalesce(Score.guesses, game.scoring.cost(None))


def _sum(of: ColumnElement[Any]) -> ColumnElement[int]:
    """PostgreSQL would give a decimal."""
    return cast(func.sum(of), BigInteger)


def _player_ids() -> Select[int]:
    """Skips from each player to the next in the index. DISTINCT would read every score."""
    score = aliased(Score)
    lowest = select(func.min(score.person_id).label("id")).where(score.chat_id == _CHAT)
    ids = lowest.cte(recursive=True)
    following = lowest.where(score.person_id > ids.c.id).scalar_subquery()
    return select(ids.union_all(select(following).where(ids.c.id.is_not(None))).c.id)
