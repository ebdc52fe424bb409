"""The word lists, and what is known of each word. docs/words.md gives their sources."""

from words.familiar import familiar_words
from words.lists import (
    EVERYDAY_LEVEL,
    LENGTHS,
    NYT_LENGTH,
    UNLISTED,
    Facts,
    accepted_words,
    classic_answers,
    classic_guesses,
    extended_answers,
    facts,
    is_slur,
    mask,
    ordinary_words,
    slurs,
)

__all__ = [
    "EVERYDAY_LEVEL",
    "LENGTHS",
    "NYT_LENGTH",
    "UNLISTED",
    "Facts",
    "accepted_words",
    "classic_answers",
    "classic_guesses",
    "extended_answers",
    "facts",
    "familiar_words",
    "is_slur",
    "mask",
    "ordinary_words",
    "slurs",
]
