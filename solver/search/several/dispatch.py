"""Chooses the search that several boards need. Numba is imported only when one really does."""

import numpy as np
from numpy.typing import NDArray

from solver.boards import Boards, BoardsAdvice
from solver.position import Position
from solver.search.several.endings import best_ending, is_ending
from solver.search.stopping import StopSignal


def sure_guess(boards: Boards) -> str | None:
    """A sure answer must be played some time, and the sooner, the more its hints can help."""
    return next(filter(None, boards.sure), None)


def find_advice(boards: Boards, given: str | None, stopped: StopSignal) -> BoardsAdvice:
    """The best guess found, or what to expect of the `given` one."""
    positions = [boards.positions[board] for board in boards.open]
    allowed, sure = _allowed(positions), sure_guess(boards)
    if given is None and is_ending(positions):
        guess, expected = best_ending(positions, allowed, stopped)
        return BoardsAdvice(sure or guess, boards.remaining, boards.sure, expected, True)
    from solver.search.several.playouts import best_played_out

    guess, expected = best_played_out(positions, allowed, given or sure, stopped)
    return BoardsAdvice(guess, boards.remaining, boards.sure, expected, guess == sure)


def _allowed(positions: list[Position]) -> NDArray[np.int32]:
    """What any of the boards allows, the better-known words first."""
    allowed = np.zeros(len(positions[0].answers.words), dtype=np.bool_)
    for position in positions:
        allowed[position.guess_indices] = True
    indices = np.flatnonzero(allowed).astype(np.int32)
    ranks = positions[0].tie_breaks[indices]
    narrow = ranks.astype(np.min_scalar_type(ranks.max()))  # small numbers sort far faster
    return indices[np.argsort(narrow, kind="stable")]
