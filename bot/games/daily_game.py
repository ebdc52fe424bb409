"""A puzzle that everyone plays on the same day, and whose results people share."""

from dataclasses import dataclass
from datetime import date, timedelta

from bot.games.variant import Variant
from solver.answers.daily import FIRST_PUZZLE


@dataclass(frozen=True, slots=True)
class DailyGame:
    first_day: date
    """The day of puzzle 0. A puzzle's number goes by the player's local date."""
    variant: Variant

    def puzzle_on(self, day: date) -> int:
        return (day - self.first_day).days

    def day_of(self, puzzle: int) -> date:
        return self.first_day + timedelta(days=puzzle)

    def cost(self, guesses: int | None) -> int:
        """Results compare by this, and less is better. None, a loss, is worse than any win."""
        return guesses or self.variant.guesses + 1


WORDLE = DailyGame(FIRST_PUZZLE, Variant(answers="daily"))
