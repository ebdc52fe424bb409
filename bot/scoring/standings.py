"""A group's table.

A loss counts as seven guesses, and so does each day missed since a player's first result. So
keeping a bad result quiet, or playing less, never helps.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from fractions import Fraction

from bot.reading.puzzles import GUESSES, puzzle_number
from bot.scoring.records import tally_days
from bot.store.scores import Result
from bot.zones import local_date

PENALTY = GUESSES + 1

Today = Callable[[str | None], int]
"""The puzzle that a player in a given time zone is on. It is not missed yet."""


@dataclass(frozen=True, slots=True)
class Standing:
    person_id: int
    name: str
    mean: Fraction
    games: int
    wins: int
    streak: int
    helped: int
    rank: int = 0
    """Shared by players who tie."""


def standings(results: Iterable[Result], first: int, last: int, today: Today) -> list[Standing]:
    """The table for puzzles `first` to `last`, given all of a group's results.

    The least mean leads; between equal means, the most games.
    """
    by_player = defaultdict(list)
    for result in results:
        if result.puzzle <= last:
            by_player[result.person_id].append(result)
    table = [
        _standing(own, first, last, today(own[0].zone))
        for own in by_player.values()
        if any(result.puzzle >= first for result in own)
    ]
    table.sort(key=lambda each: (*_merit(each), each.name))
    ranks: dict[tuple[Fraction, int], int] = {}
    return [
        replace(each, rank=ranks.setdefault(_merit(each), place))
        for place, each in enumerate(table, 1)
    ]


def puzzle_in_play(now: datetime, group_zone: str | None) -> Today:
    """Nobody is charged for a day before it is over both for them and for the group."""

    def today(zone: str | None) -> int:
        return puzzle_number(min(local_date(now, group_zone), local_date(now, zone or group_zone)))

    return today


def winners(results: Sequence[Result]) -> list[Result]:
    """Those who solved one puzzle in the fewest guesses."""
    fewest = min((result.guesses for result in results if result.guesses), default=None)
    return [result for result in results if fewest and result.guesses == fewest]


def group_streak(results: Iterable[Result], last: int) -> int:
    """The days running, up to puzzle `last`, on which someone won."""
    won = {result.puzzle for result in results if result.guesses}
    streak = 0
    while last - streak in won:
        streak += 1
    return streak


def _standing(own: Sequence[Result], first: int, last: int, today: int) -> Standing:
    outcomes = {result.puzzle: result.guesses for result in own}
    played = [result for result in own if result.puzzle >= first]
    began = min((result.puzzle for result in own if not result.from_archive), default=today)
    missed = set(range(max(first, began), min(last + 1, today))) - outcomes.keys()
    counted = [result.guesses or PENALTY for result in played] + [PENALTY] * len(missed)
    return Standing(
        person_id=own[0].person_id,
        name=own[0].name,
        mean=Fraction(sum(counted), len(counted)),
        games=len(played),
        wins=sum(result.guesses is not None for result in played),
        streak=tally_days(outcomes, today).streak,
        helped=sum(result.helped for result in played),
    )


def _merit(standing: Standing) -> tuple[Fraction, int]:
    return standing.mean, -standing.games
