"""Why a message or a picture can't be read. `bot.chat.widgets.problems` puts these into words."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.games.daily_game import DailyGame
from bot.games.scoring import Rule
from words.language import Language


class Unreadable(Enum):
    NOT_A_PICTURE = auto()
    NO_BOARD = auto()
    COSTLY_PICTURE = auto()
    COSTLY_EXPORT = auto()
    OTHER_GAME = auto()
    PARTIAL_RESULT = auto()


@dataclass(frozen=True)
class TextTooLong:
    limit: int


@dataclass(frozen=True)
class WrongAlphabet:
    expected: Language
    found: Language | None
    """A language that has the word's letters, in which the message can be read again."""


@dataclass(frozen=True)
class NotAColour:
    tile: str
    yes_or_no: bool
    """The hint is written in y/m/n."""


@dataclass(frozen=True)
class DoubtfulG:
    """The hint is in the initials of a language in which G may be grey or yellow."""


@dataclass(frozen=True)
class WordWithoutHint:
    word: str


@dataclass(frozen=True)
class WordAndHintDiffer:
    word: str
    tiles: int


@dataclass(frozen=True)
class WordsMiscounted:
    rows: int
    words: int
    length: int


@dataclass(frozen=True)
class UnevenRow:
    number: int
    tiles: int
    tiles_in_first: int


@dataclass(frozen=True)
class UnsupportedLength:
    tiles: int
    shortest: int
    longest: int


@dataclass(frozen=True)
class FuturePuzzle:
    puzzle: int
    todays: int
    game: DailyGame


@dataclass(frozen=True)
class ScoreAndGridDiffer:
    score: int | None
    rows: int
    won_at: int | None


@dataclass(frozen=True)
class FileTooBig:
    megabytes: int


@dataclass(frozen=True)
class TooManyPixels:
    millions: int
    side: int


TextReason = (
    TextTooLong | WrongAlphabet | NotAColour | DoubtfulG | WordWithoutHint | UnsupportedLength
)
Miscount = WordAndHintDiffer | WordsMiscounted | UnevenRow | ScoreAndGridDiffer
Reason = Unreadable | Rule | TextReason | Miscount | FuturePuzzle | FileTooBig | TooManyPixels


@dataclass(frozen=True, slots=True)
class Problem:
    reason: Reason
    """It may hold the person's letters."""
    attempt: bool = True
    """Plainly meant for the bot. False if it may as well be chatter, like `hmmm .....`."""
