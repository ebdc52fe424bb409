"""A group's scores in bulk: who has any, in which games, and all that came on time."""

import asyncio
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import (
    BigInteger,
    BindParameter,
    Integer,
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
from bot.games.ledger import Ledger
from bot.store.db.work import Work
from bot.store.members import Member
from bot.store.people import Person
from bot.store.results.scores import Score

_CHAT, _FIRST, _LAST = (bindparam(name, type_=BigInteger) for name in ("chat", "first", "last"))
_EVER = range(2**31)
_RESULT_BITS = 20
"""Enough for the longest time that a share can give, in seconds."""


class Account(NamedTuple):
    id: int
    name: str
    username: str | None
    zone: str | None


async def ledger_of(
    work: Work, chat_id: int, game: DailyGame, people: Iterable[int], puzzles: range = _EVER
) -> Ledger:
    """The one query behind every table, recap and card. It leaves out late results."""
    which = {"game": game.key, "first": puzzles.start, "last": puzzles.stop - 1}
    found = await work.rows(_packed_results(), {"chat": chat_id, "people": list(people), **which})
    return await asyncio.to_thread(_unpacked, game, {row.person_id: row[1] for row in found})


async def accounts_in(work: Work, chat_id: int) -> list[Account]:
    """Everyone with a score here, as far as this group may know them."""
    return [Account(*row) for row in await work.rows(_accounts(), {"chat": chat_id})]


async def puzzles_played(work: Work, chat_id: int) -> dict[DailyGame, range]:
    """From the first to the latest, for each game that has a score here, even a late one."""
    [ends] = await work.rows(_first_and_latest(), {"chat": chat_id})
    found = zip(GAMES.values(), ends[::2], ends[1::2], strict=True)
    return {game: range(first, last + 1) for game, first, last in found if first is not None}


def _unpacked(game: DailyGame, texts: Mapping[int, str]) -> Ledger:
    each_ones = [np.sort(np.fromstring(text, np.int64, sep=" ")) for text in texts.values()]
    people = np.repeat(np.array(list(texts), np.int64), [len(own) for own in each_ones])
    packed = np.concatenate([people[:0], *each_ones])
    costs = (packed >> 1) % 2**_RESULT_BITS - 1
    won = costs >= 0
    costs[~won] = game.scoring.cost(None)
    return Ledger(game, people, packed >> (_RESULT_BITS + 1), costs, won, packed & 1 == 1)


# The next three are built once: that takes longer than running them for a small group.
@cache
def _packed_results() -> Select[int, str]:
    """A text for each person, with a number for each result. A row for each takes far longer.

    The number's bits are the puzzle, then the result plus one or else 0, then the help mark.
    """
    result = Score.puzzle * 2**_RESULT_BITS + func.coalesce(Score.guesses + 1, 0)
    number = result * 2 + cast(Score.helped, Integer)
    # With the players named, the index is read over the range alone. As parameters, PostgreSQL
    # would compare them one by one.
    people: BindParameter[list[int]] = bindparam("people", expanding=True, literal_execute=True)
    return (
        select(Score.person_id, func.aggregate_strings(cast(number, String), " "))
        .where(Score.chat_id == _CHAT, Score.game == bindparam("game"), ~Score.late)
        .where(Score.person_id.in_(people), Score.puzzle.between(_FIRST, _LAST))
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


def _player_ids() -> Select[int]:
    """Skips from each player to the next in the index. DISTINCT would read every score."""
    score = aliased(Score)
    lowest = select(func.min(score.person_id).label("id")).where(score.chat_id == _CHAT)
    ids = lowest.cte(recursive=True)
    following = lowest.where(score.person_id > ids.c.id).scalar_subquery()
    return select(ids.union_all(select(following).where(ids.c.id.is_not(None))).c.id)
