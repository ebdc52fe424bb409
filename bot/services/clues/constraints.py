"""True clues as plain constraints, so that advice never goes against what a person was told."""

from collections.abc import Callable
from dataclasses import replace

from bot.services.candidates import reused
from bot.services.clues.kinds import Told, restored
from solver import Position

_MOST_BEFORE_A_ROW = 1000
"""About what an opener leaves. With more, the usual opener stands, which saves a long search."""


def fitting(told: Told) -> Callable[[str], bool]:
    clues = [restored(*clue) for _topic, *clue in told]
    return lambda word: all(clue.fits(word) for clue in clues)


def narrowed(position: Position, told: Told) -> Position:
    """Without the answers that the clues rule out. If that is all, they were for another word."""
    if not told:
        return position
    fits = fitting(told)
    ruled_out = position.candidate_indices[[not fits(word) for word in position.candidates]]
    left = position.remaining - len(ruled_out)
    if left in (0, position.remaining) or (left > _MOST_BEFORE_A_ROW and not position.rows):
        return position
    weights = position.answers.weights.copy()
    weights[ruled_out] = 0
    answers = replace(position.answers, weights=weights, opener=None, familiar_opener=None)
    return reused(replace(position, answers=answers))
