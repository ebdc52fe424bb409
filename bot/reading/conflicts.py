"""Names the tiles that no word at all, in any list, could have given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, permutations

from solver import Row

COLOUR_NAMES = {"g": "green", "y": "yellow", ".": "grey"}

_Numbered = tuple[int, Row]


def conflict(rows: Sequence[Row]) -> str | None:
    """Why no string of letters could give `rows`, or None if one could. Rows count from 1."""
    numbered = list(enumerate(rows, 1))
    pairs = list(permutations(numbered, 2))
    causes = chain(
        (cause for pair in pairs for cause in _lengths_differ(*pair)),
        (cause for row in numbered for cause in _yellow_after_grey(row)),
        (cause for row in numbered for cause in _no_room([row])),
        (cause for pair in pairs for cause in _places_clash(*pair)),
        (cause for pair in pairs for cause in _counts_clash(*pair)),
        _too_many_greens(numbered),
        _no_room(numbered),
    )
    return next(causes, None)


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _name(numbered: _Numbered) -> str:
    number, row = numbered
    return f"row {number} ({row.guess.upper()})"


def _lengths_differ(first: _Numbered, second: _Numbered) -> Iterator[str]:
    one, other = len(first[1].guess), len(second[1].guess)
    if one != other:
        yield f"There are {one} letters in {_name(first)}, but {other} in {_name(second)}."


def _yellow_after_grey(numbered: _Numbered) -> Iterator[str]:
    row = numbered[1]
    greys: dict[str, int] = {}
    for place, (letter, tile) in enumerate(zip(row.guess, row.hint, strict=True), 1):
        if tile == ".":
            greys.setdefault(letter, place)
        elif tile == "y" and letter in greys:
            yield (
                f"In {_name(numbered)}, {letter.upper()} is grey in place {greys[letter]} but "
                f"yellow in place {place}. Of two like letters, the first gets the yellow."
            )


def _places_clash(first: _Numbered, second: _Numbered) -> Iterator[str]:
    one, other = first[1], second[1]
    for index, letter in enumerate(one.guess):
        same_letter, green_too = other.guess[index] == letter, other.hint[index] == "g"
        if one.hint[index] == "g" and same_letter != green_too:
            clash = COLOUR_NAMES[other.hint[index]]
            yield (
                f"In place {index + 1}, {letter.upper()} is green in {_name(first)}, "
                f"but {other.guess[index].upper()} is {clash} in {_name(second)}."
            )


def _counts_clash(first: _Numbered, second: _Numbered) -> Iterator[str]:
    one, other = first[1], second[1]
    allowed = other.lit
    for letter, needed in one.lit.items():
        greys = _places(other, letter, ".")
        if not greys or needed <= allowed[letter]:
            continue
        if allowed[letter]:
            yield (
                f"{letter.upper()} is lit {times(needed)} in {_name(first)}, but its grey in "
                f"place {greys[0] + 1} of {_name(second)} says it is there only "
                f"{times(allowed[letter])}."
            )
        else:
            lit = _places(one, letter, "gy")[0]
            yield (
                f"{letter.upper()} is {COLOUR_NAMES[one.hint[lit]]} in place {lit + 1} of "
                f"{_name(first)}, but grey in place {greys[0] + 1} of {_name(second)}."
            )


def _no_room(numbered: Sequence[_Numbered]) -> Iterator[str]:
    """Seats every yellow letter in a place still open to it, and reports one that can't be."""
    rows = [row for _, row in numbered]
    greens = _greens(numbered)
    needed: Counter[str] = Counter()
    for row in rows:
        needed |= row.lit
    seated: dict[int, str] = {}

    def seat(letter: str, tried: set[int]) -> bool:
        for index in range(len(rows[0].guess)):
            if index in greens or index in tried or any(r.guess[index] == letter for r in rows):
                continue
            tried.add(index)
            if index not in seated or seat(seated[index], tried):
                seated[index] = letter
                return True
        return False

    for letter in (needed - Counter(greens.values())).elements():
        if not seat(letter, set()):
            yield _homeless(letter, numbered)


def _too_many_greens(numbered: Sequence[_Numbered]) -> Iterator[str]:
    """A letter that is green in different places of different rows adds up."""
    for letter, count in Counter(_greens(numbered).values()).items():
        for each in numbered:
            if (greys := _places(each[1], letter, ".")) and count > each[1].lit[letter]:
                yield (
                    f"{letter.upper()} is green in {count} places, but its grey in place "
                    f"{greys[0] + 1} of {_name(each)} says there are fewer."
                )


def _homeless(letter: str, numbered: Sequence[_Numbered]) -> str:
    source = max(reversed(numbered), key=lambda each: len(_places(each[1], letter, "y")))
    row = source[1]
    place = _places(row, letter, "y")[-1] + 1
    cause = f"the yellow {letter.upper()} in place {place} of {_name(source)} has nowhere to go"
    if row.hint.count("g") == len(row.hint) - 1:
        greens = "Four" if len(row.hint) == 5 else len(row.hint) - 1
        return f"{greens} greens and a yellow can't happen: {cause}."
    return f"Every other place is taken or ruled out, so {cause}."


def _greens(numbered: Sequence[_Numbered]) -> dict[int, str]:
    return {index: letter for _, row in numbered for index, letter in row.greens.items()}


def _places(row: Row, letter: str, tiles: str) -> list[int]:
    return [i for i, tile in enumerate(row.hint) if row.guess[i] == letter and tile in tiles]
