"""Families: words that differ in one place only, like BAKER, MAKER and WAKER.

Once hard mode has fixed a family's shared letters, its members can only be tried one by one. The
guess that splits the candidates best tends to fix them, so the search's own ranking overlooks the
guesses that avoid the trap.
"""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from solver.answers.lexicon import MAX_LETTERS
from solver.position import Position


def family_breakers(position: Position, count: int) -> NDArray[np.int32]:
    """Guesses that test the letters in which large families differ, and fix few that they share.

    Only families with more protected words than there are guesses to come are counted.
    """
    columns = position.answers.lexicon.columns
    tests = np.zeros(MAX_LETTERS, dtype=np.int64)
    fixes = np.zeros((len(columns), MAX_LETTERS), dtype=np.int64)
    for (place, shared), differing in _families(position).items():
        if len(differing) >= position.guesses_left:
            tests[differing] += 1
            fixes[np.delete(np.arange(len(columns)), place), list(shared)] += 1
    guesses = position.guess_indices
    if position.guesses_left == 1:
        return guesses[:0]  # the last guess must try to win
    letters = columns.take(guesses, axis=1)
    ordered = np.sort(letters, axis=0)
    distinct = np.diff(ordered.astype(np.int64), axis=0, prepend=-1) != 0
    tested = (tests[ordered] * distinct).sum(axis=0)
    fixed = np.take_along_axis(fixes, letters, axis=1).sum(axis=0)
    return guesses[np.argsort(fixed - 2 * tested, kind="stable")[:count]]


def _families(position: Position) -> dict[tuple[int, bytes], list[int]]:
    """The differing letters of each family, by their place and the letters shared."""
    candidates = position.candidate_indices
    protected = candidates[position.answers.protected[candidates]]
    families = defaultdict(list)
    for word in map(bytes, position.answers.lexicon.columns.T[protected].tolist()):
        for place, letter in enumerate(word):
            families[place, word[:place] + word[place + 1 :]].append(letter)
    return families
