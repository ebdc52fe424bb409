"""What each kind of game counts, how that is read from a share, and what it is worth."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

KEYCAP = "\u20e3"
BOARD_MARK = f"[1-9]{KEYCAP}|[🔟🕚🕛🕐🟥]"
"""The guess that solved one of several boards, or a red square if none did."""
_PAST_NINE = {"🔟": 10, "🕚": 11, "🕛": 12, "🕐": 13}
_GROUPS = _MISTAKES_THAT_LOSE = 4


class Unit(Enum):
    GUESSES = auto()
    MISTAKES = auto()
    HINTS = auto()
    SECONDS = auto()
    TOTAL = auto()


@dataclass(frozen=True, slots=True)
class Scoring:
    """A result is a whole number, and less is better. None is a loss."""

    unit: Unit
    steps: range
    """A result earns a point for being shared, and one for each of these that it is within."""
    read: Callable[[str], int | None] | None = None
    """From a share's `result`, raising ValueError if no game ends so. None for Wordle's grid."""
    can_lose: bool = True
    """If so, the last step is the worst win."""

    def cost(self, result: int | None) -> int:
        """What results are compared and averaged by. A loss is one worse than the worst win."""
        return self.steps[-1] + 1 if result is None else result

    def points(self, result: int | None) -> int:
        return 1 + sum(self.cost(result) <= step for step in self.steps)


def count_mistakes(grid: str) -> int | None:
    """Connections: four squares a try, all of one colour if it was right."""
    found = mistakes = 0
    for row in re.findall(r"\S{4}", grid):
        found += len(set(row)) == 1
        mistakes += len(set(row)) > 1
        if found == _GROUPS:
            return mistakes
        if mistakes == _MISTAKES_THAT_LOSE:
            return None
    raise ValueError("the game isn't over")


def count_hints(grid: str) -> int:
    return grid.count("💡")


def count_seconds(clock: str) -> int:
    """From `47`, `0:47` or `1:02:03`."""
    seconds = 0
    for part in clock.split(":"):
        seconds = seconds * 60 + int(part)
    if not seconds:
        raise ValueError("nothing is solved in no time")
    return seconds


def add_boards(marks: str) -> int | None:
    found = re.findall(BOARD_MARK, marks)
    if "🟥" in found:
        return None
    return sum(_PAST_NINE.get(mark) or int(mark[0]) for mark in found)
