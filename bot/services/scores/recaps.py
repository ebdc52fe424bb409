"""The daily recap: when it is due, at most once on each of the group's days, and what it tells."""

import asyncio
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from fractions import Fraction

from bot.games.daily_game import WORDLE, DailyGame
from bot.games.ledger import DayTotals, Ledger
from bot.games.periods import Period, Span, last_closed_day
from bot.games.records import Holders, run_ending
from bot.games.zones import local_date
from bot.services.schedule import believable, moment_on, next_moment
from bot.services.scores.roster import Roster, games_played, roster_of
from bot.services.scores.standings import Table, table_of
from bot.services.scores.years import GroupYear, answer_to_tell, group_year
from bot.services.workers import Workers
from bot.store.db.work import Work
from bot.store.groups import FURTHEST_RECAP, Group
from bot.store.results.scores import Result, results_in
from bot.store.results.totals import ledger_of
from solver import Solver

_DAY = timedelta(days=1)
_NOTABLE_STREAK = 5
_DAYS_BEFORE_RECORDS = 7
"""In a group's first days nearly everything would be a record."""
_PLAYERS_FOR_A_RECORD_MEAN = 3


@dataclass(frozen=True, slots=True)
class PuzzleNews:
    """How the group did on one puzzle."""

    totals: DayTotals
    winners: Sequence[Result]
    is_best_result: bool
    """The winners did better than anyone here ever had."""
    is_best_mean: bool
    record_streak: Holders | None
    """It has just become the longest that the group has seen."""
    ended_streak: Holders | None
    """The longest that a loss has just ended."""
    days_won_before: int
    """The group's streak until this puzzle: the days running on which someone won."""


@dataclass(frozen=True, slots=True)
class GameNews:
    game: DailyGame
    puzzle: int
    """Yesterday's."""
    outcome: PuzzleNews | None
    """None if nobody played."""
    final_tables: Sequence[Table]
    """Of the week, month and year that have ended since the last recap, if each has a champion."""
    may_change: bool
    """Someone who can still post a result could catch one of those champions."""


@dataclass(frozen=True, slots=True)
class Recap:
    games: Sequence[GameNews]
    roster: Roster
    year: GroupYear | None
    """In the first recap of the next."""


@dataclass(frozen=True, slots=True)
class Reveal:
    puzzle: int
    answer: str
    solver_guesses: int


def schedule(group: Group, now: datetime) -> None:
    """Set the next recap to the first time that is still to come, on a day that has had none."""
    group.last_recap_day = believable(group.last_recap_day, now)
    at = group.recap_time if group.present else None
    group.next_recap_at = next_moment(at, group.zone, group.last_recap_day, now)


def resume(group: Group, now: datetime) -> None:
    """Telegram has delivered something from the group, so the bot may post there again."""
    if not group.present:
        group.present = True
        schedule(group, now)


async def take_due(work: Work, group: Group, now: datetime) -> Recap | None:
    """After downtime, today's comes late if its time has passed. Earlier days' are dropped."""
    if group.next_recap_at is None:
        return None
    if group.next_recap_at > now:
        if group.next_recap_at > now + FURTHEST_RECAP:
            schedule(group, now)
        return None
    today, recap = local_date(now, group.zone), None
    if group.recap_time is not None and moment_on(today, group.recap_time, group.zone) <= now:
        recap = await _gather(work, group, now)
        group.last_recap_day = today
    schedule(group, now)
    return recap


async def _gather(work: Work, group: Group, now: datetime) -> Recap | None:
    """None when nobody has played: there is nothing to interrupt the group for."""
    today = local_date(now, group.zone)
    previous = group.last_recap_day or today - _DAY
    running = (Period.of(span, today) for span in (Span.WEEK, Span.MONTH, Span.YEAR))
    ended = [period.before for period in running if previous < period.first]
    roster, games, year = await roster_of(work, group.id), [], None
    for game in await games_played(work, group):
        puzzle = game.puzzle_on(today) - 1
        ledger = await ledger_of(work, group.id, game, roster, range(puzzle + 1))
        results = await results_in(work, group.id, game, range(puzzle, puzzle + 1))
        counted = [each for each in results if each.person_id in roster and not each.late]
        outcome = await asyncio.to_thread(_outcome, ledger, puzzle, counted)
        tables = (table_of(group, roster, ledger, period, today) for period in ended)
        won = list(filter(_has_champion, tables))
        if outcome or won:
            may_change = any(_may_change(table, now) for table in won)
            games.append(GameNews(game, puzzle, outcome, won, may_change))
        if year is None and won and won[-1].period.span is Span.YEAR:
            year = await group_year(work, group, won[-1], now)
    return Recap(games, roster, year) if games else None


