"""Who has played today's puzzles, and which regulars haven't."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from bot.games.daily_game import DailyGame
from bot.services.scores.roster import Roster, games_played
from bot.services.scores.standings import WEEK, main_game
from bot.store.db.work import Work
from bot.store.groups import Group
from bot.store.results.scores import Result, results_in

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
        found = await results_in(work, group.id, game, since=puzzle - WEEK)
        results = [result for result in found if result.person_id in roster]
        todays = [result for result in results if result.puzzle == puzzle]
        todays.sort(key=lambda result: game.scoring.cost(result.guesses))
        ahead = [result for result in results if result.puzzle > puzzle]
        awaited = _awaited(results, puzzle, least=1 if game is main else 2)
        if game is main or todays or ahead or awaited:
            days.append(Day(game, puzzle, todays, ahead, awaited))
    return days


def _awaited(results: Sequence[Result], puzzle: int, least: int) -> list[int]:
    """`least` keeps a game that someone tried once from being listed for a week."""
    earlier = [result for result in results if result.puzzle < puzzle]
    group_days = len({result.puzzle for result in earlier})
    needed = max(least, min(_REGULAR_DAYS, (group_days + 1) // 2))
    seen = {result.person_id for result in results if result.puzzle >= puzzle}
    days = Counter(result.person_id for result in earlier if result.person_id not in seen)
    return [person_id for person_id, count in days.most_common() if count >= needed]
