"""Putting a node's guesses in order, the most promising first.

The order decides what a bounded search looks at, and how soon an exact one cuts off. It is an
estimate of the cost, never a bound: a candidate costs more the more rivals share its hint.
"""

from solver.search.kernels.hints import load_rows
from solver.search.kernels.jit import inline, kernel
from solver.search.kernels.scan import (
    MAX_WORD,
    PAIRS_PER_FUEL,
    count_rivals,
    is_playable,
    is_scanned,
    least_playable_weight,
    mark_legal,
    waste_ceiling,
    waste_price,
)
from solver.search.kernels.split import members_of, prize, two_guess_cost
from solver.search.kernels.state import BYTE_HINT_LENGTH, UNBOUNDED, Array, Node, Search, Word
from solver.search.kernels.vectors import LANES, Lanes, as_words, bits, load, pop_lane, store, where

# A move is a guess with its rank above it, so that moves sort by rank and then by guess.
GUESS_BITS = 24
GUESS_MASK = (1 << GUESS_BITS) - 1

# Ranks count in units of 1 / ONE_GUESS guesses, for a node whose weight is scaled to SHARES.
SHARES = 1 << 20
ONE_GUESS = 40  # what a word's first rival costs it; each further rival costs one unit,
FULL_CROWD = 100  # up to this many
NO_RANK = 4 * SHARES * ONE_GUESS  # where ranks start, so that a candidate's bonus can come off
SPARE_MOVES = 8  # kept for each one to try, since many split alike


@kernel
def list_moves(s: Search, node: Node, limit: int) -> None:
    """Fill the node's row of `moves` with the guesses to try for a cost below `limit`.

    A bounded search lists the same guesses whatever the limit, so that the cost it finds for a
    node doesn't depend on how it came there.
    """
    members, width = members_of(s.members, node), s.widths[node.ply]
    _rank_guesses(s, node)
    price, base = waste_price(s, node), two_guess_cost(node)
    if width < len(s.rank):
        limit = UNBOUNDED
    ceiling = waste_ceiling(limit - base, price)
    for block in range(len(s.legal)):
        s.legal[block] &= bits(load(s.waste, block * LANES) < ceiling)
    lightest = least_playable_weight(s, node)
    for member in members:  # a candidate may win at once, which its waste doesn't show
        if not is_scanned(s, member):
            break
        word = s.words[member]
        if not is_playable(word, lightest):
            continue
        s.rank[member] -= _share(word, node) * ONE_GUESS
        if base - prize(word, node.left) + s.waste[member] * price < limit:
            s.legal[member // LANES] |= 1 << member % LANES
    node.listed = _best_moves(s.rank, s.legal, s.moves[node.ply], width * SPARE_MOVES)
    if not is_scanned(s, members[0]):  # so that some listed guess is sure to make progress
        s.moves[node.ply, node.listed] = members[0]
        node.listed += 1


@kernel
def _rank_guesses(s: Search, node: Node) -> None:
    """Fill `legal`, and `waste` and `rank` for the legal guesses."""
    control = s.control[0]
    mark_legal(s, node)
    for start in range(0, len(s.rank), LANES):
        store(s.waste, start, 0)
        store(s.rank, start, NO_RANK)
    sample = members_of(s.members, node)[: control.sample]
    for first in range(0, len(sample), control.batch):
        batch = sample[first : first + control.batch]
        load_rows(s, batch)
        for index in range(len(batch)):
            s.codes[index] = _share(s.words[batch[index]], node)
        if len(s.letters) <= BYTE_HINT_LENGTH:
            _add_batch(s, batch, s.codes, s.narrow_rows, s.narrow_tile)
        else:
            _add_batch(s, batch, s.codes, s.wide_rows, s.wide_tile)


@inline
def _share(word: Word, node: Node) -> int:
    """How much the word matters in the node. As guesses run out, its penalty takes over.

    The proportions are loose: they need only bring a guess that saves a word onto the list.
    """
    by_weight = int(SHARES * (word.weight / node.weight))
    by_penalty = int(SHARES * (word.penalty / node.penalty))
    if 1 <= node.left <= 2:
        return by_penalty + by_weight // 8 + 1
    if node.left == 3:
        return by_penalty // 4 + by_weight + 1
    return by_weight + 1


@kernel
def _add_batch(s: Search, batch: Array, shares: Array, rows: Array, tile: Array) -> None:
    for block in range(len(s.legal)):
        if not s.legal[block]:
            continue
        start = block * LANES
        waste, rank = load(s.waste, start), load(s.rank, start)
        for index in range(len(batch)):
            member = batch[index]
            rivals = count_rivals(rows[s.slots[member]], start, tile, index)
            waste = where(rivals > 0, waste + s.words[member].weight, waste)
            rank += as_words(_crowding(rivals)) * shares[index]
        store(s.waste, start, waste)
        store(s.rank, start, rank)
        s.control[0].fuel -= len(batch) + len(batch) ** 2 // (2 * PAIRS_PER_FUEL)


@inline
def _crowding(rivals: Lanes) -> Lanes:
    """About how many more guesses a word takes for having this many heavier rivals."""
    crowd = where(rivals > FULL_CROWD, FULL_CROWD, rivals)
    return where(rivals > 0, crowd + ONE_GUESS, crowd)


@kernel
def _best_moves(rank: Array, legal: Array, moves: Array, wanted: int) -> int:
    """Put the `wanted` legal guesses of least rank into `moves`, in order, and count them."""
    count, worst = 0, MAX_WORD
    for block in range(len(legal)):
        better = legal[block] & bits(load(rank, block * LANES) < worst)
        while better:
            lane, better = pop_lane(better)
            guess = block * LANES + lane
            moves[count] = int(rank[guess]) << GUESS_BITS | guess
            count += 1
        if count >= 2 * wanted:
            _sort(moves[:count])
            count, worst = wanted, moves[wanted - 1] >> GUESS_BITS
    _sort(moves[:count])
    return min(count, wanted)


@kernel
def _sort(values: Array) -> None:
    """Shell's sort: NumPy's would allocate."""
    gap = len(values)
    while gap > 1:
        gap = max(1, gap * 4 // 11 | 1)
        for index in range(gap, len(values)):
            value, place = values[index], index
            while place >= gap and values[place - gap] > value:
                values[place] = values[place - gap]
                place -= gap
            values[place] = value
