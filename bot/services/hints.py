"""Help by degrees: how many words are left, a letter worth trying, the word."""

from enum import IntEnum
from typing import NamedTuple

from solver import Advice, Position


class Step(IntEnum):
    BOARD = 0
    COUNT = 1
    LETTER = 2
    WORD = 3

    @property
    def field(self) -> str:
        """Its name in a button's data."""
        return self.name.lower()

    @classmethod
    def read(cls, field: str) -> "Step":
        return cls[field.upper()]


class Nudge(NamedTuple):
    letter: str
    place: int | None = None
    """Counted from 1. Given only for a letter that has been tried elsewhere."""


def nudge(position: Position, advice: Advice) -> Nudge:
    """The suggestion's likeliest new letter, or failing that a new place for an old one."""

    def chance(letter: str) -> float:
        return sum(share for word, share in position.likely if letter in word)

    def was_tried(index: int) -> bool:
        return any(row.guess[index] == advice.guess[index] for row in position.rows)

    tried = {letter for row in position.rows for letter in row.guess}
    if untried := [letter for letter in advice.guess if letter not in tried]:
        return Nudge(max(untried, key=chance))
    index = min(range(len(advice.guess)), key=was_tried)
    return Nudge(advice.guess[index], index + 1)
