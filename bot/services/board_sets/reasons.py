"""Why a set of boards can't take what was sent. Boards are indexed from 0."""

from dataclasses import dataclass


@dataclass(frozen=True)
class WrongHintCount:
    guess: str
    given: int
    open_boards: tuple[int, ...]


@dataclass(frozen=True)
class WrongTiles:
    board: int
    guess: str
    tiles: int


@dataclass(frozen=True)
class WrongBoardCount:
    given: int
    most: int


Reason = WrongHintCount | WrongTiles | WrongBoardCount
