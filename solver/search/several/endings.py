"""The best play on several boards when few words are left, in whole numbers.

A cost is summed over every way to hide a word on each board, weighted by the product of those
words' weights. Each answer takes a guess whatever is played, so a way costs only its *misses*, the
guesses that solve no board, and `LOSS_IN_GUESSES` more if the game is lost.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.game import score
from solver.position import Position
from solver.search.stopping import StopSignal

LOSS_IN_GUESSES = 30
MOST_WAYS = 36
MOST_PAIRS = 30  # of words on the same board: six words on each of two

Board = tuple[str, ...]
"""Its candidates."""
State = tuple[Board, ...]
"""The open boards, sorted."""


class ValuedGuess(NamedTuple):
    cost: float
    """A whole number, except in `_NO_CHOICE`."""
    misses: int
    """The cost without its losses."""
    guess: str


_NO_CHOICE = ValuedGuess(math.inf, 0, "")


def is_ending(positions: Sequence[Position]) -> bool:
    pairs = sum(math.comb(each.remaining, 2) for each in positions)
    return math.prod(each.remaining for each in positions) <= MOST_WAYS and pairs <= MOST_PAIRS


def best_ending(
    positions: Sequence[Position], allowed: NDArray[np.int32], stopped: StopSignal
) -> tuple[str, float]:
    """The best of the `allowed` guesses, which come in order of preference, and its mean."""
    search = _Search(positions, allowed, stopped)
    choice = search.best(search.root, positions[0].guesses_left)
    hits = sum(weight * answers for weight, answers in search.ways(search.root))
    return choice.guess, (hits + choice.misses) / search.weigh(search.root)


class _Search:
    def __init__(
        self, positions: Sequence[Position], allowed: NDArray[np.int32], stopped: StopSignal
    ) -> None:
        self.root: State = tuple(sorted(each.candidates for each in positions))
        self._positions, self._stopped = positions, stopped
        self._answers = answers = positions[0].answers
        # A word that is allowed only while it may be the answer is no probe.
        is_probe = ~answers.shunned & (not positions[0].rules.familiar or answers.lexicon.familiar)
        self._probe_indices = allowed[is_probe[allowed]]
        self._known: dict[tuple[State, int], ValuedGuess] = {}
        self._parts = cache(_parts)
        self._weigh_board = cache(lambda board: sum(map(positions[0].answers.weight, board)))

    def best(self, state: State, left: int) -> ValuedGuess:
        if not state:
            return ValuedGuess(0, 0, "")
        if (state, left) not in self._known:
            self._stopped.check()
            self._known[state, left] = self._search(state, left)
        return self._known[state, left]

    def weigh(self, state: Iterable[Board]) -> int:
        return math.prod(map(self._weigh_board, state))

    def ways(self, state: State) -> Iterator[tuple[int, int]]:
        """For each way to hide the words, its weight and its number of different answers."""
        for hidden in product(*state):
            yield math.prod(map(self._answers.weight, hidden)), len(set(hidden))

    def _search(self, state: State, left: int) -> ValuedGuess:
        if sure := next((board[0] for board in state if len(board) == 1), None):
            return self._better(_NO_CHOICE, state, left, sure)
        best = _NO_CHOICE
        for guess in self._candidates(state, left):
            best = self._better(best, state, left, guess)
        # A probe is a miss, and loses whenever the answers need every guess that is left.
        floor = self.weigh(state)
        if 0 < left <= len(state):
            floor += LOSS_IN_GUESSES * sum(w for w, answers in self.ways(state) if answers >= left)
        if best.cost > floor and not self._positions[0].rules.candidates_only:
            for guess in self._probes(state):
                best = self._better(best, state, left, guess)
                if best.cost <= floor:
                    break
        return best

    def _better(self, best: ValuedGuess, state: State, left: int, guess: str) -> ValuedGuess:
        """The choice of `guess` if it costs less than `best`, and otherwise `best`."""
        hit = (guess,)
        weight = self._weigh_board(hit)
        cost = misses = math.prod(
            self._weigh_board(board) - weight * (guess in board) for board in state
        )
        for outcome in product(*(self._parts(board, guess) for board in state)):
            if cost >= best.cost:
                return best
            following = tuple(sorted(part for part in outcome if part != hit))
            solved = weight ** (len(state) - len(following))
            rest = self.best(following, max(left - 1, 0))
            cost += solved * rest.cost
            misses += solved * rest.misses
            if following and left == 1:
                cost += solved * LOSS_IN_GUESSES * self.weigh(following)
        return ValuedGuess(cost, misses, guess) if cost < best.cost else best

    def _candidates(self, state: State, left: int) -> list[str]:
        """Those that `Position.guesses` would allow on their own board, the better known first."""
        position, found = self._positions[0], []
        for board in set(state):
            indices = np.array([self._answers.lexicon.index[word] for word in board], np.int32)
            playable = indices[position.playable_among(indices, left)]
            shunned = self._answers.shunned[playable]
            found += (playable if shunned.all() else playable[~shunned]).tolist()
        found.sort(key=lambda index: (position.tie_breaks[index], index))
        return [self._answers.words[index] for index in found]

    def _probes(self, state: State) -> Iterator[str]:
        """The guesses worth trying only to learn. A pair is a bit, set if the guess confuses it.

        Knowing more never hurts, so a guess is dropped if another confuses only pairs that it does.
        """
        pairs, confusions = self._confusions
        here = sum(1 << pairs[pair] for board in set(state) for pair in combinations(board, 2))
        confused, firsts = np.unique(confusions & here, return_index=True)
        counts = np.unpackbits(confused.view(np.uint8)).reshape(len(confused), -1).sum(axis=1)
        order = np.lexsort((firsts, counts))
        confused, firsts = confused[order], firsts[order]
        while len(confused) and confused[0] != here:
            yield self._answers.words[self._probe_indices[firsts[0]]]
            kept = confused & confused[0] != confused[0]
            confused, firsts = confused[kept], firsts[kept]

    @cached_property
    def _confusions(self) -> tuple[dict[tuple[str, str], int], NDArray[np.int64]]:
        """The bit of each pair of words on one board, and the pairs that each guess confuses."""
        from solver.search.hint_table import hint_table

        pairs: dict[tuple[str, str], int] = {}
        confusions = np.zeros(len(self._probe_indices), dtype=np.int64)
        for position in (each for each in self._positions if each.remaining > 1):
            columns = np.ascontiguousarray(hint_table(position, self._probe_indices).T)
            hints = dict(zip(position.candidates, columns, strict=True))
            for one, other in combinations(hints, 2):
                bit = pairs.setdefault((one, other), len(pairs))
                confusions |= (hints[one] == hints[other]).astype(np.int64) << bit
        return pairs, confusions


def _parts(board: Board, guess: str) -> tuple[Board, ...]:
    parts = defaultdict(list)
    for word in board:
        parts[score(guess, word)].append(word)
    return tuple(map(tuple, parts.values()))
