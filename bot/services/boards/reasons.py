"""Why a board can't be changed as asked."""

from dataclasses import dataclass
from enum import Enum, auto


class CannotChange(Enum):
    SEVERAL_HINTS = auto()
    ROW_AFTER_WIN = auto()
    WIN_WITHOUT_ROWS = auto()
    FINISHED_TODAY = auto()
    EDITED_TOO_LATE = auto()
    NOTHING_TO_MEND = auto()
    NOTHING_TO_CHECK = auto()
    COLOURS_NEEDED = auto()
    NO_UNDO_IN_GAME = auto()


@dataclass(frozen=True)
class NoSuggestion:
    """A hint came alone, and no word has been suggested for it to colour."""

    hint: str
    is_new_day: bool
    """One was, but on an earlier day."""


@dataclass(frozen=True)
class WrongTileCount:
    guess: str
    hint: str
    board: int | None
    """From 0; None if there is only one."""


@dataclass(frozen=True)
class WrongHintCount:
    guess: str
    given: int
    open_boards: tuple[int, ...]


@dataclass(frozen=True)
class TooManyBoards:
    given: int
    most: int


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
    CannotChange
    | NoSuggestion
    | WrongTileCount
    | WrongHintCount
    | TooManyBoards
    | WrongLength
    | TooManyRows
    | WrongGuessCount
    | LastWordRefused
    | TooManyRefused
    | NotTheAnswer
    | WrongTurn
)