async def reveal(
    work: Work, solver: Solver, workers: Workers, group: Group, now: datetime
) -> Reveal | None:
    """The newest Wordle answer that may be told. One that was learned comes a day later."""
    newest = last_closed_day(now)
    for day in (newest, newest - _DAY):
        answer = await answer_to_tell(work, day, now)
        if answer and answer in WORDLE.variant.words:
            start = WORDLE.variant.position()
            start = replace(start, rules=replace(start.rules, familiar=True))  # as `/solve` plays
            rows = await workers.search(group.id, solver.solve, start, answer, None)
            return Reveal(WORDLE.puzzle_on(day), answer, len(rows))
    return None


def _has_champion(table: Table) -> bool:
    """Nobody is the champion of a game that they alone play, or for one day's play."""
    is_contest = len(table.standings) > 1 or table.game is WORDLE
    return is_contest and any(each.games > 1 for each in table.leaders)


def _may_change(table: Table, now: datetime) -> bool:
    game, scoring = table.game, table.game.scoring
    open_ = range(game.puzzle_on(last_closed_day(now)) + 1, table.period.puzzles(game).stop)
    posted = Counter(table.ledger.within(open_).people.tolist())
    leader, *others = table.standings
    return any(
        each.points + to_come * scoring.most_points >= leader.points
        for each in (table.standings if leader.is_tied else others)
        if (to_come := len(open_) - posted[each.player.id])
    )


def _outcome(ledger: Ledger, puzzle: int, results: Sequence[Result]) -> PuzzleNews | None:
    """The ledger ends with the puzzle, and the results are those for it."""
    days = ledger.days()
    if not (results and days):
        return None
    *earlier, latest = days
    best = min(ledger.game.scoring.cost(each.guesses) for each in results)
    has_records = len(earlier) >= _DAYS_BEFORE_RECORDS
    streaks = ledger.streaks_at(puzzle - 1)
    losers = [each.person_id for each in results if each.guesses is None]
    return PuzzleNews(
        latest,
        winners=[each for each in results if each.guesses == best],
        is_best_result=has_records and best < ledger.within(range(puzzle)).costs.min(),
        is_best_mean=_is_best_mean(latest, earlier),
        record_streak=_record_streak(ledger, puzzle) if has_records else None,
        ended_streak=_longest({each: streaks.get(each, 0) for each in losers}),
        days_won_before=run_ending({day.puzzle for day in earlier if day.wins}, puzzle - 1),
    )


def _is_best_mean(latest: DayTotals, earlier: Sequence[DayTotals]) -> bool:
    means = [Fraction(d.cost, d.games) for d in earlier if d.games >= _PLAYERS_FOR_A_RECORD_MEAN]
    is_comparable = (
        latest.games >= _PLAYERS_FOR_A_RECORD_MEAN and len(means) >= _DAYS_BEFORE_RECORDS
    )
    return is_comparable and Fraction(latest.cost, latest.games) < min(means)


def _record_streak(ledger: Ledger, puzzle: int) -> Holders | None:
    """Told on the day that it passes the longest that is over, and not on each day after."""
    longest = _longest(ledger.streaks_at(puzzle))
    record = ledger.longest_streak_ended_before(puzzle)
    return longest if longest and longest.count == record + 1 else None


def _longest(streaks: Mapping[int, int]) -> Holders | None:
    longest = Holders.of(streaks)
    return longest if longest.count >= _NOTABLE_STREAK else None
