"""Everything that a search reads and writes, allocated before it starts.

Guesses are numbered by their column in `Search.letters`. The root's candidates come first,
heaviest first, so a candidate's number is also its number as a guess. Scans may cover only the
first guesses, and so leave out some candidates.
"""

from typing import Any, NamedTuple, Protocol, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from solver.search.kernels.vectors import LANES

NONE = -1
# Numba would compile a callee once more for a plain constant, and its cache can't link the two
# copies of a recursive function.
UNBOUNDED = cast(int, np.int64(1 << 62))
MAX_PLIES = 64
SEEN_SLOTS = 512
BYTE_HINT_LENGTH = 5  # 3**5 hints fit a byte

Array: TypeAlias = NDArray[Any]


class Word(Protocol):
    """A candidate."""

    weight: int
    penalty: int  # the cost of losing it
    unfamiliar: int  # if so, it is never a probe, and is guessed only when likely
    key: int  # random bits; a set's key is the exclusive or of its words'


class Node(Protocol):
    """A set of candidates, reached by `ply` guesses from the root."""

    ply: int
    left: int  # guesses left. The loss is charged at 0; below that, play goes on for free
    via: int  # the guess that led here
    hint: int  # and the hint that it got
    start: int  # its candidates are members[ply, start : start + size], heaviest first
    size: int
    weight: int
    penalty: int
    prize: int  # the most that hitting the answer with the next guess can save
    key: int
    # What is known of it.
    bound: int  # its cost is at least this
    stage: int  # how that was found
    guess: int  # the best guess so far, or the most promising
    toil: int  # the fuel, for each candidate, that it last took to raise the bound
    # The search's place among its guesses, moves[ply, :listed].
    listed: int
    cursor: int
    tried: int
    ranked: int
    visit: int
    # The parts that the guess being tried splits it into, nodes[ply + 1, :parts].
    parts: int
    unsolved: int


class Control(Protocol):
    hard: int
    candidates_only: int
    likely_odds: int  # see `least_playable_weight`; 0 if every word is familiar
    batch: int  # a scan compares this many candidates with each other at a time
    sample: int  # and looks at this many in all
    screened: int  # the largest node worth screening; at most a batch
    in_strides: int  # see search.py
    fuel: int  # the work that the search may still do, in scorings of one pair of words
    stopped: int  # set by another thread
    rows_used: int
    visits: int


# The stages of a node.
GUESSED = 0  # the bound assumes that the next guess tells all its candidates apart
SCREENED = 1  # it is the best that a real guess can promise, or came from a failed search
SOLVED = 2  # it is the cost


class Search(NamedTuple):
    """One thread's search from one root. Rows of guesses are padded to whole vectors."""

    control: Array  # one Control
    letters: Array  # [place, guess]
    accepted: Array  # [block]: a bit for each guess that may be played as a probe
    words: Array  # [candidate]: Word
    widths: Array  # [ply]: how many guesses to try
    table: Array  # see transpositions.py
    turns: Array  # [candidate]: how many guesses it takes in the best tree found
    # A stack, with a row for each ply.
    nodes: Array
    members: Array
    order: Array  # the unsolved parts, in the order in which to search them
    moves: Array
    seen: Array  # signatures of the splits already tried
    columns: Array  # [ply, place, member]: the letters of the node being searched
    # Hints of every guess, for as many candidates as fit: one buffer, as bytes or as 32 bits.
    narrow_rows: Array
    wide_rows: Array
    slots: Array  # [candidate]: its row, if that row's owner is still this candidate
    owners: Array
    # Scratch space.
    spread: Array  # [place, lane]: one word in every lane
    codes: Array  # [member]
    part_of: Array  # [hint]
    legal: Array  # [block]
    narrow_tile: Array
    wide_tile: Array
    waste: Array  # [guess]
    rank: Array  # [guess]


def record(fields: type) -> np.dtype[np.void]:
    return np.dtype([(name, np.int64) for name in fields.__annotations__], align=True)


WORD, NODE, CONTROL = record(Word), record(Node), record(Control)


def padded(count: int) -> int:
    return -(-count // LANES) * LANES


def aligned(shape: tuple[int, ...], dtype: type[np.integer]) -> Array:
    """An empty array that starts on a cache line, so that no vector straddles two."""
    size = int(np.prod(shape)) * np.dtype(dtype).itemsize
    memory = np.empty(size + LANES, dtype=np.uint8)
    start = -memory.ctypes.data % LANES
    return memory[start : start + size].view(dtype).reshape(shape)


def allocate(letters: Array, playable: int, words: Array, table: Array, rows: int) -> Search:
    """A search that scans the first `playable` guesses, and keeps hints for `rows` candidates."""
    length, guesses = letters.shape[0], padded(playable)
    size = len(words)
    plies = min(size, MAX_PLIES) + 4  # below the deepest search: a pair, a single word, its parts
    parts = min(size, 3**length)
    hint_type = np.uint8 if length <= BYTE_HINT_LENGTH else np.uint32
    hints, tile = aligned((rows, guesses), hint_type), aligned((rows * LANES,), hint_type)
    all_letters = aligned((length, padded(letters.shape[1])), np.uint8)
    all_letters[:, : letters.shape[1]] = letters
    accepted = np.arange(guesses) < playable
    accepted[:size] &= words["unfamiliar"][:guesses] == 0
    return Search(
        control=np.zeros(1, CONTROL),
        letters=all_letters,
        accepted=np.packbits(accepted, bitorder="little").view(np.int64),
        words=words,
        widths=np.zeros(plies, np.int64),
        table=table,
        turns=np.zeros(size, np.int64),
        nodes=np.empty((plies, parts), NODE),
        members=np.empty((plies, size), np.int32),
        order=np.empty((plies, parts), np.int32),
        moves=np.empty((plies, guesses + 1), np.int64),
        seen=np.zeros((plies, SEEN_SLOTS), np.int64),
        columns=aligned((plies, length, padded(size)), np.uint8),
        narrow_rows=hints.view(np.uint8),
        wide_rows=hints.view(np.uint32),
        slots=np.zeros(size, np.int32),
        owners=np.zeros(rows, np.int32),
        spread=aligned((length, LANES), np.uint8),
        codes=aligned((padded(size),), np.uint32),
        part_of=np.full(3**length, NONE, np.int32),
        legal=np.empty(guesses // LANES, np.int64),
        narrow_tile=tile.view(np.uint8),
        wide_tile=tile.view(np.uint32),
        waste=aligned((guesses,), np.uint32),
        rank=aligned((guesses,), np.uint32),
    )
