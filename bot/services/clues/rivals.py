"""Spellings that a player can't yet tell from a word. A clue is news if it rules one of them out.

Real words won't do for this: when only one is left it settles everything, and that is just when
a player is stuck.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from solver import Row, score

_SECOND_CHANGES = 20


def rivals_of(word: str, rows: Sequence[Row], letters: str) -> list[str]:
    """Those near `word` that fit the rows. To miss one only costs a clue that we could give."""

    def fitting(spellings: Iterable[str]) -> list[str]:
        others = sorted(set(spellings) - {word})
        return [each for each in others if all(score(row.guess, each) == row.hint for row in rows)]

    rivals = fitting(_near(word, letters))
    # From GEESE or ONION, it takes a second change to reach a spelling that repeats nothing.
    halfway = [each for each in rivals if len(set(word)) < len(set(each)) == len(word) - 1]
    sample = halfway[:: len(halfway) // _SECOND_CHANGES + 1]
    further = (each for start in sample for each in _one_changed(start, letters))
    return rivals + fitting(each for each in further if len(set(each)) == len(word))


def _one_changed(word: str, letters: str) -> Iterator[str]:
    return (word[:at] + new + word[at + 1 :] for at in range(len(word)) for new in letters)


def _near(word: str, letters: str) -> Iterator[str]:
    places = range(len(word))
    yield from _one_changed(word, letters)
    yield from (word.replace(old, new) for old in word for new in letters)
    for one, other in combinations(places, 2):
        for new in letters:  # one letter moves to the other's place, and leaves room for any
            yield _with(word, {one: new, other: word[one]})
            yield _with(word, {one: word[other], other: new})
    for a, b, c in combinations(places, 3):
        yield _with(word, {a: word[b], b: word[c], c: word[a]})
        yield _with(word, {a: word[c], b: word[a], c: word[b]})


def _with(word: str, changes: dict[int, str]) -> str:
    return "".join(changes.get(place, letter) for place, letter in enumerate(word))
