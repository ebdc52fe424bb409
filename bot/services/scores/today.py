"""Who has played today's puzzles, and which regulars haven't."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from bot.games.daily_game import DailyGame
from bot.services.scores.roster import Roster, games_played
from bot.services.scores.standings import WEEK, main_game
from bot.store.db.work import Work
from bot.store.groups import Group
from bot.store.results.scores import Result, results_in
from bot.store.results.totals import day_totals, totals_in

_REGULAR_DAYS = 3
"""Of the last seven. If the group played on only a few of them, half of those will do."""


@dataclass(frozen=True, slots=True)
class Day:
    game: DailyGame
    puzzle: int
    results: Sequence[Result]
    """The best first."""
    ahead: Sequence[Result]
    """On tomorrow's puzzle."""
    awaited: Sequence[int]
    """The regulars who haven't played."""


async def day_in(work: Work, group: Group, roster: Roster, today: date) -> list[Day]:
    """For the group's main game, and for each other that was played today or has regulars."""
    played = await games_played(work, group)
    main = main_game(played, today)
    lately = (g for g, latest in played.items() if latest >= g.puzzle_on(today) - WEEK)
    days = []
    for game in dict.fromkeys([main, *lately]):
        puzzle = game.puzzle_on(today)
        found = await results_in(work, group.id, game, since=puzzle)
        results = [result for result in found if result.person_id in roster]
        todays = [result for result in results if result.puzzle == puzzle]
        todays.sort(key=lambda result: game.scoring.cost(result.guesses))
        ahead = [result for result in results if result.puzzle > puzzle]
        regulars = await _regulars(work, group, game, puzzle, least=1 if game is main else 2)
        seen = {result.person_id for result in results}
        awaited = [each for each in regulars if each in roster and each not in seen]
        if game is main or todays or ahead or awaited:
            days.append(Day(game, puzzle, todays, ahead, awaited))
    return days


async def _regulars(
    work: Work, group: Group, game: DailyGame, puzzle: int, least: int
) -> list[int]:
    """The keenest first. `least` keeps a game that was tried once from being listed for a week."""
    first, last = puzzle - WEEK, puzzle - 1
    group_days = len(await day_totals(work, group.id, game, first, last))
    needed = max(least, min(_REGULAR_DAYS, (group_days + 1) // 2))
    totals = await totals_in(work, group.id, game, first, last)
    totals.sort(key=lambda each: (-each.games, each.person_id))
    return [each.person_id for each in totals if each.games >= needed]
