"""What a year's card tells, of a group or of one person."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import combinations
from statistics import median

import numpy as np
from numpy.typing import NDArray

from bot.games.daily_game import WORDLE, DailyGame
from bot.games.periods import Period, is_late
from bot.games.records import HeadToHead, History, Holders, longest_run, wins
from bot.games.zones import local_date
from bot.services import nyt_record
from bot.services.request import Request
from bot.services.scores.roster import Player, Roster
from bot.services.scores.standings import Table, table_of
from bot.store.db.work import Work
from bot.store.groups import Group
from bot.store.history import answer_on
from bot.store.results.scores import games_shared, results_of
from bot.store.results.totals import costs_by_day

_Costs = NDArray[np.float64]
_RIVALS = 10
"""Among hundreds, some two would always be level by chance."""


@dataclass(frozen=True, slots=True)
class NotableDay:
    day: date
    mean: float
    answer: str | None = None


@dataclass(frozen=True, slots=True)
class Rivalry:
    first: Player
    second: Player
    score: HeadToHead


@dataclass(frozen=True, slots=True)
class GroupYear:
    table: Table
    months: Sequence[Table]
    streak: Holders
    aces: int
    """How many results earned the most points that one can."""
    most_aces: Holders
    hardest: NotableDay | None
    easiest: NotableDay | None
    rivalry: Rivalry | None


@dataclass(frozen=True, slots=True)
class OwnYear:
    game: DailyGame
    period: Period
    results: History

    @property
    def mean(self) -> float:
        return _mean(self.game, self.results)

    @property
    def streak(self) -> int:
        return longest_run(wins(self.results))

    @property
    def aces(self) -> int:
        scoring = self.game.scoring
        return sum(scoring.cost(result) <= scoring.steps[0] for result in self.results.values())

    @property
    def best_month(self) -> Period:
        """By the mean, of those with over half as many games as the busiest."""
        months = {m: _within(self.results, m.puzzles(self.game)) for m in self.period.months}
        busiest = max(map(len, months.values()))
        means = {m: _mean(self.game, own) for m, own in months.items() if 2 * len(own) > busiest}
        return min(means, key=means.__getitem__)


async def group_year(
    work: Work, group: Group, roster: Roster, game: DailyGame, year: Period, now: datetime
) -> GroupYear | None:
    """None if nobody played."""
    today = local_date(now, group.zone)
    table, puzzles = (
        await table_of(work, group, roster, game, year, today),
        year.puzzles(game, today),
    )
    if not table.standings:
        return None
    months = [await table_of(work, group, roster, game, month, today) for month in year.months]
    players = [each.player for each in table.standings]
    ids = [player.id for player in players]
    costs = await costs_by_day(work, group.id, game, ids, puzzles)
    # Even to hear that a puzzle is easy is a clue, so each is left out while it can still count.
    over = sum(is_late(game.day_of(puzzle), now) for puzzle in puzzles)
    hardest, easiest = [
        await _told(work, game, day, now) for day in _extremes(year, costs[:, :over])
    ]
    aces = (costs <= game.scoring.steps[0]).sum(axis=1).tolist()
    streaks = await asyncio.to_thread(_longest_streaks, game, costs)
    return GroupYear(
        table,
        months,
        streak=Holders.of(dict(zip(ids, streaks, strict=True))),
        aces=sum(aces),
        most_aces=Holders.of(dict(zip(ids, aces, strict=True))),
        hardest=hardest,
        easiest=easiest,
        rivalry=_closest(players[:_RIVALS], costs),
    )


async def answer_to_tell(work: Work, day: date, now: datetime) -> str | None:
    """The day's Wordle answer, if the history has it and nobody can still score with it."""
    if not is_late(day, now):
        return None
    # A word that was learned from players of unknown zone may really be the next day's.
    return await answer_on(work, day, imported_only=not is_late(day + timedelta(days=1), now))


async def own_histories(request: Request) -> dict[DailyGame, History]:
    """What the person's own `/stats` count, late results included, in each game that has any."""
    work, person_id = request.work, request.person.id
    found = {WORDLE: await nyt_record.days_played(work, person_id, request.now)} | {
        game: await results_of(work, person_id, game)
        for game in await games_shared(work, person_id)
        if game is not WORDLE
    }
    return {game: history for game, history in found.items() if history}


def own_years(played: Mapping[DailyGame, History], year: Period) -> list[OwnYear]:
    """For each game that they played that year, the most played first."""
    years = (OwnYear(game, year, _within(own, year.puzzles(game))) for game, own in played.items())
    return sorted((each for each in years if each.results), key=lambda each: -len(each.results))


def _longest_streaks(game: DailyGame, costs: _Costs) -> list[int]:
    won = costs < (game.scoring.cost(None) if game.scoring.can_lose else np.inf)
    so_far = won.cumsum(axis=1)
    at_last_break = np.maximum.accumulate(np.where(won, 0, so_far), axis=1)
    return [int(days) for days in (so_far - at_last_break).max(axis=1)]


def _extremes(year: Period, costs: _Costs) -> list[NotableDay | None]:
    """The hardest and the easiest. A day that few played says more about them than the puzzle."""
    games, sums = (~np.isnan(costs)).sum(axis=0).tolist(), np.nansum(costs, axis=0).tolist()
    usual = median([count for count in games if count] or [0])
    busiest_first = sorted(range(len(games)), key=lambda day: -games[day])
    notable = [
        NotableDay(year.first + timedelta(days=day), sums[day] / games[day])
        for day in busiest_first
        if 2 * games[day] > usual
    ]
    if len({day.mean for day in notable}) < 2:
        return [None, None]
    return [pick(notable, key=lambda day: day.mean) for pick in (max, min)]


async def _told(
    work: Work, game: DailyGame, notable: NotableDay | None, now: datetime
) -> NotableDay | None:
    if notable is None or game is not WORDLE:
        return notable
    return replace(notable, answer=await answer_to_tell(work, notable.day, now))


def _closest(players: Sequence[Player], costs: _Costs) -> Rivalry | None:
    """The pair with the least between them for the days they met, of those who met often."""

    def score(own: _Costs, other: _Costs) -> HeadToHead:
        return HeadToHead(*(int(days.sum()) for days in (own < other, own > other, own == other)))

    def gap(pair: Rivalry) -> tuple[float, int]:
        return abs(pair.score.wins - pair.score.losses) / pair.score.days, -pair.score.days

    pairs = [
        Rivalry(first, second, score(own, other))
        for (first, own), (second, other) in combinations(zip(players, costs, strict=False), 2)
    ]
    most = max((pair.score.days for pair in pairs), default=0)
    return min((pair for pair in pairs if 2 * pair.score.days > most), key=gap, default=None)


def _within(history: History, puzzles: range) -> History:
    return {puzzle: history[puzzle] for puzzle in puzzles if puzzle in history}


def _mean(game: DailyGame, history: History) -> float:
    return sum(map(game.scoring.cost, history.values())) / len(history)
