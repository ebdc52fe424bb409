"""The words that a daily player knows. docs/words.md gives the rule."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from words.language import ENGLISH, Language
from words.lists import EVERYDAY_LEVEL, NYT_LENGTH, Facts, facts

BASIC_LEVEL = 20
LAST_LEVEL = 50
EVERYDAY_COUNT = 150
OTHER_COUNT = 500


@cache
def familiar_words(length: int = NYT_LENGTH, language: str = "en") -> tuple[str, ...]:
    """The words fit to suggest to anyone, commonest first."""
    if (named := Language.named(language)) != ENGLISH:
        return _familiar_by_level(length, named)
    unsuitable = ENGLISH.slurs | ENGLISH.unsuitable
    counts = subtitle_counts(length)
    familiar = (
        word
        for word, known in facts(length).items()
        if _is_known(word, known, counts.get(word, 0))
        and word not in unsuitable
        and not (known.inflected and word.removesuffix("s") in unsuitable)
    )
    return tuple(sorted(familiar, key=lambda word: -counts.get(word, 0)))


@cache
def subtitle_counts(length: int) -> Mapping[str, int]:
    """How often each accepted word occurs in a corpus of subtitles. Rare words are left out."""
    pairs = (line.split() for line in ENGLISH.read("counts"))
    return MappingProxyType({word: int(count) for word, count in pairs if len(word) == length})


def commonness(length: int, language: Language) -> Mapping[str, int]:
    """Higher for commoner words. Only the order matters, and a word left out has 0."""
    if language.code == ENGLISH.code:
        return subtitle_counts(length)
    ranked = facts(length, language.code)
    return {word: len(ranked) - place for place, word in enumerate(ranked)}


def _familiar_by_level(length: int, language: Language) -> tuple[str, ...]:
    """Dictionary forms only, since some real games accept little else."""
    unfit = language.slurs | language.avoided | language.unsuitable
    return tuple(
        word
        for word, known in facts(length, language.code).items()
        if known.level <= LAST_LEVEL and not known.inflected and word not in unfit
    )


def _is_known(word: str, known: Facts, count: int) -> bool:
    if not known.inflected:
        if len(word) == NYT_LENGTH and not known.extended:
            return False  # the plausible answers hold nearly every plain word that people know
        if known.level <= (EVERYDAY_LEVEL if count >= EVERYDAY_COUNT else BASIC_LEVEL):
            return True
    return known.level <= LAST_LEVEL and count >= OTHER_COUNT
