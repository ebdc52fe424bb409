"""A group's table.

A loss counts as seven guesses, and so does each day missed since a player's first result. So
keeping a bad result quiet, or playing less, never helps.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from fractions import Fraction

from bot.games.daily_game import WORDLE
from bot.store.db.work import Work
from bot.store.scores import Result, results_in
from bot.store.totals import Totals, puzzles_won, totals_in
from bot.zones import local_date

PENALTY = WORDLE.scoring.cost(None)

Today = Callable[[str | None], int]
"""The puzzle that a player in a given time zone is on. It is not missed yet."""


@dataclass(frozen=True, slots=True)
class Standing:
    person_id: int
    name: str
    mean: Fraction
    games: int
    wins: int
    helped: int
    streak_ends: int | None
    """The puzzle that a streak would run up to; None if a day has been missed since."""
    streak: int = 0
    """Counted by `with_streaks`, for those who are shown."""
    rank: int = 0
    """Shared by players who tie."""


async def standings(
    work: Work, chat_id: int, first: int, last: int, today: Today
) -> list[Standing]:
    """The table for puzzles `first` to `last`.

    The least mean leads; between equal means, the most games.
    """
    players = await totals_in(work, chat_id, first, last)
    in_play = {zone: today(zone) for zone in {player.zone for player in players}}
    recent = defaultdict(list)
    for result in await results_in(work, chat_id, since=min(in_play.values(), default=last)):
        if first <= result.puzzle <= last:
            recent[result.person_id].append(result.puzzle)
    table = [
        _standing(player, recent[player.person_id], first, last, in_play[player.zone])
        for player in players
    ]
    table.sort(key=lambda each: (*_merit(each), each.name, each.person_id))
    ranks: dict[tuple[Fraction, int], int] = {}
    return [
        replace(each, rank=ranks.setdefault(_merit(each), place))
        for place, each in enumerate(table, 1)
    ]


async def with_streaks(work: Work, chat_id: int, shown: Sequence[Standing]) -> list[Standing]:
    won = await puzzles_won(work, chat_id, [each.person_id for each in shown])
    return [
        replace(each, streak=_streak(won.get(each.person_id, set()), each.streak_ends))
        for each in shown
    ]


def puzzle_in_play(now: datetime, group_zone: str | None) -> Today:
    """Nobody is charged for a day before it is over both for them and for the group."""

    def today(zone: str | None) -> int:
        return WORDLE.puzzle_on(
            min(local_date(now, group_zone), local_date(now, zone or group_zone))
        )

    return today


def winners(results: Sequence[Result]) -> list[Result]:
    """Those who solved one puzzle in the fewest guesses."""
    fewest = min((result.guesses for result in results if result.guesses), default=None)
    return [result for result in results if fewest and result.guesses == fewest]


def _standing(own: Totals, recent: Sequence[int], first: int, last: int, today: int) -> Standing:
    """`recent` has each puzzle of the range that the player has played from `today` on."""
    missed = 0
    if own.began is not None:
        due = range(max(first, own.began), min(last + 1, today))
        not_yet_due = sum(puzzle >= max(today, own.began) for puzzle in recent)
        missed = len(due) - (own.games - own.before_beginning - not_yet_due)
    penalties = PENALTY * (own.games - own.wins + missed)
    return Standing(
        person_id=own.person_id,
        name=own.name,
        mean=Fraction(own.guesses + penalties, own.games + missed),
        games=own.games,
        wins=own.wins,
        helped=own.helped,
        streak_ends=own.latest if own.latest >= today - 1 else None,
    )


def _streak(won: set[int], last: int | None) -> int:
    streak = 0
    while last is not None and last - streak in won:
        streak += 1
    return streak


def _merit(standing: Standing) -> tuple[Fraction, int]:
    return standing.mean, -standing.games
