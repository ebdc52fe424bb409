"""Simple strategies to measure the search against. None looks further than the next hint.

`fewest_remaining` is the idea of Len Popp's wordler; the random and frequency strategies are
those of bendory/wordler, and like his they only ever guess a word that could be the answer.
"""

from collections.abc import Callable
from random import Random

import numpy as np
from numpy.typing import NDArray

from solver.answers.answer_set import MAX_TOTAL_WEIGHT
from solver.errors import MalformedError
from solver.position import Position, Strategy

STRATEGIES = (
    "best",
    "fewest-remaining",
    "entropy",
    "random",
    "letter-frequency",
    "new-letters",
    "word-frequency",
)

_PartCost = Callable[[NDArray[np.float64], NDArray[np.int64]], NDArray[np.float64]]
"""The cost of each hint, from its probability and the number of candidates that it leaves."""
_HINTS_AT_ONCE = 1 << 20
_WEIGHT_BITS = MAX_TOTAL_WEIGHT.bit_length()
_ROUNDING = 1e-11


def strategy(name: str, seed: int | None = None) -> Strategy | None:
    """One of `STRATEGIES`, to pass to `Solver`. `best` gives None, which means the search."""
    simple: dict[str, Strategy] = {
        "fewest-remaining": fewest_remaining,
        "entropy": entropy,
        "random": at_random(seed),
        "letter-frequency": letter_frequency,
        "new-letters": new_letters,
        "word-frequency": word_frequency,
    }
    if name not in STRATEGIES:
        raise MalformedError(f"There is no strategy {name!r}: try {', '.join(STRATEGIES)}.")
    return simple.get(name)


def fewest_remaining(position: Position) -> str:
    """The guess that leaves the least expected number of candidates."""
    return _best_split(position, lambda chance, size: chance * size)


def entropy(position: Position) -> str:
    """The guess whose hint is expected to tell the most."""
    return _best_split(position, lambda chance, size: chance * np.log2(chance))


def at_random(seed: int | None = None) -> Strategy:
    """A strategy that draws a candidate by its weight."""
    dice = Random(seed)

    def draw(position: Position) -> str:
        options = _guessable_candidates(position)
        [index] = dice.choices(options.tolist(), position.answers.weights[options].tolist())
        return position.answers.words[int(index)]

    return draw


def letter_frequency(position: Position) -> str:
    """The candidate whose letters occur most among the candidates. Repeats count again."""
    return _by_frequency(position, variety_first=False, once_a_word=False)


def new_letters(position: Position) -> str:
    """The candidate with the most untried letters, then as `letter_frequency`."""
    return _by_frequency(position, variety_first=True, once_a_word=False)


def word_frequency(position: Position) -> str:
    """As `new_letters`, but a letter counts once for each candidate that has it."""
    return _by_frequency(position, variety_first=True, once_a_word=True)


def _best_split(position: Position, cost: _PartCost) -> str:
    """The guess whose parts cost least. Of those that tie, the likeliest to be the answer."""
    if position.remaining <= 2:
        return position.answers.words[int(_guessable_candidates(position)[0])]
    guesses = position.guess_indices
    batches = np.array_split(guesses, 1 + len(guesses) * position.remaining // _HINTS_AT_ONCE)
    costs = np.concatenate([_costs(position, batch, cost) for batch in batches])
    chances = position.answers.weights[guesses] * np.isin(guesses, position.candidate_indices)
    tied = costs <= costs.min() + _ROUNDING
    return position.answers.words[int(guesses[np.argmax(np.where(tied, chances, -1))])]


def _costs(position: Position, guesses: NDArray[np.int32], cost: _PartCost) -> NDArray[np.float64]:
    """For each guess, the sum of `cost` over the parts into which it splits the candidates."""
    from solver.search.hint_table import hint_table

    weights = position.answers.weights[position.candidate_indices]
    # With each weight packed under its hint, one plain sort brings every part together.
    packed = np.sort(hint_table(position, guesses).astype(np.int64) << _WEIGHT_BITS | weights)
    hints = packed >> _WEIGHT_BITS
    begins_part = np.ones(hints.shape, dtype=np.bool_)
    begins_part[:, 1:] = hints[:, 1:] != hints[:, :-1]
    starts = np.flatnonzero(begins_part)
    chances = np.add.reduceat(packed.ravel() & (1 << _WEIGHT_BITS) - 1, starts) / weights.sum()
    sizes = np.diff(starts, append=packed.size)
    return np.bincount(starts // len(weights), cost(chances, sizes)).astype(np.float64)


def _by_frequency(position: Position, *, variety_first: bool, once_a_word: bool) -> str:
    options = _guessable_candidates(position)
    letters = np.sort(position.answers.lexicon.columns[:, options], axis=0)
    is_first = np.ones(letters.shape, dtype=np.bool_)
    is_first[1:] = letters[1:] != letters[:-1]
    counted = position.answers.weights[options] * (is_first | (not once_a_word))
    merits = np.bincount(letters.ravel(), counted.ravel())[letters].sum(axis=0)
    if variety_first:
        # All candidates share the same tried letters, so more distinct ones are more untried ones.
        variety = is_first.sum(axis=0)
        merits[variety < variety.max()] = -1
    return position.answers.words[int(options[np.argmax(merits)])]


def _guessable_candidates(position: Position) -> NDArray[np.int32]:
    """Likeliest first, with slurs only if nothing else fits."""
    candidates = position.candidate_indices[position.playable]
    polite = candidates[~position.answers.shunned[candidates]]
    return polite if len(polite) else candidates
