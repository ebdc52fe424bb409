"""The shipped lists, and what is known of each word. Each is read once, when first asked for."""

from collections.abc import Mapping
from functools import cache, lru_cache
from types import MappingProxyType
from typing import NamedTuple

from words.language import ENGLISH, Language

LENGTHS = range(4, 12)
NYT_LENGTH = 5
UNLISTED = 99
"""The level of a word that SCOWL doesn't have at level 80 or below."""
EVERYDAY_LEVEL = 35
"""SCOWL's level for a small dictionary: words that nearly everyone knows."""


class Facts(NamedTuple):
    """A word's level, form and lists. None of it comes from the record of real puzzles."""

    level: int
    """SCOWL's size level: 10 for the commonest words, up to 80, or `UNLISTED`.

    Other languages have the same scale, from their word counts.
    """
    inflected: bool
    """A regular form in -S or -ED; in other languages, any but a dictionary form."""
    classic: bool
    """One of the original 2,315 answers."""
    extended: bool
    """One of the 3,158 plausible answers."""


@cache
def accepted_words(length: int = NYT_LENGTH, language: str = "en") -> tuple[str, ...]:
    """The accepted guesses, sorted. In English: the NYT's at five letters, else SCOWL's."""
    if length == NYT_LENGTH and _named(language) == ENGLISH:
        return ENGLISH.read("accepted")
    return tuple(sorted(facts(length, language)))


@cache
def classic_answers() -> tuple[str, ...]:
    return ENGLISH.read("classic-answers")


@cache
def classic_guesses() -> tuple[str, ...]:
    return ENGLISH.read("classic-guesses")


@cache
def extended_answers() -> tuple[str, ...]:
    return ENGLISH.read("extended-answers")


def facts(length: int = NYT_LENGTH, language: str = "en") -> Mapping[str, Facts]:
    """The facts of every accepted word of this length, which the language must have."""
    return _facts(length, _named(language))


@cache
def _facts(length: int, language: Language) -> Mapping[str, Facts]:
    if fault := length_fault(length, language):
        raise ValueError(fault)
    classic = set(classic_answers() if language == ENGLISH else ())
    extended = set(extended_answers() if language == ENGLISH else ())
    shared = cache(Facts)  # thousands of words have the same few facts
    entries = (line.split() for line in language.levels(length))
    return MappingProxyType(
        {
            word: shared(int(level), bool(form), word in classic, word in extended)
            for word, level, *form in entries
        }
    )


def length_fault(length: int, language: Language) -> str | None:
    """Why the language has no list of this length, or None."""
    if length in language.lengths:
        return None
    shortest, longest = language.lengths[0], language.lengths[-1]
    subject = "Words" if language.code == ENGLISH.code else f"{language.english_name} words"
    span = f"{shortest} to {longest}" if shortest < longest else shortest
    return f"{subject} have {span} letters, not {length}."


def is_listed(word: str, language: Language = ENGLISH) -> bool:
    """Whether `word`, of any length, is an accepted guess."""
    return len(word) in language.lengths and word in facts(len(word), language.code)


@cache
def ordinary_words(length: int = NYT_LENGTH, language: str = "en") -> tuple[str, ...]:
    """Words that make a fair secret: well known, not inflected, and fit for anyone. Sorted."""
    named = _named(language)
    has_answer_lists = named == ENGLISH and length == NYT_LENGTH
    unfair = named.slurs if named == ENGLISH else named.not_secrets
    return tuple(
        word
        for word, known in sorted(facts(length, language).items())
        if _is_ordinary(known, has_answer_lists) and word not in unfair
    )


def _is_ordinary(known: Facts, has_answer_lists: bool) -> bool:
    if has_answer_lists:
        return known.classic and known.extended
    return known.level <= EVERYDAY_LEVEL and not known.inflected


def is_slur(word: str, language: str = "en") -> bool:
    return _named(language).is_slur(word)


def mask(word: str, language: str = "en") -> str:
    """A slur with all but its first letter starred out; any other word as it is."""
    return _named(language).mask(word)


def slurs(language: str = "en") -> frozenset[str]:
    return _named(language).slurs


_named = lru_cache(maxsize=32)(Language.named)
