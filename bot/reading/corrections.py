"""What someone may have meant: a word for an unknown one, or a row for one that nothing fits."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, pairwise

import numpy as np

from solver import AnswerSet, Position, Row
from words.language import Language

# How often one particular slip happens, against one particular wrong tile.
_WRONG_TILE = 1.0
_SWAPPED_NEIGHBOURS = 0.3
_SWAPPED_APART = 0.03
_WRONG_LETTER = 0.02

# How often each slip of a finger happens, against hitting one particular key that is nowhere near.
_SWAPPED = 12.0
_NEXT_KEY = 6.0
_ANY_KEY = 1.0
_SECOND_SLIP = 0.002

_WORTH_ASKING = 10
"""How many times likelier a correction must make a board that some word does fit."""


@dataclass(frozen=True, slots=True)
class Correction:
    index: int
    """Which row to replace, from 0."""
    row: Row


def is_unlikely(position: Position) -> bool:
    """True unless some plausible answer fits the rows."""
    is_won = position.solved and position.remaining
    return not is_won and not position.answers.protected[position.candidate_indices].any()


def corrections(position: Position, count: int = 3) -> tuple[Correction, ...]:
    """Changes of one tile, two swapped tiles or one letter, likeliest first.

    Each leaves some word. There are none for a board that is plausible as it stands. A change is
    as likely as its slip, times the weight of the answers that it would let fit.
    """
    if not is_unlikely(position):
        return ()
    answers = position.answers
    least = _WORTH_ASKING * int(answers.weights[position.candidate_indices].sum())
    odds = {}
    for index, row in enumerate(position.rows):
        others = replace(position, rows=position.rows[:index] + position.rows[index + 1 :])
        allowed = others.candidate_indices
        is_last = index == len(position.rows) - 1
        for meant, slip in _meant(row, answers) if len(allowed) else ():
            weight = int(answers.weights[allowed[answers.lexicon.fitting(meant)[allowed]]].sum())
            if weight > least and (is_last or not meant.solved) and meant not in others.rows:
                odds[Correction(index, meant)] = slip * weight
    return tuple(sorted(odds, key=lambda correction: -odds[correction])[:count])


def _meant(row: Row, answers: AnswerSet) -> Iterator[tuple[Row, float]]:
    """Every row one slip away from `row`, and how likely that slip is."""
    for place, tile in enumerate(row.hint):
        for other in "gy.".replace(tile, ""):
            yield Row(row.guess, row.hint[:place] + other + row.hint[place + 1 :]), _WRONG_TILE
    for left, right in combinations(range(len(row.hint)), 2):
        tiles = list(row.hint)
        tiles[left], tiles[right] = tiles[right], tiles[left]
        if tiles[left] != tiles[right]:
            slip = _SWAPPED_NEIGHBOURS if right == left + 1 else _SWAPPED_APART
            yield Row(row.guess, "".join(tiles)), slip
    for word, slip in _slips(row.guess, answers, most=1).items():
        yield Row(word, row.hint), _WRONG_LETTER * slip


def near_spellings(word: str, answers: AnswerSet, count: int = 3) -> tuple[str, ...]:
    """Words of the same length within two slips of `word`, likeliest first, and never a slur."""
    odds = _slips(word, answers, most=2)
    best = max(odds.values(), default=0)
    ranked = sorted(odds, key=lambda near: -odds[near])
    return tuple(near for near in ranked[:count] if odds[near] >= best / 100)


def _slips(word: str, answers: AnswerSet, most: int) -> dict[str, float]:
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
