"""A person's record in each daily game, and how it compares with that of whoever asks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from bot.games.daily_game import WORDLE, DailyGame
from bot.games.records import Tally, tally_days
from bot.services.request import Request
from bot.services.scores.roster import Player, games_played
from bot.services.scores.standings import day_in_play
from bot.store.games import count_finds
from bot.store.results.scores import games_shared, results_of


@dataclass(frozen=True, slots=True)
class HeadToHead:
    """Over the puzzles that both played."""

    theirs: int
    askers: int
    ties: int


@dataclass(frozen=True, slots=True)
class GameRecord:
    game: DailyGame
    tally: Tally
    """Its distribution means something only for a game like Wordle."""
    wins: int
    mean: float
    """Of every game played, as in the table."""
    head_to_head: HeadToHead | None


@dataclass(frozen=True, slots=True)
class Record:
    player: Player
    games: Sequence[GameRecord]
    finds: int
    """Words found in the group's shared games."""


async def record_of(request: Request, player: Player) -> Record:
    """In this group. What they did elsewhere stays there."""
    work, group, asker = request.work, request.this_group, request.person
    today, records = day_in_play(request.now, group, player), []
    for game in await games_played(work, group):
        if not (results := await results_of(work, player.id, group.id, game)):
            continue
        askers = {} if player.id == asker.id else await results_of(work, asker.id, group.id, game)
        records.append(_game_record(game, results, today, _head_to_head(game, results, askers)))
    return Record(player, records, await count_finds(work, player.id, group.id))


async def other_games_of(request: Request, today: date) -> list[GameRecord]:
    """The person's own, from every chat, in each game but Wordle."""
    work, person_id = request.work, request.person.id
    return [
        _game_record(game, results, today, None)
        for game in await games_shared(work, person_id)
        if game is not WORDLE and (results := await results_of(work, person_id, None, game))
    ]


def _game_record(
    game: DailyGame, results: Mapping[int, int | None], today: date, versus: HeadToHead | None
) -> GameRecord:
    return GameRecord(
        game,
        tally_days(results, game.puzzle_on(today)),
        wins=sum(result is not None for result in results.values()),
        mean=sum(map(game.scoring.cost, results.values())) / len(results),
        head_to_head=versus,
    )


def _head_to_head(
    game: DailyGame, theirs: Mapping[int, int | None], askers: Mapping[int, int | None]
) -> HeadToHead | None:
    cost = game.scoring.cost
    leads = [cost(askers[puzzle]) - cost(theirs[puzzle]) for puzzle in theirs.keys() & askers]
    if not leads:
        return None
    return HeadToHead(sum(n > 0 for n in leads), sum(n < 0 for n in leads), leads.count(0))
