"""What each kind of game counts, how that is read from a share, and what it is worth."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from solver.boards import guesses_allowed

KEYCAP = "\u20e3"
BOARD_MARK = f"[1-9]{KEYCAP}|[🔟🕚🕛🕐🟥]"
"""The guess that solved one of several boards, or a red square if none did."""
_PAST_NINE = {"🔟": 10, "🕚": 11, "🕛": 12, "🕐": 13}
_GROUPS = _MISTAKES_THAT_LOSE = 4


class Rule(Enum):
    """What an impossible result breaks."""

    NO_LONE_YELLOW = auto()
    COLOUR_FOUND_ONCE = auto()
    ONE_SPANGRAM = auto()
    ONE_BOARD_A_GUESS = auto()


class ImpossibleError(Exception):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule.name)
        self.rule = rule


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
    """From a share's `result`, or None for Wordle's grid.

    Raises `ValueError` if it is no finished game, and `ImpossibleError` if it breaks the rules.
    """
    can_lose: bool = True
    """If so, the last step is the worst win."""

    @property
    def most_points(self) -> int:
        """A result that earns them is an ace."""
        return 1 + len(self.steps)

    def cost(self, result: int | None) -> int:
        """What results are compared and averaged by. A loss is one worse than the worst win."""
        return self.steps[-1] + 1 if result is None else result

    def points(self, result: int | None) -> int:
        return 1 + sum(self.cost(result) <= step for step in self.steps)


def count_mistakes(grid: str) -> int | None:
    """Connections: four squares a try, all of one colour if it was right."""
    found: set[str] = set()
    mistakes = 0
    for row in map(set, re.findall(r"\S{4}", grid)):
        if row & found:  # The words of a group that is found leave the board.
            raise ImpossibleError(Rule.COLOUR_FOUND_ONCE)
        if len(row) == 1:
            found |= row
        else:
            mistakes += 1
        if mistakes == _MISTAKES_THAT_LOSE:
            return None
    if len(found) < _GROUPS:
        raise ValueError("the game isn't over")
    return mistakes


def count_hints(grid: str) -> int:
    """Strands: a dot for each word, and 💡 for each hint. On holidays the dots are other emoji."""
    marks = "".join(grid.split())
    if marks.count("🟡") > 1 or not marks.strip("🔵💡") or marks.endswith("💡"):
        raise ImpossibleError(Rule.ONE_SPANGRAM)
    return marks.count("💡")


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
    turns = [_PAST_NINE.get(mark) or int(mark[0]) for mark in found if mark != "🟥"]
    if len(set(turns)) < len(turns) or max(turns, default=0) > guesses_allowed(len(found)):
        raise ImpossibleError(Rule.ONE_BOARD_A_GUESS)
    return sum(turns) if len(turns) == len(found) else None
