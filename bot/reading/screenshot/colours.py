"""Groups the tiles by colour, and says what the groups may mean.

The known palettes give each meaning its odds. `guesses` then weighs them against the rows.
"""

import colorsys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.reading.screenshot.glyphs import Pixels, Tile
from solver.game import GREEN, GREY, YELLOW

_MOST_GROUPS = 4
_SAME_FILL = 8
_ODD_SHADE = 20  # Further than this from its group's colour, a tile may be under a badge.
_GREY_CHROMA = 22
_CLEAR_CHROMA = 34
_GREEN_TINT = 8
_WHITE = 225

# The odds of what no known palette has.
_NEW_COLOUR = 1e-3
_LIT_GREY = 1e-5
_SECOND_SHADE = 1e-4
_OTHER_LANGUAGE = 1e-4


class _Shade(NamedTuple):
    hue: float
    """In degrees."""
    chroma: float
    darkest: float
    """The least of its red, green and blue."""

    @classmethod
    def of(cls, fill: Pixels) -> "_Shade":
        channels = fill.tolist()
        hue = 360 * colorsys.rgb_to_hsv(*channels)[0]
        return cls(hue, max(channels) - min(channels), min(channels))

    @property
    def is_grey(self) -> bool:
        """Slate and lavender are, since many sites tint their grey."""
        tint = 48 if 180 < self.hue <= 215 else 70 if 215 < self.hue < 290 else _GREY_CHROMA
        return self.chroma < tint


class _Range(NamedTuple):
    hues: tuple[int, int] = (0, 360)
    chromas: tuple[int, int] = (_GREY_CHROMA, 255)
    darkest: int = 0

    def holds(self, shade: _Shade) -> bool:
        return (
            self.hues[0] <= shade.hue <= self.hues[1]
            and self.chromas[0] <= shade.chroma <= self.chromas[1]
            and shade.darkest >= self.darkest
            and (not shade.is_grey or self.darkest > 0)
        )


class _Palette(NamedTuple):
    odds: float
    in_place: _Range
    elsewhere: _Range
    language: str | None = None


_PALETTES = (
    _Palette(1, _Range((72, 180)), _Range((32, 72))),  # Green and yellow.
    _Palette(1, _Range((8, 34)), _Range((180, 250))),  # High contrast: orange and blue.
    _Palette(1, _Range((25, 41), (190, 255)), _Range((174, 205))),  # Octordle's orange and teal.
    _Palette(1.5e-3, _Range((72, 180)), _Range((15, 34))),  # Green and orange.
    _Palette(0.1, _Range((205, 260), (175, 255)), _Range((23, 72))),  # Deep blue for green.
    # 5 букв: yellow and white.
    _Palette(5, _Range((46, 54), (170, 235)), _Range((0, 360), (0, _GREY_CHROMA), _WHITE), "ru"),
)


class Colouring(NamedTuple):
    """One way to read the colours."""

    marks: str
    """A hint's mark for each tile."""
    odds: float
    is_known: bool
    """Some palette has all these colours, with these meanings."""


