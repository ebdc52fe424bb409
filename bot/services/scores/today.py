"""Who has played a day's puzzles, and which regulars haven't yet."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from bot.games.daily_game import DailyGame
from bot.services.scores.roster import Roster, games_played
from bot.services.scores.standings import main_game
from bot.store.db.work import Work
from bot.store.groups import Group
from bot.store.results.scores import Result, results_in
from bot.store.results.totals import ledger_of

_REGULAR_DAYS = 3
"""Of the last seven. If the group played on only a few of them, half of those will do."""


@dataclass(frozen=True, slots=True)
class Day:
    game: DailyGame
    puzzle: int
    results: Sequence[Result]
    """The best first, and the late ones last."""
    ahead: Sequence[Result] = ()
    """On tomorrow's puzzle."""
    awaited: Sequence[int] = ()
    """The regulars who haven't played. Like `ahead`, only for today."""


async def day_in(
    work: Work, group: Group, roster: Roster, day: date, today: date, only: DailyGame | None = None
) -> list[Day]:
    """For the group's main game, and for each other that was played that day or has regulars."""
    played = await games_played(work, group)
    main = only or main_game(played, day)
    lately = [game for game, puzzles in played.items() if game.puzzle_on(day) - puzzles[-1] <= 7]
    days = []
    for game in dict.fromkeys([main] if only else [main, *lately]):
        puzzle = game.puzzle_on(day)
        puzzles = range(puzzle, puzzle + (2 if day == today else 1))
        found = [
            r for r in await results_in(work, group.id, game, puzzles) if r.person_id in roster
        ]
        results = [result for result in found if result.puzzle == puzzle]
        results.sort(key=lambda result: (result.late, game.scoring.cost(result.guesses)))
        ahead, awaited = [result for result in found if result.puzzle > puzzle], []
        if day == today:
            regulars = await _regulars(
                work, group, roster, game, puzzle, least=1 if game is main else 2
            )
            seen = {result.person_id for result in found}
            awaited = [each for each in regulars if each not in seen]
        if game is main or found or awaited:
            days.append(Day(game, puzzle, results, ahead, awaited))
    return days


async def _regulars(
    work: Work, group: Group, roster: Roster, game: DailyGame, puzzle: int, least: int
) -> list[int]:
    """The keenest first. `least` keeps a game that was tried once from being listed for a week."""
    ledger = await ledger_of(work, group.id, game, roster, range(puzzle - 7, puzzle))
    needed = max(least, min(_REGULAR_DAYS, (len(ledger.days()) + 1) // 2))
    totals = sorted(ledger.totals(), key=lambda each: (-each.games, each.person_id))
    return [each.person_id for each in totals if each.games >= needed]
