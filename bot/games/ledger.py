"""A group's results in one game, and the sums that its tables, recaps and cards are made of.

They are arrays, since a group may have 200,000.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.games.daily_game import DailyGame
from bot.games.records import History

_Numbers = NDArray[np.int64]
_Flags = NDArray[np.bool_]


class Totals(NamedTuple):
    """One player's."""

    person_id: int
    games: int
    cost: int
    """The sum of their results."""
    points: int
    helped: int
    aces: int


class DayTotals(NamedTuple):
    """The whole group's, on one puzzle."""

    puzzle: int
    games: int
    wins: int
    cost: int


@dataclass(frozen=True, slots=True, eq=False)
class Ledger:
    """Each array has an entry for each result. A player's are together, the earliest first."""

    game: DailyGame
    people: _Numbers
    puzzles: _Numbers
    costs: _Numbers
    won: _Flags
    helped: _Flags

    def within(self, puzzles: range) -> "Ledger":
        kept = np.flatnonzero((self.puzzles >= puzzles.start) & (self.puzzles < puzzles.stop))
        people, days, costs = self.people[kept], self.puzzles[kept], self.costs[kept]
        return Ledger(self.game, people, days, costs, self.won[kept], self.helped[kept])

    def history(self, person_id: int) -> History:
        own = np.flatnonzero(self.people == person_id)
        puzzles, costs, won = (each[own].tolist() for each in (self.puzzles, self.costs, self.won))
        return {p: cost if w else None for p, cost, w in zip(puzzles, costs, won, strict=True)}

    def totals(self) -> list[Totals]:
        steps, starts = self.game.scoring.steps, self._starts()
        points = np.ones(len(self.costs), np.int8)
        for step in steps:
            points += self.costs <= step
        summed = points > 0, self.costs, points, self.helped, self.costs <= steps[0]
        sums = (np.add.reduceat(each, starts, dtype=np.int64).tolist() for each in summed)
        return list(map(Totals, self.people[starts].tolist(), *sums))

    def days(self) -> list[DayTotals]:
        """Those that anyone played, in order."""
        first = self.puzzles.min(initial=0)
        sums = [np.bincount(self.puzzles - first, each) for each in (None, self.won, self.costs)]
        played = np.flatnonzero(sums[0])
        columns = played + first, *(each[played].astype(int) for each in sums)
        return list(map(DayTotals, *(column.tolist() for column in columns)))

    def longest_streaks(self) -> dict[int, int]:
        """By person."""
        starts = self._starts()
        longest = np.maximum.reduceat(self._streaks(), starts)
        return dict(zip(self.people[starts].tolist(), longest.tolist(), strict=True))

    def streaks_at(self, puzzle: int) -> dict[int, int]:
        """For each person who played it, the days won running up to it."""
        played = self.puzzles == puzzle
        return dict(
            zip(self.people[played].tolist(), self._streaks()[played].tolist(), strict=True)
        )

    def longest_streak_ended_before(self, puzzle: int) -> int:
        streaks = self._streaks()
        is_last = np.diff(streaks, append=0) <= 0
        return int(streaks[is_last & (self.puzzles < puzzle)].max(initial=0))

    def _starts(self) -> NDArray[np.intp]:
        """Where each player's results begin."""
        return np.flatnonzero(np.diff(self.people, prepend=self.people[:1] - 1))

    def _streaks(self) -> _Numbers:
        """Each result's player had won this many days running, that day included."""
        follows = np.zeros_like(self.won)
        follows[1:] = self.won[:-1] & (np.diff(self.puzzles) == 1) & (np.diff(self.people) == 0)
        places = np.arange(len(follows))
        return (places - np.maximum.accumulate(places * ~follows) + 1) * self.won
