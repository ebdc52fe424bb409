"""The scan of every guess at once, against a plain count."""

import random

import numpy as np
import pytest

from solver import score
from solver.answers.lexicon import Lexicon
from solver.search.kernels import state
from solver.search.kernels.search import start_root
from solver.search.kernels.transpositions import new_table


def plain_waste(guess, weights, batch):
    """The weight of the words that share a hint with a heavier one of their batch."""
    seen, waste = set(), 0
    for number, (word, weight) in enumerate(weights.items()):
        group = number // batch, score(guess, word)
        waste += weight * (group in seen)
        seen.add(group)
    return waste


@pytest.mark.parametrize(("length", "batch"), [(5, 70), (5, 16), (7, 70), (11, 16)])
def test_each_guess_wastes_the_weight_that_a_plain_count_finds(length, batch):
    chance = random.Random(length)
    lexicon = Lexicon("".join(chance.choices("abcde", k=length)) for _ in range(150))
    heaviest_first = sorted(chance.choices(range(1, 10**6), k=70), reverse=True)
    words = np.zeros(70, state.WORD)
    words["weight"] = words["penalty"] = heaviest_first
    search = state.allocate(lexicon.columns, len(lexicon.words), words, new_table(1), rows=batch)
    search.control["batch"], search.control["sample"], search.widths[:] = batch, 70, 1

    start_root(search, 6, state.UNBOUNDED)

    weights = dict(zip(lexicon.words, heaviest_first, strict=False))
    expected = [plain_waste(guess, weights, batch) for guess in lexicon.words]
    assert search.waste[: len(expected)].tolist() == expected
