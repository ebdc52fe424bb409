"""The ways of writing a hint, and how its tiles are told from the punctuation around them."""

import re
from collections.abc import Iterator, Sequence

from bot.reading.characters import EM_DASH, EN_DASH, GREEN, GREY, SQUARES, YELLOW

COLOURS = {
    **dict.fromkeys("g2+" + GREEN, "g"),
    **dict.fromkeys("y1*?" + YELLOW, "y"),
    **dict.fromkeys(".-_xbw0" + GREY, "."),
}
DASHES = "-" + EM_DASH + EN_DASH
PUNCTUATION = "._*?+" + DASHES
LETTERS = "gyxbw"

_SMALL_NUMBER = r"\d{1,2}\.?|(?=.*[3-9])\d{3}"


def colours(tiles: str) -> str:
    """The hint that `tiles` spell. Every one of them must be in `COLOURS`."""
    return "".join(COLOURS[tile] for tile in tiles)


def fault(tiles: str) -> str | None:
    """Why `tiles` spell no hint, if they don't."""
    strangers = [tile for tile in tiles if tile not in COLOURS]
    if not strangers:
        return None
    if strangers[0].isdigit():
        return (
            f"{strangers[0]} is not a colour, and 1/2/3 can be read two ways. "
            "In digits, 0 is grey, 1 yellow and 2 green: learn 02010"
        )
    cause = f"{strangers[0].upper()} is not a colour"
    if set(tiles) <= set("ymn"):
        cause += ", and in y/m/n the Y could mean yes or yellow"
    return f"{cause}. Use g for green, y for yellow and . for grey: learn .g.y."


def is_filling(chunk: str) -> bool:
    """Whether `chunk` may be no more than a bullet, a small number or a full stop."""
    return bool(re.fullmatch(_SMALL_NUMBER, chunk)) or (
        len(chunk) <= 3 and not chunk.strip(PUNCTUATION)
    )


def split_hints(chunks: Sequence[str], lengths: Sequence[int]) -> list[str]:
    """The tiles of each hint in neighbouring `chunks`, at the first of `lengths` that suits.

    If none does, they are returned as they stand, so that the caller can say what is wrong.
    """
    # A dash that stands apart from an unspaced hint joins it to its guess: `learn - .g.y.`.
    if len(chunks) > 1 and not chunks[0].strip(DASHES) and len(chunks[1]) > 2:
        chunks = chunks[1:]
    solid = [chunk for chunk in chunks if not is_filling(chunk)]
    for length in lengths:
        for kept in _without_filling(chunks):
            if tiles := _fitted("".join(kept), length):
                return [tiles]
        each = [_fitted(chunk, length) for chunk in solid]
        if each and all(each):
            return each
    if solid and all(len(chunk) > 3 for chunk in solid):
        return [_expanded(chunk) for chunk in solid]
    return [_expanded("".join(chunks))]


def _without_filling(chunks: Sequence[str]) -> Iterator[Sequence[str]]:
    """`chunks`, then the same without a first or last one that can't be taken for a tile."""
    yield chunks
    for start, end in ((1, len(chunks)), (0, -1), (1, -1)):
        kept = chunks[start:end]
        dropped = [*chunks[:start], *chunks[end:]]
        if all(is_filling(chunk) and _stands_out(chunk, "".join(kept)) for chunk in dropped):
            yield kept


def _stands_out(filling: str, tiles: str) -> bool:
    return not any(map(str.isdigit, tiles)) if filling.isdigit() else filling not in tiles


def _fitted(text: str, length: int) -> str:
    """The `length` tiles that `text` spells, or "" if it takes a guess to find them."""
    for trimmed in _trimmings(text):
        # Some keyboards make an en dash of two hyphens, and some of one.
        for tiles in (_expanded(trimmed), _expanded(trimmed.replace(EN_DASH, "-"))):
            if len(tiles) == length:
                return tiles
        if len(trimmed) == 2 * length - 1 and set(trimmed[1::2]) == {"-"}:
            return "" if "-" in trimmed[::2] else trimmed[::2]
    return ""


def _trimmings(text: str) -> Iterator[str]:
    """`text`, then the same without punctuation at its ends that is not of its notation."""
    yield text
    for symbol in PUNCTUATION:
        rest = text.strip(symbol)
        if rest != text and symbol not in rest and not _might_be_a_tile(symbol, rest):
            yield from _trimmings(rest)
            return


def _might_be_a_tile(symbol: str, rest: str) -> bool:
    """`ggygg.` may have a tile too many, but the last dot of `bgbyb.` ends a sentence."""
    if any(tile in SQUARES or tile.isdigit() for tile in rest):
        return False
    colour = COLOURS.get(symbol, ".")
    if colour == "y" and "g" in rest:
        return False
    return not any(COLOURS.get(tile) == colour for tile in rest)


def _expanded(text: str) -> str:
    return text.replace(EM_DASH, "--").replace(EN_DASH, "--")
