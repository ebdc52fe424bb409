"""The transposition table: what earlier visits learned of a set of candidates.

A node's cost depends only on its key, so a lost entry costs time and changes no result. Threads
share the table without locks: an entry's check is its key mixed with its content, and one torn
by two writers matches no key.
"""

import numpy as np

from solver.search.kernels.jit import inline
from solver.search.kernels.state import Array, Node

CHECK, BOUND, NOTE = range(3)
ENTRY_BYTES = 3 * 8
STAGE_BITS = 2


def new_table(entries: int) -> Array:
    """An empty table of at most this many entries, rounded down to a power of two."""
    return np.zeros((1 << entries.bit_length() - 1, 3), dtype=np.int64)


@inline
def recall(table: Array, node: Node) -> None:
    entry = table[node.key & (len(table) - 1)]
    bound, note = entry[BOUND], entry[NOTE]
    if entry[CHECK] ^ bound ^ note == node.key and bound:
        node.bound = bound
        node.guess, node.stage = note >> STAGE_BITS, note & ((1 << STAGE_BITS) - 1)


@inline
def remember(table: Array, node: Node) -> None:
    entry = table[node.key & (len(table) - 1)]
    note = node.guess << STAGE_BITS | node.stage
    entry[CHECK], entry[BOUND], entry[NOTE] = node.key ^ node.bound ^ note, node.bound, note


@inline
def scramble(number: int) -> int:
    """Bits that look random (SplitMix64)."""
    mixed = np.uint64(number) + np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(mixed ^ mixed >> np.uint64(31)))
