"""The shipped lists, and what is known of each word. Each is read once, when first asked for."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from words.language import ENGLISH

LENGTHS = range(4, 12)
NYT_LENGTH = 5
UNLISTED = 99
"""The level of a word that SCOWL doesn't have at level 80 or below."""
EVERYDAY_LEVEL = 35
"""SCOWL's level for a small dictionary: words that nearly everyone knows."""


class Facts(NamedTuple):
    """A word's level, form and lists. None of it comes from the record of real puzzles."""

    level: int
    """SCOWL's size level: 10 for the commonest words, up to 80, or `UNLISTED`."""
    inflected: bool
    """A regular form in -S or -ED."""
    classic: bool
    """One of the original 2,315 answers."""
    extended: bool
    """One of the 3,158 plausible answers."""


@cache
def accepted_words(length: int = NYT_LENGTH) -> tuple[str, ...]:
    """The accepted guesses, sorted: the NYT's at five letters, SCOWL's at other lengths."""
    return ENGLISH.read("accepted") if length == NYT_LENGTH else tuple(facts(length))


@cache
def classic_answers() -> tuple[str, ...]:
    return ENGLISH.read("classic-answers")


@cache
def classic_guesses() -> tuple[str, ...]:
    return ENGLISH.read("classic-guesses")


@cache
def extended_answers() -> tuple[str, ...]:
    return ENGLISH.read("extended-answers")


@cache
def facts(length: int = NYT_LENGTH) -> Mapping[str, Facts]:
    """The facts of every accepted word of this length, which must be in `LENGTHS`."""
    if length not in LENGTHS:
        raise ValueError(f"Words have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}.")
    classic, extended = set(classic_answers()), set(extended_answers())
    shared = cache(Facts)  # thousands of words have the same few facts
    entries = (line.split() for line in ENGLISH.levels(length))
    return MappingProxyType(
        {
            word: shared(int(level), bool(form), word in classic, word in extended)
            for word, level, *form in entries
        }
    )


@cache
def ordinary_words(length: int = NYT_LENGTH) -> tuple[str, ...]:
    """Words that make a fair secret: well known, not a plain -S or -ED form, and never a slur."""
    return tuple(
        word
        for word, known in facts(length).items()
        if _is_ordinary(word, known) and not is_slur(word)
    )


def _is_ordinary(word: str, known: Facts) -> bool:
    if len(word) == NYT_LENGTH:
        return known.classic and known.extended
    return known.level <= EVERYDAY_LEVEL and not known.inflected


def is_slur(word: str) -> bool:
    return word.lower() in slurs()


def mask(word: str) -> str:
    """A slur with all but its first letter starred out; any other word as it is."""
    return word[0] + "*" * (len(word) - 1) if is_slur(word) else word


def slurs() -> frozenset[str]:
    return ENGLISH.slurs
