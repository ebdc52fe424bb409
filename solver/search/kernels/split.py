"""Splitting a node by a guess, and the first bound on each part.

A node's cost is its weight, for the next guess, plus the costs of that guess's parts. The next
guess finds one candidate at most and every other needs a second, which gives the first bound.
"""

import numpy as np

from solver.search.kernels.hints import GREEN, GREY, score_answers
from solver.search.kernels.jit import inline, kernel, view
from solver.search.kernels.state import GUESSED, NONE, SOLVED, Array, Node, Search, Word
from solver.search.kernels.transpositions import scramble

ALWAYS_SOLVED = 2  # of two candidates, guess the better and then the other
BYTE_VALUES = 256


@view
def members_of(members: Array, node: Node) -> Array:
    return members[node.ply, node.start : node.start + node.size]


@inline
def prize(word: Word, left: int) -> int:
    """What is saved by guessing `word` now rather than next time."""
    return word.weight + word.penalty if left == 1 else word.weight


@inline
def two_guess_cost(node: Node) -> int:
    """The cost if every candidate took exactly two more guesses."""
    return 2 * node.weight + (node.penalty if 0 <= node.left <= 1 else 0)


@inline
def add_word(node: Node, word: Word, number: int) -> None:
    node.size += 1
    node.weight += word.weight
    node.penalty += word.penalty
    node.key ^= word.key
    if prize(word, node.left) > node.prize:
        node.prize, node.guess = prize(word, node.left), number


@kernel
def gather_letters(s: Search, node: Node) -> None:
    """Lay the candidates' letters side by side, as `tally` needs them."""
    members = members_of(s.members, node)
    for place in range(len(s.letters)):
        for index in range(node.size):
            s.columns[node.ply, place, index] = s.letters[place, members[index]]


@kernel
def tally(s: Search, node: Node, guess: int) -> int:
    """Start a node for each part of `guess`, and return the first bound on its cost."""
    score_answers(s.letters, guess, s.columns[node.ply], s.spread, s.codes[: node.size])
    members, parts = members_of(s.members, node), s.nodes[node.ply + 1]
    count = 0
    for index in range(node.size):
        member, hint = members[index], s.codes[index]
        if member == guess:
            continue
        number = s.part_of[hint]
        if number == NONE:
            number = s.part_of[hint] = count
            count += 1
            _start_part(parts[number], node, guess, hint)
        s.codes[index] = number
        add_word(parts[number], s.words[member], member)
    node.parts = count
    s.control[0].fuel -= node.size
    cost = node.weight + (node.penalty if node.left == 0 else 0)
    for part in parts[:count]:
        s.part_of[part.hint] = NONE
        part.bound = two_guess_cost(part) - part.prize
        part.stage = SOLVED if part.size <= ALWAYS_SOLVED else GUESSED
        cost += part.bound
    return cost


@inline
def _start_part(part: Node, parent: Node, guess: int, hint: int) -> None:
    part.ply, part.left = parent.ply + 1, parent.left - 1
    part.via, part.hint = guess, hint
    part.size = part.weight = part.penalty = part.prize = part.key = 0


@kernel
def finish_keys(s: Search, node: Node) -> int:
    """Add the depth and hard mode's demands to each part's key; return the split's signature.

    Two guesses with one signature cost the same, so only the first need be tried.
    """
    signature, depth = 0, scramble(node.left)
    for part in s.nodes[node.ply + 1, : node.parts]:
        part.key ^= depth
        if s.control[0].hard and part.stage != SOLVED:
            part.key ^= _demands(s.letters, part)
        signature ^= scramble(part.key)
    return signature


@inline
def _demands(letters: Array, node: Node) -> int:
    """A key for what hard mode demands after the row that led to `node`."""
    hint, key = node.hint, np.uint64(0)
    for place in range(len(letters) - 1, -1, -1):
        hint, tile = hint // 3, hint % 3
        if tile != GREY:
            fixed = place + 1 if tile == GREEN else 0
            key += np.uint64(scramble((1 + fixed) * BYTE_VALUES + letters[place, node.via]))
    return int(np.int64(key))


@kernel
def deal(s: Search, node: Node, guess: int) -> None:
    """Give the parts just tallied their members, and list the unsolved ones, largest first."""
    members, parts = members_of(s.members, node), s.nodes[node.ply + 1]
    order = s.order[node.ply]
    end = unsolved = 0
    for number in range(node.parts):
        part = parts[number]
        end += part.size
        part.start = end
        if part.stage != SOLVED:
            place = unsolved
            while place and parts[order[place - 1]].size < part.size:
                order[place] = order[place - 1]
                place -= 1
            order[place] = number
            unsolved += 1
    node.unsolved = unsolved
    for index in range(node.size - 1, -1, -1):
        if members[index] != guess:
            part = parts[s.codes[index]]
            part.start -= 1
            s.members[node.ply + 1, part.start] = members[index]
