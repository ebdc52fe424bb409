"""Finds tiles that contradict each other, whatever the word list."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from solver import Row


class Tile(NamedTuple):
    """Rows and places count from 1."""

    row_number: int
    guess: str
    place: int
    letter: str
    colour: str


@dataclass(frozen=True)
class LengthsDiffer:
    first: Tile
    second: Tile


@dataclass(frozen=True)
class YellowAfterGrey:
    grey: Tile
    yellow: Tile


@dataclass(frozen=True)
class PlaceClash:
    green: Tile
    other: Tile


@dataclass(frozen=True)
class CountClash:
    lit: Tile
    needed: int
    grey: Tile
    allowed: int


@dataclass(frozen=True)
class TooManyGreens:
    greens: int
    grey: Tile


@dataclass(frozen=True)
class NoRoom:
    yellow: Tile
    others_green: bool


Conflict = LengthsDiffer | YellowAfterGrey | PlaceClash | CountClash | TooManyGreens | NoRoom


@dataclass(frozen=True)
class DoubledLetter:
    """No conflict, though people often take its colours for one."""

    letter: str
    lit: int
    exact: bool
    """A grey shows that the answer has no more of it."""


_Tiles = Sequence[Tile]


def conflict(rows: Sequence[Row]) -> Conflict | None:
    """Why no string of letters could give `rows`, or None if one could."""
    board = [_tiles(number, row) for number, row in enumerate(rows, 1)]
    pairs = [(one, other) for one in _informative(board) for other in board if other is not one]
    causes = chain(
        (LengthsDiffer(board[0][0], row[0]) for row in board if len(row) != len(board[0])),
        (cause for row in board for cause in _yellow_after_grey(row)),
        (cause for row in board for cause in _no_room([row])),
        (cause for pair in pairs for cause in _places_clash(*pair)),
        (cause for pair in pairs for cause in _counts_clash(*pair)),
        _too_many_greens(board),
        _no_room(board),
    )
    return next(causes, None)


def doubled_letter(row: Row) -> DoubledLetter | None:
    """A letter that `row` has twice or more, unless it is all grey or all green."""
    for letter, count in row.lit.items():
        if count < row.guess.count(letter):
            return DoubledLetter(letter, count, exact=True)
    for letter, count in row.lit.items():
        if count > max(1, list(row.greens.values()).count(letter)):
            return DoubledLetter(letter, count, exact=False)
    return None


def _informative(board: Sequence[_Tiles]) -> Iterator[_Tiles]:
    """The rows that light something new. Whatever clashes with another row clashes with these."""
    greens: set[tuple[int, str]] = set()
    lit: Counter[str] = Counter()
    for row in board:
        if _greens([row]).items() - greens or _lit(row) - lit:
            yield row
        greens.update(_greens([row]).items())
        lit |= _lit(row)


def _tiles(number: int, row: Row) -> _Tiles:
    pairs = enumerate(zip(row.guess, row.hint, strict=True), 1)
    return [Tile(number, row.guess, place, letter, colour) for place, (letter, colour) in pairs]


def _yellow_after_grey(row: _Tiles) -> Iterator[Conflict]:
    for tile in row:
        if tile.colour == "y" and (greys := _find(row[: tile.place], tile.letter, ".")):
            yield YellowAfterGrey(greys[0], tile)


def _places_clash(first: _Tiles, second: _Tiles) -> Iterator[Conflict]:
    for one, other in zip(first, second, strict=True):
        if one.colour == "g" and (one.letter == other.letter) != (other.colour == "g"):
            yield PlaceClash(one, other)


def _counts_clash(first: _Tiles, second: _Tiles) -> Iterator[Conflict]:
    allowed = _lit(second)
    for letter, needed in _lit(first).items():
        if needed > allowed[letter] and (greys := _find(second, letter, ".")):
            yield CountClash(_find(first, letter, "gy")[0], needed, greys[0], allowed[letter])


def _too_many_greens(board: Sequence[_Tiles]) -> Iterator[Conflict]:
    """Counts a letter's green places across all the rows."""
    for letter, count in Counter(_greens(board).values()).items():
        for row in board:
            if (greys := _find(row, letter, ".")) and count > _lit(row)[letter]:
                yield TooManyGreens(count, greys[0])


def _no_room(board: Sequence[_Tiles]) -> Iterator[Conflict]:
    """Tries to give each yellow letter a place of its own, and reports any that gets none."""
    greens = _greens(board)
    needed: Counter[str] = Counter()
    for row in board:
        needed |= _lit(row)
    seated: dict[int, str] = {}

    def seat(letter: str, tried: set[int]) -> bool:
        for index in range(len(board[0])):
            if index in greens or index in tried or any(r[index].letter == letter for r in board):
                continue
            tried.add(index)
            if index not in seated or seat(seated[index], tried):
                seated[index] = letter
                return True
        return False

    for letter in (needed - Counter(greens.values())).elements():
        if not seat(letter, set()):
            row = max(reversed(board), key=lambda row: len(_find(row, letter, "y")))
            yield NoRoom(_find(row, letter, "y")[-1], len(_greens([row])) == len(row) - 1)


def _greens(board: Sequence[_Tiles]) -> dict[int, str]:
    return {tile.place - 1: tile.letter for row in board for tile in row if tile.colour == "g"}


def _lit(row: _Tiles) -> Counter[str]:
    return Counter(tile.letter for tile in row if tile.colour != ".")


def _find(row: _Tiles, letter: str, colours: str) -> list[Tile]:
    return [tile for tile in row if tile.letter == letter and tile.colour in colours]
