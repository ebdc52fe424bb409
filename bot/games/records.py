"""One person's record over a run of games."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

from bot.games.daily_game import WORDLE

History = Mapping[int, int | None]
"""One player's results by puzzle. None is a loss."""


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


def tally_days(history: History, today: int) -> Tally:
    """A missed day ends a streak too, but today isn't over."""
    results = list(history.values())
    distribution = tuple(results.count(guesses) for guesses in range(1, WORDLE.variant.guesses + 1))
    return Tally(len(results), distribution, streak(history, today), longest_run(wins(history)))


def wins(history: History) -> set[int]:
    return {puzzle for puzzle, result in history.items() if result is not None}


def streak(history: History, today: int) -> int:
    latest = max(history, default=0)
    return run_ending(wins(history), latest) if latest >= today - 1 else 0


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
