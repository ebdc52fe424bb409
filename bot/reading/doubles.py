"""Finds a doubled letter whose colours need explaining: people often take them for a bug."""

from dataclasses import dataclass

from solver import Row


@dataclass(frozen=True)
class DoubledLetter:
    letter: str
    lit: int
    exact: bool
    """A grey shows that the answer has no more of it."""


def doubled_letter(row: Row) -> DoubledLetter | None:
    """A letter that `row` has twice or more, unless it is all grey or all green."""
    for letter, count in row.lit.items():
        if count < row.guess.count(letter):
            return DoubledLetter(letter, count, exact=True)
    for letter, count in row.lit.items():
        if count > max(1, list(row.greens.values()).count(letter)):
            return DoubledLetter(letter, count, exact=False)
    return None
