"""One person's record over a run of games."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

from bot.games.daily_game import WORDLE


@dataclass(frozen=True, slots=True)
class Tally:
    games: int
    distribution: tuple[int, ...]
    """How many were won in one guess, in two, and so on."""
    streak: int = 0
    best_streak: int = 0

    @property
    def wins(self) -> int:
        return sum(self.distribution)

    @property
    def mean(self) -> float:
        """Of the games won."""
        total = sum(guesses * count for guesses, count in enumerate(self.distribution, 1))
        return total / self.wins if self.wins else 0.0


def tally_games(outcomes: Sequence[int | None]) -> Tally:
    """From each game's guesses in order, None for a loss. Only a loss ends a streak."""
    return tally_days(dict(enumerate(outcomes)), today=len(outcomes))


def tally_days(outcomes: Mapping[int, int | None], today: int) -> Tally:
    """From guesses by puzzle number. A missed day ends a streak too, but today isn't over."""
    streak = best = 0
    previous = None
    for puzzle, guesses in sorted(outcomes.items()):
        carried = streak if previous == puzzle - 1 else 0
        streak = 0 if guesses is None else carried + 1
        best = max(best, streak)
        previous = puzzle
    alive = previous is not None and previous >= today - 1
    values = list(outcomes.values())
    distribution = tuple(values.count(guesses) for guesses in range(1, WORDLE.variant.guesses + 1))
    return Tally(len(values), distribution, streak if alive else 0, best)


def run_ending(puzzles: Set[int], last: int) -> int:
    """How many of the puzzles follow one another up to `last`."""
    length = 0
    while last - length in puzzles:
        length += 1
    return length


def longest_run(puzzles: Set[int]) -> int:
    return max(
        (run_ending(puzzles, last) for last in puzzles if last + 1 not in puzzles), default=0
    )
