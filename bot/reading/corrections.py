"""Suggests corrections when no word fits a board, or only unlikely words do."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from bot.reading.spelling import slips
from solver import AnswerSet, Position, Row

# How often one particular slip happens, against one particular wrong tile.
_WRONG_TILE = 1.0
_SWAPPED_NEIGHBOURS = 0.3
_SWAPPED_APART = 0.03
_WRONG_LETTER = 0.02

_WORTH_ASKING = 10
"""How many times likelier a correction must make a board that some word does fit."""


@dataclass(frozen=True, slots=True)
class Correction:
    index: int
    """Which row to replace, from 0."""
    row: Row

    def applied_to(self, position: Position) -> Position:
        rows = position.rows
        return replace(position, rows=(*rows[: self.index], self.row, *rows[self.index + 1 :]))


def is_unlikely(position: Position) -> bool:
    """True unless some plausible answer fits the rows."""
    is_won = position.solved and position.remaining
    return not is_won and not position.answers.protected[position.candidate_indices].any()


def corrections(position: Position, count: int = 3) -> tuple[Correction, ...]:
    """Changes of one tile, two swapped tiles or one letter, likeliest first.

    Each leaves some word. There are none for a board that is plausible as it stands. A change is
    as likely as its slip, times the weight of the answers that it would let fit.
    """
    if not is_unlikely(position):
        return ()
    answers = position.answers
    least = _WORTH_ASKING * int(answers.weights[position.candidate_indices].sum())
    odds = {}
    for index, row in enumerate(position.rows):
        others = replace(position, rows=position.rows[:index] + position.rows[index + 1 :])
        allowed = others.candidate_indices
        is_last = index == len(position.rows) - 1
        for meant, slip in _meant(row, answers) if len(allowed) else ():
            weight = int(answers.weights[allowed[answers.lexicon.fitting(meant)[allowed]]].sum())
            if weight > least and (is_last or not meant.solved) and meant not in others.rows:
                odds[Correction(index, meant)] = slip * weight
    return tuple(sorted(odds, key=lambda correction: -odds[correction])[:count])


def _meant(row: Row, answers: AnswerSet) -> Iterator[tuple[Row, float]]:
    """Every row one slip away from `row`, and how likely that slip is."""
    for place, tile in enumerate(row.hint):
        for other in "gy.".replace(tile, ""):
            yield Row(row.guess, row.hint[:place] + other + row.hint[place + 1 :]), _WRONG_TILE
    for left, right in combinations(range(len(row.hint)), 2):
        tiles = list(row.hint)
        tiles[left], tiles[right] = tiles[right], tiles[left]
        if tiles[left] != tiles[right]:
            slip = _SWAPPED_NEIGHBOURS if right == left + 1 else _SWAPPED_APART
            yield Row(row.guess, "".join(tiles)), slip
    for word, slip in slips(row.guess, answers, most=1).items():
        yield Row(word, row.hint), _WRONG_LETTER * slip
