"""Probes: the legal guesses that can't be the answer, and which of them a search can do without."""

import hashlib
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from solver.answers.answer_set import AnswerSet
from solver.answers.lexicon import MAX_LENGTH, MAX_LETTERS, Mask
from solver.position import Position

Indices = NDArray[np.intp]


def all_probes(position: Position) -> Indices:
    """As indices into `answers.words`, the most ordinary first so that they win ties."""
    wanted = np.zeros(len(position.answers.words), dtype=np.bool_)
    wanted[position.guess_indices] = True
    wanted[position.candidate_indices] = False
    order = _preferred_first(position.answers, position.rules.familiar)
    return order[wanted[order]]


def needed_probes(position: Position) -> Indices:
    """`all_probes`, without those that can't split the candidates better than another guess.

    A tile is *telling* if its colour differs between candidates, and that colour depends on no
    other letter. So a probe is dropped if another guess has all its telling letters in the same
    places. Hard mode keeps every probe, since there a guess also limits the next.
    """
    probes = all_probes(position)
    if position.rules.hard or not len(probes):
        return probes
    candidates = position.candidate_indices[~position.answers.shunned[position.candidate_indices]]
    if position.rules.familiar:  # an unfamiliar candidate can't stand in for a probe
        candidates = candidates[position.answers.lexicon.familiar[candidates]]
    guesses = np.concatenate([candidates, probes])
    letters = position.answers.lexicon.columns.take(guesses, axis=1)
    same = letters[:, None] == letters  # [place, other place, guess]
    tiles = np.take_along_axis(_tile_keys()[: len(letters)], letters, axis=1)
    tiles *= _telling(position, letters, repeated=same.sum(axis=1) > 1)
    keys = tiles.sum(axis=0)
    less_a_letter = (keys - (tiles * same).sum(axis=1))[tiles != 0]
    first = np.sort(np.unique(keys, return_index=True)[1])
    kept = first[(first >= len(candidates)) & ~np.isin(keys[first], less_a_letter)]
    return guesses[kept]


def letter_order(position: Position) -> Indices:
    """By word: its place in an order that keeps words with the same letters together.

    Scans take 64 guesses at a time, and skip a block that hard mode forbids or that has fallen
    behind. Like words do so together. Each letter, the commonest first, halves every run of words
    into those with it and those without, in alternate order so that the halves join up.
    """
    columns = position.answers.lexicon.columns
    has = (columns[:, None] == np.unique(columns)[:, None]).any(axis=0)  # [letter, word]
    commonest = np.argsort(-has[:, position.candidate_indices].sum(axis=1), kind="stable")
    halves = np.logical_xor.accumulate(has[commonest])
    return np.argsort(np.lexsort(halves[::-1]))


def _telling(position: Position, letters: NDArray[np.uint8], repeated: Mask) -> Mask:
    """Which of these tiles may have different colours for different candidates."""
    columns = position.answers.lexicon.columns.take(position.candidate_indices, axis=1)
    green = columns[:, None] == np.arange(letters.max() + 1)[:, None]  # [place, letter, candidate]
    green_varies, presence_varies = _varies(green), _varies(green.any(axis=0))
    if_single = np.take_along_axis(green_varies | presence_varies, letters, axis=1)
    return np.where(repeated, np.take(green_varies.any(axis=0), letters), if_single)


def _varies(flags: Mask) -> Mask:
    return np.asarray(flags.any(axis=-1) & ~flags.all(axis=-1))


@lru_cache(maxsize=1)
def _tile_keys() -> NDArray[np.uint64]:
    """A random number for each place and letter. A set of tiles is identified by their sum."""
    size = MAX_LENGTH * MAX_LETTERS * 8
    return np.frombuffer(hashlib.shake_128().digest(size), dtype="<u8").reshape(MAX_LENGTH, -1)


@lru_cache(maxsize=16)
def _preferred_first(answers: AnswerSet, familiar: bool) -> Indices:
    if familiar:
        return np.argsort(answers.lexicon.rarity)
    return np.lexsort((answers.lexicon.obscurity, -answers.weights))
