"""The answer sets that ship with the solver."""

from dataclasses import replace
from functools import cache

import words
from solver.answers.answer_set import AnswerSet, weight_array
from solver.answers.lexicon import Lexicon
from solver.errors import MalformedError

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


def answer_set(name: str = "common", length: int = words.NYT_LENGTH) -> AnswerSet:
    """One of `ANSWER_SETS`, built once. Here `daily` has no history, so it equals `common`.

    `classic` and `extended` have five letters; the others have any length from 4 to 11.
    """
    if name not in ANSWER_SETS:
        raise MalformedError(f"There is no answer set {name!r}: try {', '.join(ANSWER_SETS)}.")
    if length not in words.LENGTHS:
        shortest, longest = words.LENGTHS[0], words.LENGTHS[-1]
        raise MalformedError(f"Words have {shortest} to {longest} letters, not {length}.")
    if name in ("classic", "extended") and length != words.NYT_LENGTH:
        raise MalformedError(f"The {name} answers have five letters, not {length}.")
    return _build(name, length)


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
