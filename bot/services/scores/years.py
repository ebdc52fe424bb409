"""What a year's card tells, of a group or of one person."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import combinations
from statistics import median

from bot.games.daily_game import WORDLE, DailyGame
from bot.games.ledger import Ledger
from bot.games.periods import Period, is_late, last_closed_day
from bot.games.records import (
    HeadToHead,
    History,
    Holders,
    head_to_head,
    longest_run,
    mean_cost,
    wins,
)
from bot.games.zones import local_date
from bot.services import nyt_record
from bot.services.request import Request
from bot.services.scores.roster import Player
from bot.services.scores.standings import Table, table_of
from bot.store.db.work import Work
from bot.store.groups import Group
from bot.store.history import answer_on
from bot.store.results.scores import games_shared, results_of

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
    most_aces: Holders
    extremes: Sequence[NotableDay]
    """The hardest and the easiest, or neither."""
    rivalry: Rivalry | None


@dataclass(frozen=True, slots=True)
class OwnYear:
    game: DailyGame
    period: Period
    results: History

    @property
    def mean(self) -> float:
        return mean_cost(self.game, self.results)

    @property
    def streak(self) -> int:
        return longest_run(wins(self.results))

    @property
    def aces(self) -> int:
        scoring = self.game.scoring
        return sum(scoring.points(each) == scoring.most_points for each in self.results.values())

    @property
    def best_month(self) -> Period:
        """By the mean, of those with over half as many games as the busiest."""
        months = {m: _within(self.results, m.puzzles(self.game)) for m in self.period.months}
        busiest = max(map(len, months.values()))
        means = {
            m: mean_cost(self.game, own) for m, own in months.items() if 2 * len(own) > busiest
        }
        return min(means, key=means.__getitem__)


async def group_year(work: Work, group: Group, table: Table, now: datetime) -> GroupYear:
    """From the year's table, which must not be empty."""
    year = await asyncio.to_thread(_year, group, table, now)
    if table.game is not WORDLE:
        return year
    told = [replace(d, answer=await answer_to_tell(work, d.day, now)) for d in year.extremes]
    return replace(year, extremes=told)


async def answer_to_tell(work: Work, day: date, now: datetime) -> str | None:
    """The day's Wordle answer, if the history has it and nobody can still score with it."""
    if not is_late(day, now):
        return None
    # A word that was learned from players of unknown zone may really be the next day's.
    return await answer_on(work, day, imported_only=not is_late(day + timedelta(days=1), now))


async def own_histories(request: Request) -> dict[DailyGame, History]:
    """What the person's own `/stats` count, late results included, in each game that has any."""
    work, person_id = request.work, request.person.id
    found = {WORDLE: await nyt_record.days_played(work, request.daily, person_id, request.now)} | {
        game: await results_of(work, person_id, game)
        for game in await games_shared(work, person_id)
        if game is not WORDLE
    }
    return {game: history for game, history in found.items() if history}


def own_years(played: Mapping[DailyGame, History], year: Period) -> list[OwnYear]:
    """For each game that they played that year, the most played first."""
    years = (OwnYear(game, year, _within(own, year.puzzles(game))) for game, own in played.items())
    return sorted((each for each in years if each.results), key=lambda each: -len(each.results))


def _year(group: Group, table: Table, now: datetime) -> GroupYear:
    ledger, today = table.ledger, local_date(now, group.zone)
    roster = {each.player.id: each.player for each in table.standings}
    aces = {each.person_id: each.aces for each in ledger.totals()}
    return GroupYear(
        table,
        [table_of(group, roster, ledger, month, today) for month in table.period.months],
        streak=Holders.of(ledger.longest_streaks()),
        aces=sum(aces.values()),
        most_aces=Holders.of(aces),
        extremes=_extremes(ledger, now),
        rivalry=_closest(list(roster.values())[:_RIVALS], ledger),
    )


def _extremes(ledger: Ledger, now: datetime) -> list[NotableDay]:
    """A day that few played says more about them than about the puzzle."""
    # Even to hear that a puzzle is easy is a clue, so each is left out while it can still count.
    last = ledger.game.puzzle_on(last_closed_day(now))
    days = [each for each in ledger.days() if each.puzzle <= last]
    usual = median([each.games for each in days] or [0])
    notable = [
        NotableDay(ledger.game.day_of(each.puzzle), each.cost / each.games)
        for each in sorted(days, key=lambda each: -each.games)
        if 2 * each.games > usual
    ]
    if len({day.mean for day in notable}) < 2:
        return []
    return [pick(notable, key=lambda day: day.mean) for pick in (max, min)]


def _closest(players: Sequence[Player], ledger: Ledger) -> Rivalry | None:
    """The pair with the least between them for the days they met, of those who met often."""

    def gap(pair: Rivalry) -> tuple[float, int]:
        return abs(pair.score.wins - pair.score.losses) / pair.score.days, -pair.score.days

    played = {player: ledger.history(player.id) for player in players}
    pairs = [
        Rivalry(first, second, score)
        for first, second in combinations(players, 2)
        if (score := head_to_head(ledger.game, played[first], played[second]))
    ]
    most = max((pair.score.days for pair in pairs), default=0)
    return min((pair for pair in pairs if 2 * pair.score.days > most), key=gap, default=None)


def _within(history: History, puzzles: range) -> History:
    return {puzzle: history[puzzle] for puzzle in puzzles if puzzle in history}
