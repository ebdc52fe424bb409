"""Many hints at once, for strategies that weigh every guess. Importing this imports Numba."""

import numpy as np
from numpy.typing import NDArray

from solver.position import Position
from solver.search.kernels.hints import score_table
from solver.search.kernels.state import padded
from solver.search.kernels.vectors import LANES


def hint_table(position: Position, guesses: NDArray[np.int32] | None = None) -> NDArray[np.uint32]:
    """`table[guess, candidate]` is a hint's code, below `3 ** length`; all greens is the highest.

    Rows follow `guesses`, which are indices into `answers.words` and by default are
    `position.guess_indices`. Columns follow `position.candidate_indices`.
    """
    columns, count = position.answers.lexicon.columns, position.remaining
    guesses = position.guess_indices if guesses is None else guesses
    answers = np.zeros((len(columns), padded(count)), dtype=np.uint8)
    answers[:, :count] = columns[:, position.candidate_indices]
    table = np.empty((len(guesses), padded(count)), dtype=np.uint32)
    spread = np.empty((len(columns), LANES), dtype=np.uint8)
    score_table(columns.take(guesses, axis=1), answers, spread, table)
    return table[:, :count]
