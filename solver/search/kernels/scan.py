"""Looking at every guess at once, to bound a node's cost and to rank its guesses.

A candidate is *wasted* by a guess if a heavier one gets the same hint. The guess after can find
only one candidate of a part, so all but its heaviest need a third at best. A guess therefore costs
at least `two_guess_cost - its own prize + wasted weight * waste_price`.

Candidates are compared in pairs, 64 guesses at a time, which beats counting hints guess by guess.
A large node is taken in batches; missing the pairs across batches only lowers the bound.
"""

from solver.search.kernels.hints import load_rows, mark_obeying
from solver.search.kernels.jit import inline, kernel
from solver.search.kernels.split import gather_letters, members_of, prize, tally, two_guess_cost
from solver.search.kernels.state import (
    BYTE_HINT_LENGTH,
    NONE,
    SCREENED,
    UNBOUNDED,
    Array,
    Node,
    Search,
    Word,
)
from solver.search.kernels.vectors import (
    LANES,
    Lanes,
    as_bytes,
    as_words,
    bits,
    load,
    pop_lane,
    prefetch,
    store,
    where,
)

MAX_WORD = (1 << 32) - 1
PAIRS_PER_FUEL = 8  # comparing this many pairs of vectors takes about as long as one scoring
LOOK_AHEAD = 2 * LANES  # a scan reads more rows at once than the processor can follow by itself


@kernel
def screen(s: Search, node: Node) -> None:
    """Raise a node's bound to the lowest bound of any legal guess, and note that guess."""
    node.stage = SCREENED
    if node.size > s.control[0].screened:
        node.guess = NONE
        return
    gather_letters(s, node)
    members, base, least = members_of(s.members, node), two_guess_cost(node), UNBOUNDED
    lightest = least_playable_weight(s, node)
    for member in members:
        word = s.words[member]
        if is_playable(word, lightest) and base - prize(word, node.left) < least:
            promise = tally(s, node, member)
            if promise < least:
                least, node.guess = promise, member
    if least > base and may_probe(s, node):
        price = waste_price(s, node)
        ceiling = waste_ceiling(least - base, price)
        mark_legal(s, node)
        load_rows(s, members)
        if len(s.letters) <= BYTE_HINT_LENGTH:
            waste, guess = _least_waste(s, members, s.narrow_rows, s.narrow_tile, ceiling)
        else:
            waste, guess = _least_waste(s, members, s.wide_rows, s.wide_tile, ceiling)
        if guess != NONE:
            least, node.guess = base + waste * price, guess
    node.bound = least


@inline
def may_probe(s: Search, node: Node) -> bool:
    """Whether a word that can't be the answer may be played. The last guess must try to win."""
    return node.left != 1 and not s.control[0].candidates_only


@inline
def least_playable_weight(s: Search, node: Node) -> int:
    """What an unfamiliar candidate must weigh to be guessed. `Position.playable` has the rule."""
    odds = s.control[0].likely_odds
    if odds and node.left != 1:
        for member in members_of(s.members, node):
            if not s.words[member].unfamiliar:  # the heaviest familiar candidate
                return int(min(s.words[member].weight + 1, (node.weight + odds - 1) // odds))
    return 0


@inline
def is_playable(word: Word, least_weight: int) -> bool:
    return not word.unfamiliar or word.weight >= least_weight


@inline
def waste_price(s: Search, node: Node) -> int:
    """The least cost of a unit of wasted weight: a guess, and with two left its loss as well."""
    if node.left != 2:
        return 1
    least = UNBOUNDED
    for member in members_of(s.members, node):
        least = min(least, s.words[member].penalty // s.words[member].weight)
    return 1 + least


@inline
def waste_ceiling(slack: int, price: int) -> int:
    """The least wasted weight that costs `slack` or more."""
    return min(max(0, (slack + price - 1) // price), MAX_WORD)


@inline
def is_scanned(s: Search, guess: int) -> bool:
    return guess < len(s.rank)


@kernel
def mark_legal(s: Search, node: Node) -> None:
    probes = may_probe(s, node)
    for block in range(len(s.legal)):
        s.legal[block] = s.accepted[block] if probes else 0
    if probes and s.control[0].hard and node.via != NONE:
        mark_obeying(s.letters, node, s.legal)
    lightest = least_playable_weight(s, node)
    for member in members_of(s.members, node):
        if is_scanned(s, member) and is_playable(s.words[member], lightest):
            s.legal[member // LANES] |= 1 << member % LANES


@kernel
def _least_waste(
    s: Search, members: Array, rows: Array, tile: Array, ceiling: int
) -> tuple[int, int]:
    """The least waste below `ceiling` and the first guess that has it, or else NONE."""
    best, pairs = NONE, 0
    for block in range(len(s.legal)):
        hopeful, waste = s.legal[block], as_words(0)
        for index in range(len(members)):
            if not hopeful:
                break
            member = members[index]
            rivals = count_rivals(rows[s.slots[member]], block * LANES, tile, index)
            waste = where(rivals > 0, waste + s.words[member].weight, waste)
            hopeful &= bits(waste < ceiling)
            pairs += index
        if hopeful:
            store(s.waste, 0, waste)
        while hopeful:
            lane, hopeful = pop_lane(hopeful)
            if s.waste[lane] < ceiling:
                ceiling, best = int(s.waste[lane]), block * LANES + lane
        if ceiling == 0:
            break
    s.control[0].fuel -= pairs // PAIRS_PER_FUEL
    return ceiling, best


@inline
def count_rivals(row: Array, start: int, tile: Array, index: int) -> Lanes:
    """Add a block of one candidate's hints to the tile, and count their matches before them.

    The count wraps at 256, which can only hide waste.
    """
    hints = load(row, start)
    prefetch(row, start + LOOK_AHEAD)
    store(tile, index * LANES, hints)
    rivals = as_bytes(0)
    for earlier in range(index):
        rivals += hints == load(tile, earlier * LANES)
    return rivals
