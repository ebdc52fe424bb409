"""A position laid out for the compiled search, which knows words only by number."""

import numpy as np
from numpy.typing import NDArray

from solver.errors import MalformedError
from solver.position import LIKELY_ODDS, Position
from solver.search.kernels import search, state
from solver.search.kernels.state import NONE, UNBOUNDED, Array
from solver.search.plan import Plan, penalties
from solver.search.probes import Indices
from solver.search.stopping import StopSignal

Moves = NDArray[np.int64]

EVERY_GUESS = (1 << 24,)
"""The widths of an exact search."""
LONG_ODDS = 10  # a word less likely than this against the likeliest is no `best_candidate`
BOUNDED_BATCH = 256  # comparing pairs takes the square of this
BOUNDED_SCREEN = 24  # above this a screen's bound is too loose to repay a narrow search
ROOT_SAMPLES = 4  # the root is ranked once, so it can afford a larger sample


class Root:
    """One thread's search from one position.

    `extra` is a guess to value, legal or not. `reach` is as in `Effort`. `order` gives each word a
    place, for a search that is to be quick and whose ties don't matter.
    """

    def __init__(
        self,
        position: Position,
        probes: Indices,
        row_bytes: int,
        stopped: StopSignal,
        extra: str | None = None,
        reach: int | None = None,
        order: Indices | None = None,
    ) -> None:
        answers, lexicon = position.answers, position.answers.lexicon
        self._position = position
        self._order = _search_order(position, position.tie_breaks if order is None else order)
        if order is not None:
            probes = probes[np.argsort(order[probes])]
        candidates = position.candidate_indices[self._order]
        self._pool = np.concatenate([candidates, probes])
        self._extra = extra
        letters = lexicon.columns.take(self._pool, axis=1)
        if extra is not None:
            letters = np.column_stack([letters, lexicon.encode(extra)])
        words = np.zeros(len(candidates), state.WORD)
        words["weight"] = answers.weights[candidates]
        words["penalty"] = penalties(position)[self._order]
        if position.rules.familiar:
            words["unfamiliar"] = ~lexicon.familiar[candidates]
        hint_bytes = 1 if answers.length <= state.BYTE_HINT_LENGTH else 4
        scanned = min(len(self._pool), reach or len(self._pool))
        rows = min(len(words), max(BOUNDED_BATCH, row_bytes // (scanned * hint_bytes)))
        self._search = state.allocate(letters, scanned, words, np.empty((0, 3), int), rows)
        self._control = self._search.control[0]
        self._control["hard"] = position.rules.hard and not position.rules.candidates_only
        self._control["candidates_only"] = position.rules.candidates_only
        self._control["likely_odds"] = LIKELY_ODDS if position.rules.familiar else 0
        self._barred = answers.shunned[self._pool] & ~answers.shunned[candidates].all()
        self._barred[: len(candidates)] |= ~position.playable[self._order]
        self._stopped = stopped
        stopped.watch(self)

    def keep_to(self, guesses: NDArray[np.int32]) -> None:
        """List no other words for the first guess. Later guesses are not limited."""
        self._barred |= ~np.isin(self._pool, guesses)

    def begin(
        self, table: Array, widths: tuple[int, ...], sample: int, fuel: int = UNBOUNDED
    ) -> None:
        """Set the effort. `table` must be empty, or filled by a search with the same effort."""
        self._search = self._search._replace(table=table)
        plies = self._search.widths
        plies[:] = widths[-1]
        plies[: len(widths)] = widths[: len(plies)]
        rows, exact = len(self._search.owners), widths == EVERY_GUESS
        self._control["batch"] = rows if exact else min(rows, BOUNDED_BATCH)
        self._control["screened"] = rows if exact else min(rows, BOUNDED_SCREEN)
        self._control["sample"], self._control["fuel"] = sample, fuel
        # A pass on an allowance of fuel is there to find a better guess, and strides put that off.
        self._control["in_strides"] = exact and fuel == UNBOUNDED
        search.start_root(self._search, self._left, 0)

    def ranked(self, limit: int = UNBOUNDED) -> tuple[Moves, Moves]:
        """The guesses that may cost less than `limit`, and the likely candidates; best first."""
        sample = int(self._control["sample"])
        self._control["sample"] = sample * ROOT_SAMPLES
        count = search.start_root(self._search, self._left, limit)
        self._control["sample"] = sample
        moves = self._search.moves[0, :count]
        candidates = np.argsort(self._search.rank[: self._position.remaining], kind="stable")
        candidates = candidates[~self._barred[candidates]]
        weights = self._search.words["weight"][candidates]
        return moves[~self._barred[moves]], candidates[weights * LONG_ODDS >= weights.max()]

    def best_of(self, moves: Moves, limit: int = UNBOUNDED) -> Plan | None:
        """The plan of the cheapest move, if it costs less than `limit`. The earliest wins a tie."""
        self._search.moves[0, : len(moves)] = moves
        try:
            move, cost = search.search_root(self._search, len(moves), limit)
        except search.TooDeepError:
            raise MalformedError(
                f"The words are too alike: one would take over {state.MAX_PLIES} guesses."
            ) from None
        self._stopped.check()  # a stopped search returns an unfinished result
        if move == NONE:
            return None
        turns = np.empty_like(self._search.turns)
        turns[self._order] = self._search.turns
        guess = self.spell(move)
        return Plan(guess, cost, turns, guess)

    def follow(self, move: int) -> Plan:
        plan = self.best_of(np.array([move]))
        assert plan is not None  # there is no limit
        return plan

    def moves_for(self, indices: NDArray[np.int32]) -> Moves:
        """The numbers of these words, which must be candidates or probes of this root."""
        return np.array([np.flatnonzero(self._pool == index)[0] for index in indices], np.int64)

    def words_of(self, moves: Moves) -> NDArray[np.int32]:
        """The reverse of `moves_for`."""
        return self._pool[moves].astype(np.int32)

    def extra_move(self) -> int:
        """The number of the extra guess. A candidate keeps its own number, so that it can win."""
        index = self._position.answers.lexicon.index.get(self._extra or "", NONE)
        among_candidates = np.flatnonzero(self._pool[: self._position.remaining] == index)
        return int(among_candidates[0]) if len(among_candidates) else len(self._pool)

    def stop(self) -> None:
        """Make a search under way in another thread return soon, with nothing."""
        self._control["stopped"] = True

    @property
    def out_of_fuel(self) -> bool:
        return bool(self._control["fuel"] < 0)

    @property
    def _left(self) -> int:
        return self._position.guesses_left or -1  # a game already lost has nothing more to lose

    def spell(self, move: int) -> str:
        if self._extra is not None and move == len(self._pool):
            return self._extra
        return self._position.answers.words[int(self._pool[move])]


def _search_order(position: Position, places: Indices) -> Indices:
    """Heaviest first, then by place. Ties are shuffled, so that a batch is a fair sample."""
    answers, candidates = position.answers, position.candidate_indices
    shuffled = candidates.astype(np.uint32) * np.uint32(0x9E3779B1)
    return np.lexsort((shuffled, places[candidates], -answers.weights[candidates]))
