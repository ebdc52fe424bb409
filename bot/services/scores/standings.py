"""A group's table, for any period. Only results that were posted on time are in it.

A period goes by points. Every result earns some, so sharing one never hurts. All time goes by the
mean, which a newcomer can match, among those with enough games for it to mean much.
"""

import asyncio
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import NamedTuple

from bot.games.daily_game import WORDLE, DailyGame
from bot.games.ledger import Ledger
from bot.games.periods import Period, Span
from bot.games.records import streak
from bot.games.zones import local_date
from bot.services.scores.roster import Player, Roster
from bot.store.db.work import Work
from bot.store.groups import Group
from bot.store.results.totals import ledger_of

_ACTIVE_DAYS = 31


class Standing(NamedTuple):
    player: Player
    games: int
    mean: float
    """Of the games played."""
    points: int
    helped: int
    rank: int | None = None
    """None with too few games."""
    is_tied: bool = False
    """Someone else has the same rank."""


@dataclass(frozen=True, slots=True)
class Table:
    ledger: Ledger
    period: Period
    is_over: bool
    standings: Sequence[Standing]
    games_needed: int = 1

    @property
    def game(self) -> DailyGame:
        return self.ledger.game

    @property
    def is_by_points(self) -> bool:
        return self.period.span is not Span.ALL

    @property
    def leaders(self) -> list[Standing]:
        return [each for each in self.standings if each.rank == 1]


async def read_table(
    work: Work, group: Group, roster: Roster, game: DailyGame, period: Period, today: date
) -> Table:
    ledger = await ledger_of(work, group.id, game, roster, period.puzzles(game, today))
    return await asyncio.to_thread(table_of, group, roster, ledger, period, today)


def table_of(group: Group, roster: Roster, ledger: Ledger, period: Period, today: date) -> Table:
    """The ledger must cover the period, and may hold more."""
    ledger = ledger.within(period.puzzles(ledger.game, today))
    standings = [
        Standing(
            roster[each.person_id],
            each.games,
            each.cost / each.games,
            each.points,
            each.helped if group.help_marks else 0,
        )
        for each in ledger.totals()
    ]
    standings.sort(key=lambda each: (each.mean, each.player.name.casefold(), each.player.id))
    table = Table(ledger, period, period.last < today, standings)
    if table.is_by_points:
        return replace(table, standings=_ranked(standings, lambda each: -each.points))
    needed = _enough_games(max((each.games for each in standings), default=0))
    ranked = _ranked([each for each in standings if each.games >= needed], lambda each: each.mean)
    rest = sorted((each for each in standings if each.games < needed), key=lambda s: -s.games)
    return replace(table, standings=ranked + rest, games_needed=needed)


def main_game(played: Mapping[DailyGame, range], day: date) -> DailyGame:
    """Whose table to show unasked: the first that the group was playing on that day."""
    begun = [game for game, puzzles in played.items() if game.day_of(puzzles[0]) <= day]
    active = [game for game in begun if game.puzzle_on(day) - played[game][-1] <= _ACTIVE_DAYS]
    return [*active, *begun, *played, WORDLE][0]


async def streaks_of(
    work: Work, group: Group, table: Table, players: Sequence[Player], now: datetime
) -> dict[int, int]:
    """Days won running, by person: up to now, or the most within a period that is over."""
    if table.is_over:
        return table.ledger.longest_streaks()
    ledger = await ledger_of(work, group.id, table.game, [player.id for player in players])
    return {
        each.id: streak(
            ledger.history(each.id), table.game.puzzle_on(day_in_play(now, group, each))
        )
        for each in players
    }


def day_in_play(now: datetime, group: Group, player: Player) -> date:
    """A day isn't missed before it is over both for the player and for the group."""
    return min(local_date(now, group.zone), local_date(now, player.zone or group.zone))


def _enough_games(keenest: int) -> int:
    """To be ranked for all time, given the most that anyone has played.

    A lucky few weeks shouldn't outrank years of play, nor a young group wait for its first table.
    """
    return min(max(20, keenest // 10), 50, keenest // 2 + 1)


def _ranked(standings: Sequence[Standing], merit: Callable[[Standing], float]) -> list[Standing]:
    """The least `merit` leads, and nothing breaks a tie."""
    ranks: dict[float, int] = {}
    alike = Counter(map(merit, standings))
    return [
        each._replace(rank=ranks.setdefault(merit(each), place), is_tied=alike[merit(each)] > 1)
        for place, each in enumerate(sorted(standings, key=merit), 1)
    ]
