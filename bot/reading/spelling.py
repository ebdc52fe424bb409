"""The accepted words that someone may have meant to type."""

import math
from functools import cache
from itertools import pairwise

import numpy as np

from solver import AnswerSet
from words.language import Language

# How often each slip happens, against hitting one particular key that is nowhere near.
_SWAPPED = 12.0
_NEXT_KEY = 6.0
_ANY_KEY = 1.0
_SECOND_SLIP = 0.002


def near_spellings(word: str, answers: AnswerSet, count: int = 3) -> tuple[str, ...]:
    """Words of the same length within two slips of `word`, likeliest first, and never a slur."""
    odds = slips(word, answers, most=2)
    best = max(odds.values(), default=0)
    ranked = sorted(odds, key=lambda near: -odds[near])
    return tuple(near for near in ranked[:count] if odds[near] >= best / 100)


def slips(word: str, answers: AnswerSet, most: int) -> dict[str, float]:
    """Each word within `most` slips, with the relative odds that it was meant."""
    if len(word) != answers.length:
        return {}
    lexicon = answers.lexicon
    differences = (lexicon.columns != lexicon.encode(word)[:, None]).sum(axis=0)
    heaviest = int(answers.weights.max())
    odds = {}
    for index in np.flatnonzero((differences > 0) & (differences <= 2)):
        near = answers.words[index]
        slip = _slip(word, near, answers.language)
        if (most > 1 or slip >= _ANY_KEY) and not answers.language.is_slur(near):
            # People guess rare words far more often than puzzles use them.
            odds[near] = slip * math.sqrt(max(answers.weight(near), 1) / heaviest)
    return odds


def _slip(typed: str, meant: str, language: Language) -> float:
    for at, (first, second) in enumerate(pairwise(typed)):
        if meant == typed[:at] + second + first + typed[at + 2 :]:
            return _SWAPPED
    keys = [
        _NEXT_KEY if _are_neighbours(hit, aimed, language) else _ANY_KEY
        for hit, aimed in zip(typed, meant, strict=True)
        if hit != aimed
    ]
    return math.prod(keys) * _SECOND_SLIP ** (len(keys) - 1)


def _are_neighbours(one: str, other: str, language: Language) -> bool:
    keys = _key_places(language.keyboard)
    return one in keys and other in keys and math.dist(keys[one], keys[other]) < 1.2


@cache
def _key_places(keyboard: tuple[str, ...]) -> dict[str, tuple[float, float]]:
    return {
        key: (row, at + row / 2) for row, keys in enumerate(keyboard) for at, key in enumerate(keys)
    }
