"""Branch and bound over sets of candidates. Exact and bounded searches differ only in `widths`.

For each guess of a node, in order of promise:

1. Split the candidates, and bound each part as if one more guess could tell its words apart.
2. Raise those bounds by what the table remembers.
3. Raise them by screening each part for the best that a real guess can promise.
4. Search the parts one by one, each for no more than the others leave it.

Each step costs more than the one before, and the guess is dropped as soon as its parts' bounds add
up to the best cost so far.

A proof drops nearly every guess, and the last points of a part's cost take by far the longest to
prove. So in step 4 it raises the bounds a stride at a time, wherever that has been least work. A
search that finds nothing below a limit proves that limit, so each stride is sound.
"""

from solver.search.kernels.jit import entry_point, inline, kernel
from solver.search.kernels.rank import GUESS_MASK, list_moves
from solver.search.kernels.scan import screen
from solver.search.kernels.split import (
    add_word,
    deal,
    finish_keys,
    gather_letters,
    members_of,
    tally,
)
from solver.search.kernels.state import (
    GUESSED,
    MAX_PLIES,
    NONE,
    SEEN_SLOTS,
    SOLVED,
    UNBOUNDED,
    Control,
    Node,
    Search,
)
from solver.search.kernels.transpositions import recall, remember, scramble

FIRST_WORD_SEED = 1 << 32  # clear of the small numbers that key depths and hard-mode demands
STRIDES_PER_GUESS = 32  # this many strides raise a part's bound by one guess a candidate
FIRST_TOIL = 16  # what a part's first stride is taken to need, in fuel for each pair of candidates


class TooDeepError(Exception):
    """Some game would go on for more guesses than the stack has room for."""


@entry_point
def start_root(s: Search, left: int, limit: int) -> int:
    """Set up the root, list in `moves[0]` its guesses that may beat `limit`, and count them."""
    root = s.nodes[0, 0]
    root.left, root.via = left, NONE
    root.ply = root.start = root.listed = 0
    root.size = root.weight = root.penalty = root.prize = root.key = 0
    for number in range(len(s.words)):
        s.words[number].key = scramble(FIRST_WORD_SEED + number)
        s.members[0, number] = number
        add_word(root, s.words[number], number)
    if limit > 0:
        list_moves(s, root, limit)
    for index in range(root.listed):
        s.moves[0, index] &= GUESS_MASK
    return int(root.listed)


@entry_point
def search_root(s: Search, count: int, limit: int) -> tuple[int, int]:
    """The best of the guesses in `moves[0, :count]` and its cost, if that is below `limit`.

    `turns` then holds its tree. Otherwise the guess is NONE. If the fuel runs out, which leaves it
    below zero, the result is the best of the guesses finished by then.
    """
    root = s.nodes[0, 0]
    root.bound, root.stage, root.listed, root.ranked = 0, GUESSED, count, True
    _search(s, root, limit)
    if root.stage != SOLVED:
        return NONE, limit
    fuel, s.control[0].fuel = s.control[0].fuel, UNBOUNDED
    s.turns[:] = 0
    _count_turns(s, root)
    s.control[0].fuel = fuel
    return root.guess, root.bound


@kernel
def _search(s: Search, node: Node, limit: int) -> None:
    """Solve the node if its cost is below `limit`, and otherwise raise its bound to that."""
    if node.ply > MAX_PLIES:
        raise TooDeepError
    _begin_visit(s, node)
    best = limit
    while best > node.bound:
        guess, cost = _next_guess(s, node, best)
        if guess == NONE:
            break
        while cost < best:
            number, rise = _next_part(s, node, best - cost)
            if number == NONE:
                break
            part = s.nodes[node.ply + 1, number]
            others, fuel = cost - part.bound, s.control[0].fuel
            _queue_first_guess(s, part)
            _search(s, part, part.bound + rise)
            part.toil = (fuel - s.control[0].fuel) // part.size
            cost = others + part.bound
        if cost < best:
            best, node.guess = cost, guess
    if node.ply and _must_stop(s.control[0]):
        node.bound = limit  # untrue, but it unwinds the search and is not remembered
        return
    node.bound = best
    if best < limit:
        node.stage = SOLVED
    if node.ply:
        remember(s.table, node)


