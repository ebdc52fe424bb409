"""Scoring, 64 pairs of words at a time, and the hard-mode rule. Hints are coded in base 3."""

from solver.search.kernels.jit import entry_point, inline, kernel
from solver.search.kernels.state import BYTE_HINT_LENGTH, Array, Node, Search
from solver.search.kernels.vectors import LANES, as_bytes, bits, load, store, where

GREY, YELLOW, GREEN = range(3)


@inline
def score_lanes(guesses: Array, guess: int, answers: Array, answer: int, hints: Array) -> None:
    """Score the 64 guesses from column `guess` against the 64 answers from column `answer`.

    A tile that isn't green is yellow if the answer has more unmatched copies of its letter than
    the tiles to its left have claimed.
    """
    code = load(hints, 0) * 0  # as wide as `hints`, and no wider
    for place in range(len(guesses)):
        letter = load(guesses[place], guess)
        spare = claimed = as_bytes(0)
        for other in range(len(guesses)):
            guessed, wanted = load(guesses[other], guess), load(answers[other], answer)
            missed = guessed != wanted
            spare = where(missed & (wanted == letter), spare + 1, spare)
            if other < place:
                claimed = where(missed & (guessed == letter), claimed + 1, claimed)
        tile = where(letter == load(answers[place], answer), GREEN, as_bytes(spare > claimed))
        code = code + code + code + tile
    store(hints, 0, code)


@inline
def spread_word(spread: Array, letters: Array, word: int) -> None:
    for place in range(len(letters)):
        store(spread[place], 0, letters[place, word])


@kernel
def score_guesses(letters: Array, answer: int, spread: Array, hints: Array) -> None:
    """Fill `hints` with what every guess gets from one answer."""
    spread_word(spread, letters, answer)
    for start in range(0, len(hints), LANES):
        score_lanes(letters, start, spread, 0, hints[start:])


@kernel
def score_answers(letters: Array, guess: int, answers: Array, spread: Array, hints: Array) -> None:
    """Fill `hints` with what one guess gets from each of as many answers."""
    spread_word(spread, letters, guess)
    for start in range(0, len(hints), LANES):
        score_lanes(spread, 0, answers, start, hints[start:])


@entry_point
def score_table(guesses: Array, answers: Array, spread: Array, table: Array) -> None:
    """Fill `table[guess, answer]`."""
    for guess in range(len(table)):
        score_answers(guesses, guess, answers, spread, table[guess])


@kernel
def load_rows(s: Search, members: Array) -> None:
    """Make sure that each of these candidates has its row of hints, starting afresh if need be."""
    control = s.control[0]
    missing = 0
    for member in members:
        missing += not _has_row(s.slots, s.owners, control.rows_used, member)
    if control.rows_used + missing > len(s.owners):
        control.rows_used = 0
    for member in members:
        if not _has_row(s.slots, s.owners, control.rows_used, member):
            slot = control.rows_used
            control.rows_used += 1
            control.fuel -= len(s.legal) * len(s.letters)
            s.slots[member], s.owners[slot] = slot, member
            if len(s.letters) <= BYTE_HINT_LENGTH:
                score_guesses(s.letters, member, s.spread, s.narrow_rows[slot])
            else:
                score_guesses(s.letters, member, s.spread, s.wide_rows[slot])


@inline
def _has_row(slots: Array, owners: Array, used: int, member: int) -> bool:
    return bool(slots[member] < used and owners[slots[member]] == member)


@kernel
def mark_obeying(letters: Array, node: Node, legal: Array) -> None:
    """Clear the guesses that hard mode forbids after the row that led to `node`.

    Earlier rows add nothing: that row's guess obeyed them, so it lit all that they did.
    """
    hint = node.hint
    for place in range(len(letters) - 1, -1, -1):
        hint, tile = hint // 3, hint % 3
        if tile == GREY:
            continue
        letter, needed = letters[place, node.via], _times_lit(letters, node, place)
        for block in range(len(legal)):
            if legal[block]:
                count = as_bytes(0)
                for other in range(len(letters)):
                    count += load(letters[other], block * LANES) == letter
                legal[block] &= bits(count > needed - 1)
                if tile == GREEN:
                    legal[block] &= bits(load(letters[place], block * LANES) == letter)


@inline
def _times_lit(letters: Array, node: Node, place: int) -> int:
    hint, times = node.hint, 0
    for other in range(len(letters) - 1, -1, -1):
        hint, tile = hint // 3, hint % 3
        times += tile != GREY and letters[other, node.via] == letters[place, node.via]
    return times
