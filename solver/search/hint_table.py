"""Many hints at once, for strategies that weigh every guess. Importing this imports Numba."""

import numpy as np
from numpy.typing import NDArray

from solver.answers.answer_set import AnswerSet
from solver.position import Position
from solver.search.kernels.hints import score_table
from solver.search.kernels.state import padded
from solver.search.kernels.vectors import LANES


def hint_table(position: Position, guesses: NDArray[np.int32] | None = None) -> NDArray[np.uint32]:
    """`table[guess, candidate]` is a hint's code, below `3 ** length`; all greens is the highest.

    Rows follow `guesses`, which are indices into `answers.words` and by default are
    `position.guess_indices`. Columns follow `position.candidate_indices`.
    """
    guesses = position.guess_indices if guesses is None else guesses
    table = hints_between(position.answers, guesses, position.candidate_indices)
    return table[:, : position.remaining]


def hints_between(
    answers: AnswerSet, guesses: NDArray[np.int32], words: NDArray[np.int32]
) -> NDArray[np.uint32]:
    """The same for any words. The table has spare columns on its right."""
    columns = answers.lexicon.columns
    letters = np.zeros((len(columns), padded(len(words))), dtype=np.uint8)
    letters[:, : len(words)] = columns[:, words]
    table = np.empty((len(guesses), padded(len(words))), dtype=np.uint32)
    spread = np.empty((len(columns), LANES), dtype=np.uint8)
    score_table(columns.take(guesses, axis=1), letters, spread, table)
    return table
