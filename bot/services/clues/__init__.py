"""Help by degrees. `on_board` knows the day's word, so it is imported by its own name alone."""

from enum import IntEnum

from bot.services.clues.ladder import Clues, Ladder, Tip, Topic

__all__ = ["Clues", "Ladder", "Step", "Tip", "Topic"]


class Step(IntEnum):
    """How much help is shown."""

    BOARD = 0
    COUNT = 1
    """Of the words left."""
    CLUE = 2
    WORD = 5
    """The word to try."""

    @property
    def field(self) -> str:
        """Its name in a button's data."""
        return self.name.lower()

    @classmethod
    def read(cls, field: str) -> "Step":
        return cls[field.upper()]
