"""Judging guesses on several boards: a quick estimate, and games played out to correct it.

Each answer takes a guess whatever is played, so a game's length turns on its *misses*: the guesses
that solve no board. The candidates are numbered, and a guess is its row of `hints`, indexed by
those numbers. Only + - * / and square roots are used, which every machine rounds alike.
"""

import math
from typing import NamedTuple

from solver.search.kernels.jit import entry_point, inline, kernel
from solver.search.kernels.state import NONE, Array

# In misses. They were tuned on `classic`, where the result hardly depends on them.
DOUBT_PRICE = 0.6  # for the chance that a part's heaviest word is not the answer
SIZE_PRICE = 0.5  # for the fourth root of its size

# Which guesses a game that is played out considers, for speed.
CANDIDATES_TRIED = 8  # on each board
NEARLY_AS_LIKELY = 0.6  # as the likeliest word of any board
WORTH_PROBING = 1.25  # misses. A probe is one itself, and seldom leaves nothing in doubt


class Table(NamedTuple):
    weights: Array
    """Of each word."""
    win: int
    """The hint of all greens."""
    words: Array
    """Board `b` holds `words[b, : sizes[b]]`, heaviest first. A solved board holds none."""
    sizes: Array
    tally: Array
    """By hint, the weight that gets it. It is all 0 between uses."""
    heads: Array
    """The heaviest word of each part."""


@entry_point
def estimate_all(table: Table, hints: Array, estimates: Array) -> None:
    """Fill `estimates` with the misses that each guess is likely to lead to, itself included."""
    for guess in range(len(hints)):
        estimates[guess] = _estimate(table, hints[guess], len(table.sizes))


@kernel
def _estimate(table: Table, hints: Array, opened: int) -> float:
    """The chance of a miss now, and a price for the part that each of `opened` boards is left with.

    A part's size is its weight over its heaviest word's, so that unlikely words count for little.
    The price falls as boards are added, because each board's answer tests letters for the others.
    """
    miss, later = 1.0, 0.0
    for board in range(len(table.sizes)):
        total = hit = price = 0.0
        for part in range(_split(table, board, hints)):
            head = table.heads[part]
            weight, table.tally[hints[head]] = table.tally[hints[head]], 0.0
            total += weight
            if hints[head] == table.win:
                hit = weight
            size = weight / table.weights[head]
            price += DOUBT_PRICE * (weight - table.weights[head])
            price += SIZE_PRICE * weight * (math.sqrt(math.sqrt(size)) - 1)
        if total:
            miss *= 1 - hit / total
            later += price / total
    return miss + later / math.sqrt(opened)


@inline
def _split(table: Table, board: int, hints: Array) -> int:
    """Fill `tally` and `heads` for one board, and return its number of parts."""
    parts = 0
    for place in range(table.sizes[board]):
        word = table.words[board, place]
        table.heads[parts] = word
        parts += table.tally[hints[word]] == 0
        table.tally[hints[word]] += table.weights[word]
    return parts


@entry_point
def play_out(
    root: Table, game: Table, hints: Array, first: int, hidden: Array, left: int
) -> tuple[float, int]:
    """The total guesses and the losses of a game against each row of `hidden`, from guess `first`.

    `hints` has a row for each word, then for some probes, and last a blank row. `game` is scratch.

    Luck is taken out as a game goes: a guess is charged its estimate, and refunded the estimate of
    the boards that it really left. On average those differ by exactly its chance of a miss, so the
    mean is that of plain counting, and settles in far fewer games.
    """
    total, losses = 0.0, 0
    opening = _estimate(root, hints[first], len(root.sizes))
    for answers in hidden:
        table, guess, charge, turns, opened = root, first, opening, 0, len(root.sizes)
        while opened:
            turns += 1
            still_open = _narrow(table, game, hints[guess], answers)
            refund = _estimate(game, hints[-1], opened) - 1
            total += charge - refund + (still_open < opened)
            table, opened = game, still_open
            if opened:
                guess, charge = _choose(game, hints, opened)
        losses += 0 < left < turns
    return total, losses


@kernel
def _narrow(before: Table, after: Table, hints: Array, answers: Array) -> int:
    """Keep the words that get the same hint as their board's answer. Returns the open boards."""
    opened = 0
    for board in range(len(answers)):
        hint, kept = hints[answers[board]], 0
        if hint != before.win:
            for place in range(before.sizes[board]):
                word = before.words[board, place]
                after.words[board, kept] = word
                kept += hints[word] == hint
        after.sizes[board] = kept
        opened += kept > 0
    return opened


@kernel
def _choose(table: Table, hints: Array, opened: int) -> tuple[int, float]:
    """The next guess and its estimate: a sure answer, a likely candidate, or else a probe."""
    for board in range(len(table.sizes)):
        if table.sizes[board] == 1:
            return table.words[board, 0], _estimate(table, hints[table.words[board, 0]], opened)
    best, least = _best_candidate(table, hints, opened)
    for probe in range(len(table.weights), len(hints) - 1):
        if least <= WORTH_PROBING:
            break
        estimate = _estimate(table, hints[probe], opened)
        if estimate < least:
            best, least = probe, estimate
    return best, least


@inline
def _best_candidate(table: Table, hints: Array, opened: int) -> tuple[int, float]:
    best_chance = 0.0
    for board in range(len(table.sizes)):
        if table.sizes[board]:
            heaviest = table.weights[table.words[board, 0]]
            best_chance = max(best_chance, heaviest / _weigh(table, board))
    best, least = NONE, math.inf
    for board in range(len(table.sizes)):
        worth_trying = _weigh(table, board) * best_chance * NEARLY_AS_LIKELY
        for place in range(min(table.sizes[board], CANDIDATES_TRIED)):
            word = table.words[board, place]
            if table.weights[word] >= worth_trying:
                estimate = _estimate(table, hints[word], opened)
                if estimate < least:
                    best, least = word, estimate
    return best, least


@inline
def _weigh(table: Table, board: int) -> float:
    weight = 0.0
    for place in range(table.sizes[board]):
        weight += table.weights[table.words[board, place]]
    return weight