@dataclass(frozen=True, slots=True)
class Colours:
    fills: Pixels
    """Each group's colour, the largest group first."""
    groups: NDArray[np.int64]
    """Each tile's group."""
    odd: NDArray[np.bool_]
    """The tiles whose shade is not quite their group's."""

    @classmethod
    def of(cls, tiles: Sequence[Tile]) -> "Colours":
        own, marked = np.array([t.fill for t in tiles]), np.array([t.marked for t in tiles])
        # A mark that hides a tile's letter may also be what gave it its colour.
        is_hidden = marked & [tile.glyph is None or tile.covered for tile in tiles]
        fills = _commonest(own if is_hidden.all() else own[~is_hidden])
        apart = np.abs(own[:, None] - fills).mean(axis=2)
        groups = apart.argmin(axis=1)
        for at in np.flatnonzero(marked).tolist():
            groups[at] = _showing(tiles[at], fills, groups[at])
        return cls(fills, groups, apart[range(len(tiles)), groups] > _ODD_SHADE)

    @property
    def are_faded(self) -> bool:
        """As behind a dialog, where green can look grey. A vivid colour shows that they are not."""
        shades = [_Shade.of(fill) for fill in self.fills]
        return all(shade.chroma < 2 * _CLEAR_CHROMA for shade in shades) and any(
            green - max(red, blue) >= _GREEN_TINT if shade.is_grey else shade.chroma < _CLEAR_CHROMA
            for shade, (red, green, blue) in zip(shades, self.fills, strict=True)
        )

    def colourings(self, language: str | None = None) -> list[Colouring]:
        """Those worth trying, the likeliest first."""
        shades = [_Shade.of(fill) for fill in self.fills]
        best: dict[tuple[str, ...], tuple[float, bool]] = {}
        for palette in _PALETTES:
            odds = palette.odds * (1 if palette.language in (None, language) else _OTHER_LANGUAGE)
            fits = [_fits(shade, shades, palette) for shade in shades]
            for meanings in product(GREY + YELLOW + GREEN, repeat=len(shades)):
                fit = prod(each[meaning] for each, meaning in zip(fits, meanings, strict=True))
                fit *= _SECOND_SHADE ** (len(meanings) - len(set(meanings)))
                best[meanings] = max(best.get(meanings, (0, False)), (odds * fit, fit == 1))
        ranked = sorted(best, key=best.__getitem__, reverse=True)
        return [
            Colouring("".join(np.array(meanings)[self.groups]), *best[meanings])
            for meanings in ranked
            if best[meanings][0] >= _LIT_GREY * best[ranked[0]][0]
        ]


def is_same_fill(one: Pixels, other: Pixels) -> bool:
    return bool(np.abs(one - other).max() < _SAME_FILL)


def is_grey(fill: Pixels) -> bool:
    return _Shade.of(fill).is_grey


def is_one_colour(row: Sequence[Tile]) -> bool:
    """But for any tile that is drawn on."""
    fills = [tile.fill for tile in row if not tile.marked] or [tile.fill for tile in row]
    return bool(np.ptp(fills, axis=0).mean() < _ODD_SHADE)


def _commonest(fills: Pixels) -> Pixels:
    """The colours that most tiles have. The less the tiles differ, the finer they are parted."""
    reach = np.clip(0.3 * np.ptp(fills, axis=0).max(), 16, 40)
    found: list[Pixels] = []
    while len(fills) and len(found) < _MOST_GROUPS:
        is_near = np.abs(fills[:, None] - fills).max(axis=2) < reach
        members = is_near[is_near.sum(axis=1).argmax()]
        found.append(np.median(fills[members], axis=0))
        fills = fills[~members]
    return np.array(found)


def _showing(tile: Tile, fills: Pixels, nearest: int) -> int:
    """The group of a partly covered tile. A cover is more often grey than a hint's colour."""
    shares = (np.abs(tile.surround[:, None] - fills).max(axis=2) < _ODD_SHADE).mean(axis=0)
    shares *= [1 if is_grey(fill) else 4 for fill in fills]
    return int(shares.argmax()) if shares.max() > 0.15 else nearest


def _fits(shade: _Shade, shades: list[_Shade], palette: _Palette) -> dict[str, float]:
    """The odds of each meaning for a colour, in a palette."""
    is_dull = shade.is_grey or shade.chroma < 0.25 * max(each.chroma for each in shades)
    unknown = _LIT_GREY if shade.is_grey else _NEW_COLOUR
    return {
        GREEN: 1 if palette.in_place.holds(shade) else unknown,
        YELLOW: 1 if palette.elsewhere.holds(shade) else unknown,
        GREY: 1 if is_dull and not palette.elsewhere.holds(shade) else _NEW_COLOUR / 3,
    }
