"""The answer sets that ship with the solver."""

from dataclasses import replace
from functools import cache, lru_cache

import words
from solver.answers.answer_set import AnswerSet, weight_array
from solver.answers.lexicon import Lexicon
from solver.errors import MalformedError
from words.language import ENGLISH, Language
from words.lists import length_fault

ANSWER_SETS = ("daily", "common", "classic", "extended", "all")

# `common`'s weights, from each word's lists, level and form alone. See docs/words.md.
ORDINARY = 1000
PLAUSIBLE = 400
PLAUSIBLE_INFLECTED = 100
FAMILIAR = 40
UNCOMMON = 10
OBSCURE = 1
FAMILIAR_LEVEL = 50
UNCOMMON_LEVEL = 70

# In other languages there is no list of answers to go by, so a word's level and form decide.
WEIGHT_BY_LEVEL = {10: 1000, 20: 1000, 35: 800, 40: 500, 50: 300, 60: 120, 70: 30, 80: 8}
INFLECTED_DIVISOR = PLAUSIBLE // PLAUSIBLE_INFLECTED


def answer_set(
    name: str = "common", length: int = words.NYT_LENGTH, language: str = "en"
) -> AnswerSet:
    """One of `ANSWER_SETS`, built once. Here `daily` has no history, so it equals `common`.

    `classic` and `extended` have five letters; the others have any length from 4 to 11.
    In languages other than English there are `common` and `all`, of five letters.
    """
    if name not in ANSWER_SETS:
        raise MalformedError(f"There is no answer set {name!r}: try {', '.join(ANSWER_SETS)}.")
    named = language_named(language)
    if fault := length_fault(length, named):
        raise MalformedError(fault)
    if name in ("classic", "extended") and named != ENGLISH:
        raise MalformedError(f"The {name} answers are English, not {named.english_name}.")
    if name in ("classic", "extended") and length != words.NYT_LENGTH:
        raise MalformedError(f"The {name} answers have five letters, not {length}.")
    if named == ENGLISH:
        return _build(name, length)
    return _build_counted("common" if name == "daily" else name, length, named)


@lru_cache(maxsize=32)
def language_named(name: str) -> Language:
    try:
        return Language.named(name)
    except ValueError as error:
        raise MalformedError(str(error)) from None


@cache
def _build(name: str, length: int) -> AnswerSet:
    match name:
        case "daily":
            return replace(_build("common", length), name=name)
        case "common":
            return _common(length)
        case "classic":
            return AnswerSet.from_words(words.classic_answers(), words.classic_guesses(), name=name)
        case "extended":
            return AnswerSet.from_words(words.extended_answers(), words.accepted_words(), name=name)
    every = words.classic_guesses() if length == words.NYT_LENGTH else words.accepted_words(length)
    return AnswerSet.from_words(every, name=name)


def _common(length: int) -> AnswerSet:
    facts = words.facts(length)
    lexicon = Lexicon(facts)
    weights = {word: _common_weight(word, known) for word, known in facts.items()}
    protected = lexicon.mask(word for word in facts if weights[word] >= PLAUSIBLE_INFLECTED)
    shunned = lexicon.mask(words.slurs())
    return AnswerSet("common", lexicon, weight_array(lexicon, weights), protected, shunned)


def _common_weight(word: str, known: words.Facts) -> int:
    if words.is_slur(word):
        return OBSCURE
    if known.classic:
        return ORDINARY
    if known.extended:
        return PLAUSIBLE_INFLECTED if known.inflected else PLAUSIBLE
    if known.inflected:
        return UNCOMMON if known.level <= FAMILIAR_LEVEL else OBSCURE
    if len(word) != words.NYT_LENGTH and known.level <= words.EVERYDAY_LEVEL:
        return ORDINARY  # no list of answers exists at this length, so the level stands for one
    if known.level <= FAMILIAR_LEVEL:
        return FAMILIAR
    return UNCOMMON if known.level <= UNCOMMON_LEVEL else OBSCURE


@cache
def _build_counted(name: str, length: int, language: Language) -> AnswerSet:
    """A set in a language whose words are known from counts alone."""
    facts = words.facts(length, language.code)
    lexicon = Lexicon(facts, language)
    last_resorts = {word for word, known in facts.items() if _is_last_resort(word, known, language)}
    shunned = lexicon.mask(last_resorts | language.avoided)
    if name == "all":
        weights, protected = dict.fromkeys(facts, 1), lexicon.mask(facts)
    else:
        weights = {word: _counted_weight(facts[word]) for word in facts.keys() - last_resorts}
        weights |= dict.fromkeys(last_resorts, OBSCURE)
        protected = lexicon.mask(word for word in facts if weights[word] >= PLAUSIBLE_INFLECTED)
    return AnswerSet(name, lexicon, weight_array(lexicon, weights), protected, shunned)


def _is_last_resort(word: str, known: words.Facts, language: Language) -> bool:
    is_a_name = known.level == words.UNLISTED
    return is_a_name or language.is_slur(word) or (known.inflected and language.refuses_inflected)


def _counted_weight(known: words.Facts) -> int:
    return WEIGHT_BY_LEVEL[known.level] // (INFLECTED_DIVISOR if known.inflected else 1)
