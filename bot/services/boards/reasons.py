"""Why a board can't be changed as asked."""

from dataclasses import dataclass
from enum import Enum, auto


class Because(Enum):
    SEVERAL_HINTS = auto()
    ROW_AFTER_WIN = auto()
    EDITED_TOO_LATE = auto()
    NOTHING_TO_MEND = auto()


@dataclass(frozen=True)
class NoSuggestion:
    """A hint came alone, and no word has been suggested for it to colour."""

    hint: str


@dataclass(frozen=True)
class WrongTileCount:
    guess: str
    hint: str


@dataclass(frozen=True)
class WrongLength:
    guess: str
    length: int


@dataclass(frozen=True)
class TooManyRows:
    count: int
    allowed: int


@dataclass(frozen=True)
class WrongGuessCount:
    """Guesses came for a share grid that has another number of rows."""

    rows: int
    guesses: int


@dataclass(frozen=True)
class LastWordRefused:
    word: str


@dataclass(frozen=True)
class TooManyRefused:
    limit: int


@dataclass(frozen=True)
class NotTheAnswer:
    word: str


@dataclass(frozen=True)
class WrongTurn:
    """A win was claimed on a guess outside these."""

    first: int
    last: int


Reason = (
    Because
    | NoSuggestion
    | WrongTileCount
    | WrongLength
    | TooManyRows
    | WrongGuessCount
    | LastWordRefused
    | TooManyRefused
    | NotTheAnswer
    | WrongTurn
)
