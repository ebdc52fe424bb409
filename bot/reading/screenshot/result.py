"""What a picture shows, and how a second picture of a scrolled game adds to it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from solver import Row

MOST_BOARDS = 8

Board = tuple[Row, ...]


@dataclass(frozen=True, slots=True)
class Screenshot:
    boards: tuple[Board, ...]
    """Left to right and then down. A solved board stops at its answer."""
    sure: bool
    """If False, the person must confirm the rows before anything is done with them."""
    partial: bool = False
    """The game may have more boards, out of view or cut off."""
    language: str = "en"
    suggested_language: str | None = None
    """Another language, whose words these clearly are. They are read as its words, and not sure."""

    @property
    def rows(self) -> Board:
        """The first board, which is usually the only one."""
        return self.boards[0]

    @property
    def guesses(self) -> tuple[str, ...]:
        return tuple(row.guess for row in max(self.boards, key=len))

    @property
    def is_one_turn(self) -> bool:
        """Whether every board has every guess, up to the one that solves it."""
        guesses = self.guesses
        return all(
            tuple(row.guess for row in board) == guesses[: len(board) if board[-1].solved else None]
            for board in self.boards
        )


class Reading(NamedTuple):
    """One reader's result, with what is needed to choose between the readers."""

    screenshot: Screenshot
    is_game: bool
    """The words are clear and the hints agree, even if something may be out of view."""

    @property
    def tiles(self) -> int:
        return sum(len(row.hint) for board in self.screenshot.boards for row in board)

    @property
    def lit(self) -> int:
        return sum(row.lit.total() for board in self.screenshot.boards for row in board)


def join(first: Screenshot, second: Screenshot) -> Screenshot | None:
    """The boards of both, each once. None unless `second` shows the same turn of a partial game.

    New boards go last, unless `second` shows them above boards that `first` has.
    """
    both = Screenshot(first.boards + second.boards, sure=False)
    if not first.partial or len(second.boards) < 2 or not both.is_one_turn:
        return None
    # Boards scroll by in pairs. One board often has the same hints as another, but a pair seldom.
    pairs = _pairs(first)
    new: list[tuple[Board, ...]] = []
    for pair in _pairs(second):
        if pair in pairs:
            at = pairs.index(pair)
            pairs[at:at], new = new, []
        else:
            new.append(pair)
    boards = tuple(board for pair in pairs + new for board in pair)
    if len(boards) > (MOST_BOARDS if second.partial else len(second.boards)):
        return None
    partial = second.partial and len(boards) < MOST_BOARDS
    return replace(first, boards=boards, sure=first.sure and second.sure, partial=partial)


def _pairs(reading: Screenshot) -> list[tuple[Board, ...]]:
    return [reading.boards[at : at + 2] for at in range(0, len(reading.boards), 2)]
