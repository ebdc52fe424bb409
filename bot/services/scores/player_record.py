"""A person's record in each daily game, and how it compares with that of whoever asks."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from bot.games.daily_game import WORDLE, DailyGame
from bot.games.records import HeadToHead, History, Tally, head_to_head, mean_cost, tally_days, wins
from bot.services.request import Request
from bot.services.scores.roster import Player, games_played
from bot.services.scores.standings import day_in_play
from bot.store.games import count_finds
from bot.store.results.scores import count_late, games_shared, results_of
from bot.store.results.totals import ledger_of


@dataclass(frozen=True, slots=True)
class GameRecord:
    game: DailyGame
    tally: Tally
    """Its distribution means something only for a game like Wordle."""
    wins: int
    mean: float
    """Of every game played, as in the table."""
    against_asker: HeadToHead | None


@dataclass(frozen=True, slots=True)
class GroupRecord:
    player: Player
    games: Sequence[GameRecord]
    finds: int
    """Words found in the group's shared games."""
    late: int
    """Results that were posted too late to be in `games`."""


async def record_of(request: Request, player: Player) -> GroupRecord:
    """In this group. What they did elsewhere stays there."""
    work, group, asker = request.work, request.this_group, request.person
    today, records = day_in_play(request.now, group, player), []
    for game in await games_played(work, group):
        ledger = await ledger_of(work, group.id, game, [player.id, asker.id])
        askers = {} if asker.id == player.id else ledger.history(asker.id)
        if theirs := ledger.history(player.id):
            records.append(_game_record(game, theirs, today, askers))
    finds = await count_finds(work, player.id, group.id)
    return GroupRecord(player, records, finds, await count_late(work, group.id, player.id))


async def other_games_of(request: Request, today: date) -> list[GameRecord]:
    """The person's own, from every chat, in each game but Wordle."""
    work, person_id = request.work, request.person.id
    return [
        _game_record(game, await results_of(work, person_id, game), today, {})
        for game in await games_shared(work, person_id)
        if game is not WORDLE
    ]


def _game_record(game: DailyGame, own: History, today: date, askers: History) -> GameRecord:
    mean = mean_cost(game, own)
    tally = tally_days(own, game.puzzle_on(today))
    return GameRecord(game, tally, len(wins(own)), mean, head_to_head(game, own, askers))
