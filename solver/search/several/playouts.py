"""A good guess for several boards. Importing this imports Numba.

1. Count letters, to shortlist the guesses.
2. Estimate each of those from the parts into which it splits the boards.
3. Play games out after the best few, against the same answers, and drop the worse in rounds.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from solver.answers.answer_set import AnswerSet
from solver.position import FEW, Position
from solver.search.hint_table import hints_between
from solver.search.kernels.playouts import Table, estimate_all, play_out
from solver.search.several.endings import LOSS_IN_GUESSES
from solver.search.stopping import StopSignal

SHORTLIST = 600
CANDIDATES_SHORTLISTED = 48  # of each board, whatever their letters
PROBES = 32  # the best by estimate, which a game that is played out may use besides candidates
CANDIDATES_PLAYED_OUT = 2  # at least, since only a candidate may be able to avoid a loss
ROUNDS = ((12, 48), (6, 96), (3, 192))
"""How many guesses each round keeps, and how many more games it plays with each."""
BOARDS_AT_FULL_EFFORT = 8

NEGLIGIBLE = 32  # a word this many times lighter than its board's heaviest is left out
MOST_WORDS = 2400  # past this many on all the boards, a sample stands for them

Indices = NDArray[np.int32]

_PRIMES = [n for n in range(2, 132) if all(n % d for d in range(2, n))]  # one for each board


def best_played_out(
    positions: Sequence[Position], allowed: Indices, given: str | None, stopped: StopSignal
) -> tuple[str, float]:
    """The best of the `allowed` guesses, or else the `given` one, and its estimated mean."""
    answers = positions[0].answers
    boards = _words_that_matter(positions)
    words = np.unique(np.concatenate(boards))
    root = _table(answers, boards, words)
    ranked = _ranked(answers, root, words, _shortlist(answers, boards, allowed))
    rivals = _rivals(ranked, words) if given is None else [answers.lexicon.index[given]]
    guesses = np.array(list(dict.fromkeys([*rivals, *ranked[:PROBES].tolist()])), dtype=np.int32)
    hints = _with_blank(answers, np.concatenate([words, guesses]), words)
    rows = list(range(len(words), len(words) + len(rivals)))
    best, mean = _race(root, hints, rows, positions[0].guesses_left, stopped)
    return answers.words[rivals[rows.index(best)]], mean


def _words_that_matter(positions: Sequence[Position]) -> list[Indices]:
    boards = []
    for position in positions:
        words = position.candidate_indices
        weights = position.answers.weights[words]
        boards.append(words[weights * NEGLIGIBLE >= weights[0]] if len(words) > FEW else words)
    step = -(-len(np.unique(np.concatenate(boards))) // MOST_WORDS)
    return [words[::step] if len(words) > FEW * step else words for words in boards]


def _table(answers: AnswerSet, boards: list[Indices], words: Indices) -> Table:
    sizes = np.array([len(board) for board in boards], dtype=np.int64)
    numbers = np.zeros((len(boards), sizes.max()), dtype=np.uint32)
    for row, board in zip(numbers, boards, strict=True):
        row[: len(board)] = np.searchsorted(words, board)
    hints, weights = 3**answers.length, answers.weights[words].astype(np.float64)
    return Table(weights, hints - 1, numbers, sizes, np.zeros(hints), np.zeros_like(numbers[0]))


def _shortlist(answers: AnswerSet, boards: list[Indices], allowed: Indices) -> Indices:
    """Likely candidates, and the guesses whose tiles, each taken alone, split the boards best."""
    columns = answers.lexicon.columns
    alphabet = np.arange(int(columns.max()) + 1)
    first_worth, repeat_worth = np.zeros((2, len(columns), len(alphabet)))
    for words in boards:
        weights = answers.weights[words]
        has = columns[:, None, words] == alphabet[:, None]  # by place, letter and word
        green, lit = has @ weights / weights.sum(), has.any(axis=0) @ weights / weights.sum()
        # The chance that two words colour the tile differently. A repeated letter is seldom yellow.
        first_worth += 1 - green**2 - (lit - green) ** 2 - (1 - lit) ** 2
        repeat_worth += 2 * green * (1 - green)
    worth, guesses = np.zeros(len(allowed)), columns.take(allowed, axis=1)
    for place, letters in enumerate(guesses):
        repeated = (guesses[:place] == letters).any(axis=0)
        worths = np.concatenate([first_worth[place], repeat_worth[place]])
        worth += worths.take(letters + repeated * len(alphabet))
    dropped = max(len(allowed) - SHORTLIST, 0)
    likely = np.concatenate([words[:CANDIDATES_SHORTLISTED] for words in boards])
    kept = (worth >= np.partition(worth, dropped)[dropped]) & (worth > 0)
    return np.compress(kept | np.isin(allowed, likely), allowed)


def _ranked(answers: AnswerSet, root: Table, words: Indices, guesses: Indices) -> Indices:
    """The guesses by estimate, without those that tell nothing and so might be advised for ever."""
    estimates = np.empty(len(guesses) + 1)
    estimate_all(root, _with_blank(answers, guesses, words), estimates)
    useful = np.count_nonzero(estimates < estimates[-1])
    return guesses[np.argsort(estimates[:-1], kind="stable")[: max(useful, 1)]]


def _rivals(ranked: Indices, words: Indices) -> list[int]:
    """The guesses to play out. Candidates come first, so that they win ties."""
    candidates = ranked[np.isin(ranked, words)][:CANDIDATES_PLAYED_OUT]
    return list(dict.fromkeys([*candidates.tolist(), *ranked[: ROUNDS[0][0]].tolist()]))


def _with_blank(answers: AnswerSet, guesses: Indices, words: Indices) -> NDArray[np.uint32]:
    """The hints of `guesses`, and last those of a guess that tells nothing."""
    hints = hints_between(answers, np.append(guesses, guesses[0]), words)
    hints[-1] = 0
    return hints


def _race(
    root: Table, hints: NDArray[np.uint32], rows: list[int], left: int, stopped: StopSignal
) -> tuple[int, float]:
    """Which of these rows of `hints` costs least to start with, and its mean guesses."""
    game = root._replace(words=root.words.copy(), sizes=root.sizes.copy())
    guesses, costs, played = dict.fromkeys(rows, 0.0), dict.fromkeys(rows, 0.0), 0
    for kept, games in ROUNDS:
        share = games * BOARDS_AT_FULL_EFFORT // max(len(root.sizes), BOARDS_AT_FULL_EFFORT)
        hidden = _hide(root, range(played, played + share))
        rows = sorted(rows, key=costs.__getitem__)[:kept]
        for row in rows:
            stopped.check()
            total, losses = play_out(root, game, hints, row, hidden, left)
            guesses[row] += total
            costs[row] += total + LOSS_IN_GUESSES * losses
        played += share
    best = min(rows, key=costs.__getitem__)
    return best, guesses[best] / played


def _hide(table: Table, games: range) -> NDArray[np.uint32]:
    """An answer for each board of each of these games, drawn by weight.

    The multiples of a prime's square root spread more evenly than random numbers, and need no seed.
    """
    columns = []
    for words, size, prime in zip(table.words, table.sizes, _PRIMES, strict=False):
        bounds = table.weights[words[:size]].cumsum()
        draws = np.arange(games.start + 1, games.stop + 1) * np.sqrt(prime) % 1 * bounds[-1]
        columns.append(words[np.searchsorted(bounds, draws)])
    return np.stack(columns, axis=1)