@inline
def _next_part(s: Search, node: Node, shortfall: int) -> tuple[int, int]:
    """The unsolved part to search next, or NONE, and by how much to try to raise its bound."""
    parts = s.nodes[node.ply + 1]
    # So far short of the limit, the guess will hardly be dropped, and strides only repeat work.
    in_strides = s.control[0].in_strides and shortfall < node.weight
    easiest, unsolved = NONE, 0
    for number in s.order[node.ply, : node.unsolved]:
        if parts[number].stage != SOLVED:
            if not in_strides:
                return number, shortfall
            unsolved += 1
            if easiest == NONE or parts[number].toil < parts[easiest].toil:
                easiest = number
    if unsolved <= 1:
        return easiest, shortfall
    return easiest, min(shortfall, parts[easiest].weight // STRIDES_PER_GUESS + 1)


@inline
def _must_stop(control: Control) -> bool:
    return control.fuel < 0 or control.stopped != 0


@inline
def _queue_first_guess(s: Search, node: Node) -> None:
    """Try the screen's guess before ranking the others: it often meets the bound."""
    s.moves[node.ply, 0] = node.guess
    node.listed, node.ranked = node.guess != NONE, False


@inline
def _begin_visit(s: Search, node: Node) -> None:
    gather_letters(s, node)
    s.control[0].visits += 1
    node.visit = s.control[0].visits
    node.cursor = node.tried = 0


@kernel
def _next_guess(s: Search, node: Node, best: int) -> tuple[int, int]:
    """The next guess that survives steps 1 to 3, with its bound; or NONE."""
    while not _must_stop(s.control[0]):
        if node.cursor == node.listed and not node.ranked:
            list_moves(s, node, best)
            node.cursor, node.tried, node.ranked = 0, 0, True
        if node.cursor == node.listed or (node.ranked and node.tried >= s.widths[node.ply]):
            break
        guess = s.moves[node.ply, node.cursor] & GUESS_MASK
        node.cursor += 1
        cost = tally(s, node, guess)
        learns_nothing = s.nodes[node.ply + 1, 0].size == node.size and node.parts == 1
        if (learns_nothing and node.ply) or _was_tried(s, node):
            continue
        node.tried += 1
        if cost < best:
            deal(s, node, guess)
            cost = _raise_bounds(s, node, cost, best)
        if cost < best:
            return guess, cost
    return NONE, best


@inline
def _was_tried(s: Search, node: Node) -> bool:
    """Whether a guess that splits the node alike was tried on this visit."""
    signature = finish_keys(s, node)
    seen, slot = s.seen[node.ply], signature & (SEEN_SLOTS - 1)
    tried = seen[slot] == signature ^ node.visit
    seen[slot] = signature ^ node.visit
    return bool(tried)


@kernel
def _raise_bounds(s: Search, node: Node, cost: int, best: int) -> int:
    """Steps 2 and 3. Unless the result reaches `best`, every part has been screened."""
    parts, order = s.nodes[node.ply + 1], s.order[node.ply, : node.unsolved]
    for number in order:
        part = parts[number]
        cost -= part.bound
        recall(s.table, part)
        cost += part.bound
        part.toil = FIRST_TOIL * part.size
    for number in order:
        part = parts[number]
        if cost < best and part.stage == GUESSED and not s.control[0].stopped:
            cost -= part.bound
            screen(s, part)
            remember(s.table, part)
            cost += part.bound
    return cost


@kernel
def _count_turns(s: Search, node: Node) -> None:
    """Play out a solved node's tree, adding each guess to the `turns` of its candidates."""
    for member in members_of(s.members, node):
        s.turns[member] += 1
    gather_letters(s, node)
    cost = tally(s, node, node.guess)
    finish_keys(s, node)
    deal(s, node, node.guess)
    _raise_bounds(s, node, cost, UNBOUNDED)
    for part in s.nodes[node.ply + 1, : node.parts]:
        if part.stage != SOLVED:  # the table has lost it
            _queue_first_guess(s, part)
            _search(s, part, UNBOUNDED)
        if part.stage == SOLVED:
            _count_turns(s, part)
