"""The results of reading a message."""

from dataclasses import dataclass

from bot.reading.reasons import Reason
from solver import Row


@dataclass(frozen=True, slots=True)
class Rows:
    """One or more rows of one length. Their guesses may be in no word list."""

    rows: tuple[Row, ...]
    bare: bool = True
    """The message is nothing but these rows, and not everyday text such as `what ????`."""

    @property
    def coloured(self) -> bool:
        return any(row.hint.strip(".") for row in self.rows)


@dataclass(frozen=True, slots=True)
class Hints:
    """Hints of one length that came with no guesses."""

    hints: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Words:
    """Lower-case words of one length that came with nothing else."""

    words: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Problem:
    reason: Reason
    """It may hold the person's letters."""
    attempt: bool = True
    """Plainly meant for the bot. False if it may as well be chatter, like `hmmm .....`."""
