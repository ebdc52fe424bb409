"""A group's table.

A week or a month goes by points. Every result earns some, so sharing one never hurts. All time
goes by the mean, which a newcomer can match, among those with enough games for it to mean much.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from fractions import Fraction
from typing import Literal

from bot.games.daily_game import WORDLE, DailyGame
from bot.games.records import streak
from bot.games.zones import local_date
from bot.services.scores.roster import Player, Roster
from bot.store.db.work import Work
from bot.store.groups import Group
from bot.store.results.totals import histories, totals_in

Period = Literal["week", "month", "all"]

WEEK = 7
_ACTIVE_DAYS = 31


@dataclass(frozen=True, slots=True)
class Standing:
    player: Player
    games: int
    mean: Fraction
    """Of the games played."""
    points: int
    helped: int
    rank: int | None = None
    """Shared by players who tie. None with too few games."""


@dataclass(frozen=True, slots=True)
class Table:
    game: DailyGame
    period: Period
    last_day: date
    standings: Sequence[Standing]
    games_needed: int = 1


async def table_of(
    work: Work, group: Group, roster: Roster, game: DailyGame, period: Period, last_day: date
) -> Table:
    last = game.puzzle_on(last_day)
    first = {"week": last - WEEK + 1, "month": last - last_day.day + 1, "all": 0}[period]
    standings = [
        Standing(
            roster[each.person_id],
            each.games,
            Fraction(each.cost, each.games),
            each.points,
            each.helped if group.help_marks else 0,
        )
        for each in await totals_in(work, group.id, game, first, last)
        if each.person_id in roster
    ]
    standings.sort(key=lambda each: (each.mean, each.player.name.casefold(), each.player.id))
    if period != "all":
        return Table(game, period, last_day, _ranked(standings, lambda s: (-s.points,)))
    needed = _enough_games(max((each.games for each in standings), default=0))
    ranked = _ranked([s for s in standings if s.games >= needed], lambda s: (s.mean, -s.games))
    rest = sorted((s for s in standings if s.games < needed), key=lambda s: -s.games)
    return Table(game, period, last_day, ranked + rest, needed)


def main_game(played: Mapping[DailyGame, int], today: date) -> DailyGame:
    """Whose table to show unasked: the first that is still being played."""
    active = (g for g, latest in played.items() if g.puzzle_on(today) - latest <= _ACTIVE_DAYS)
    return next(active, next(iter(played), WORDLE))


async def streaks_of(
    work: Work, group: Group, game: DailyGame, players: Sequence[Player], now: datetime
) -> dict[int, int]:
    """Days won running, by person."""
    played = await histories(work, group.id, game, [player.id for player in players])
    return {
        player.id: streak(played[player.id], game.puzzle_on(day_in_play(now, group, player)))
        for player in players
    }


def day_in_play(now: datetime, group: Group, player: Player) -> date:
    """A day isn't missed before it is over both for the player and for the group."""
    return min(local_date(now, group.zone), local_date(now, player.zone or group.zone))


def _enough_games(keenest: int) -> int:
    """To be ranked for all time, given the most that anyone has played.

    A lucky few weeks shouldn't outrank years of play, nor a young group wait for its first table.
    """
    return min(max(20, keenest // 10), 50, keenest // 2 + 1)


def _ranked(
    standings: Sequence[Standing], merit: Callable[[Standing], tuple[Fraction | int, ...]]
) -> list[Standing]:
    """The least `merit` leads."""
    ranks: dict[object, int] = {}
    return [
        replace(each, rank=ranks.setdefault(merit(each), place))
        for place, each in enumerate(sorted(standings, key=merit), 1)
    ]
