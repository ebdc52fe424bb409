"""One person's record over a run of games, and how records compare."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

from bot.games.daily_game import WORDLE, DailyGame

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


@dataclass(frozen=True, slots=True)
class HeadToHead:
    """Over the puzzles that both played."""

    wins: int
    losses: int
    ties: int

    @property
    def days(self) -> int:
        return self.wins + self.losses + self.ties


@dataclass(frozen=True, slots=True)
class Holders:
    """Whoever has the most of something, and how many that is."""

    people: Sequence[int]
    count: int

    @classmethod
    def of(cls, counts: Mapping[int, int]) -> "Holders":
        most = max(counts.values(), default=0)
        return cls([person for person, count in counts.items() if count == most > 0], most)


def head_to_head(game: DailyGame, own: History, other: History) -> HeadToHead | None:
    cost = game.scoring.cost
    leads = [cost(other[puzzle]) - cost(own[puzzle]) for puzzle in own.keys() & other]
    if not leads:
        return None
    won, tied = sum(lead > 0 for lead in leads), leads.count(0)
    return HeadToHead(won, len(leads) - won - tied, tied)


def tally_games(outcomes: Sequence[int | None]) -> Tally:
    """From each game's guesses in order, None for a loss. Only a loss ends a streak."""
    return tally_days(dict(enumerate(outcomes)), today=len(outcomes))


def tally_days(history: History, today: int) -> Tally:
    """A missed day ends a streak too, but today isn't over."""
    results = list(history.values())
    distribution = tuple(results.count(guesses) for guesses in range(1, WORDLE.variant.guesses + 1))
    return Tally(len(results), distribution, streak(history, today), longest_run(wins(history)))


def mean_cost(game: DailyGame, history: History) -> float:
    return sum(map(game.scoring.cost, history.values())) / len(history)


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
    followers = {puzzle + 1 for puzzle in puzzles}
    runs = zip(sorted(puzzles - followers), sorted(followers - puzzles), strict=True)
    return max((after - first for first, after in runs), default=0)
