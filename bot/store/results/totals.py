"""Sums over a group's scores. The database makes them, since a group may have 200,000."""

import asyncio
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Select,
    String,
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
from bot.store.people import Person
from bot.store.results.imports import ImportedName
from bot.store.results.scores import Score

_CHAT, _FIRST, _LAST = (bindparam(name, type_=BigInteger) for name in ("chat", "first", "last"))
_LOST = -1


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


async def totals_in(
    work: Work, chat_id: int, game: DailyGame, first: int, last: int
) -> list[Totals]:
    """For everyone who played any of the puzzles from `first` to `last`."""
    bounds = {"chat": chat_id, "first": first, "last": last}
    return [Totals(*row) for row in await work.rows(_totals(game), bounds)]


async def day_totals(
    work: Work, chat_id: int, game: DailyGame, first: int, last: int
) -> list[DayTotals]:
    """For each of those puzzles that anyone played, in order."""
    cost = _cost(game)
    found = await work.rows(
        select(Score.puzzle, func.count(), func.count(Score.guesses), _sum(cost), func.min(cost))
        .where(Score.chat_id == chat_id, Score.game == game.key, Score.puzzle.between(first, last))
        .group_by(Score.puzzle)
        .order_by(Score.puzzle)
    )
    return [DayTotals(*row) for row in found]


async def accounts_in(work: Work, chat_id: int) -> list[Account]:
    """Everyone with a score here, under their own name or else the one imported here."""
    return [Account(*row) for row in await work.rows(_accounts(), {"chat": chat_id})]


async def latest_puzzles(work: Work, chat_id: int) -> dict[DailyGame, int]:
    """For each game that has a score here."""
    [latest] = await work.rows(_latest_puzzles(), {"chat": chat_id})
    return {
        g: puzzle for g, puzzle in zip(GAMES.values(), latest, strict=True) if puzzle is not None
    }


async def histories(
    work: Work, chat_id: int, game: DailyGame, people: Collection[int]
) -> dict[int, History]:
    """By person. A row for each result would take far longer."""
    columns = Score.puzzle, func.coalesce(Score.guesses, _LOST)
    found = await work.rows(
        select(Score.person_id, *(func.aggregate_strings(cast(c, String), " ") for c in columns))
        .where(Score.chat_id == chat_id, Score.person_id.in_(people), Score.game == game.key)
        .group_by(Score.person_id)
    )
    unpacked = await asyncio.to_thread(lambda: {row[0]: _history(row[1:]) for row in found})
    return {person_id: unpacked.get(person_id, {}) for person_id in people}


def _history(columns: Sequence[str]) -> History:
    pairs = zip(*(map(int, column.split()) for column in columns), strict=True)
    return {puzzle: None if result == _LOST else result for puzzle, result in pairs}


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
        .where(Score.chat_id == _CHAT, Score.person_id.in_(_player_ids()))
        .where(Score.game == game.key, Score.puzzle.between(_FIRST, _LAST))
        .group_by(Score.person_id)
    )


@cache
def _accounts() -> Select[*tuple[Any, ...]]:
    name = func.coalesce(func.nullif(Person.name, ""), ImportedName.name, "")
    here = (ImportedName.person_id == Person.id) & (ImportedName.chat_id == _CHAT)
    accounts = select(Person.id, name, Person.username, Person.zone).outerjoin(ImportedName, here)
    return accounts.where(Person.id.in_(_player_ids()))


@cache
def _latest_puzzles() -> Select[*tuple[Any, ...]]:
    latest = select(func.max(Score.puzzle)).where(Score.chat_id == _CHAT)
    return select(*(latest.where(Score.game == key).scalar_subquery() for key in GAMES))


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
