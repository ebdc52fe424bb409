"""The notations for a hint, and how to separate its tiles from punctuation."""

import re
from collections.abc import Iterator, Sequence

from bot.reading.reasons import DoubtfulG, NotAColour
from bot.reading.typed.characters import EM_DASH, EN_DASH, GREEN, GREY, SQUARES, YELLOW

COLOURS = {
    **dict.fromkeys("g2+" + GREEN, "g"),
    **dict.fromkeys("y1*?" + YELLOW, "y"),
    **dict.fromkeys(".-_xbw0" + GREY, "."),
}
DASHES = "-" + EM_DASH + EN_DASH
PUNCTUATION = "._*?+" + DASHES
LETTERS = "gyxbw"
DOUBTFUL_G = "\ue000"
"""Stands for a G that may mean another colour than green. No keyboard has it."""

# On a Cyrillic keyboard: зелёный, жёлтый, серый, чёрный, белый, and the twin of X.
_CYRILLIC = str.maketrans("зжсчбх", "gybbwx")
_CYRILLIC_TILES = re.compile(
    r"""(?x) (?<![^\W\d_])
    (?! (?:[сжб]\ ){1,2} [а-я]*[аеиоуыэюя] )  # С, Ж and Б before a word are words too
    [зжсчбх]+ (?![^\W\d_])"""
)

_SMALL_NUMBER = r"\d{1,2}\.?|(?=.*[3-9])\d{3}"


def colours(tiles: str) -> str:
    """The hint that `tiles` spell. Every one of them must be in `COLOURS`."""
    return "".join(COLOURS[tile] for tile in tiles)


def in_latin_tiles(text: str) -> str:
    """`text` with any hint that was typed on a Cyrillic keyboard respelt: `.з.ж.` is `.g.y.`."""
    return _CYRILLIC_TILES.sub(lambda tiles: tiles[0].translate(_CYRILLIC), text)


def fault(tiles: str) -> NotAColour | DoubtfulG | None:
    """The first of `tiles` that stands for no colour, if any."""
    if DOUBTFUL_G in tiles:
        return DoubtfulG()
    stranger = next((tile for tile in tiles if tile not in COLOURS), None)
    return NotAColour(stranger, set(tiles) <= set("ymn")) if stranger else None


def is_filling(chunk: str) -> bool:
    """Whether `chunk` may be no more than a bullet, a small number or a full stop."""
    return bool(re.fullmatch(_SMALL_NUMBER, chunk)) or (
        len(chunk) <= 3 and not chunk.strip(PUNCTUATION)
    )


def split_hints(chunks: Sequence[str], lengths: Sequence[int]) -> list[str]:
    """Join or split neighbouring `chunks` into hints, trying each of `lengths` in turn.

    If no length fits, the chunks are returned as they are, for the caller to explain.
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
    """`chunks`, then the same without a bullet, number or full stop at either end."""
    yield chunks
    for start, end in ((1, len(chunks)), (0, -1), (1, -1)):
        kept = chunks[start:end]
        dropped = [*chunks[:start], *chunks[end:]]
        if all(is_filling(chunk) and _stands_out(chunk, "".join(kept)) for chunk in dropped):
            yield kept


def _stands_out(filling: str, tiles: str) -> bool:
    return not any(map(str.isdigit, tiles)) if filling.isdigit() else filling not in tiles


def _fitted(text: str, length: int) -> str:
    """The `length` tiles that `text` spells, or "" if it is unclear which they are."""
    for trimmed in _trimmings(text):
        # Some keyboards make an en dash of two hyphens, and some of one.
        for tiles in (_expanded(trimmed), _expanded(trimmed.replace(EN_DASH, "-"))):
            if len(tiles) == length:
                return tiles
        if len(trimmed) == 2 * length - 1 and set(trimmed[1::2]) == {"-"}:
            return "" if "-" in trimmed[::2] else trimmed[::2]
    return ""


def _trimmings(text: str) -> Iterator[str]:
    """`text`, then the same with stray punctuation trimmed from its ends."""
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
