"""Extracts a tile's letter, at a standard size and without its colours."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.reading.screenshot.columns import DARKEST_TILE, LIGHTEST_TILE

TILE = 48
"""Tiles are scaled to this many pixels square."""
GLYPH_WIDTH, GLYPH_HEIGHT = 20, 16

_RIM = 4
_LEAST_INK = 35
_LEAST_HEIGHT = 7
_BRIGHTNESS = np.array([0.299, 0.587, 0.114], dtype=np.float32)

Pixels = NDArray[np.float32]


def fill_of(tile: Pixels) -> Pixels:
    """The tile's own colour, from the band around its letter, even if a toast hides most of it."""
    band = _surround(tile)
    shade = band @ _BRIGHTNESS
    bare = band[(shade > DARKEST_TILE) & (shade < LIGHTEST_TILE)]
    return np.asarray(np.median(bare if len(bare) else band, axis=0), dtype=np.float32)


def is_marked(tile: Pixels) -> bool:
    """Whether something is drawn over much of the tile."""
    strays = np.abs(_surround(tile) - fill_of(tile)).max(axis=1) > 50
    return bool(strays.mean() > 0.12)


def glyph_of(tile: Pixels) -> Pixels | None:
    """The letter's ink from 0 to 1, centred at a fixed height; None if the tile is blank."""
    ink = _ink(tile[_RIM:-_RIM, _RIM:-_RIM] - fill_of(tile))
    if ink is None:
        return None
    solid = ink > 0.45
    ys, xs = np.flatnonzero(solid.any(axis=1)), np.flatnonzero(solid.any(axis=0))
    if len(ys) < _LEAST_HEIGHT // 2:
        return None
    half_height = max(ys[-1] + 1 - ys[0], _LEAST_HEIGHT) * 0.56
    half_width = half_height * 1.4
    x, y = (xs[0] + xs[-1] + 1) / 2 + TILE, (ys[0] + ys[-1] + 1) / 2 + TILE
    box = (x - half_width, y - half_height, x + half_width, y + half_height)
    canvas = Image.fromarray(np.pad(ink, TILE))
    return np.asarray(canvas.resize((GLYPH_WIDTH, GLYPH_HEIGHT), Image.Resampling.BILINEAR, box))


def _surround(tile: Pixels) -> Pixels:
    inside = tile[_RIM:-_RIM, _RIM:-_RIM]
    strips = (inside[:4], inside[-4:], inside[4:-4, :4], inside[4:-4, -4:])
    return np.concatenate([strip.reshape(-1, 3) for strip in strips])


def _ink(change: Pixels) -> Pixels | None:
    """How far each pixel is from the tile's colour towards its letter's, white or black."""
    shade = change @ _BRIGHTNESS
    quarter = len(shade) // 4
    middle = shade[quarter:-quarter, quarter:-quarter]
    darkest, lightest = np.percentile(middle, [2, 98])
    strength = lightest if lightest > -darkest else darkest
    if abs(strength) < _LEAST_INK:
        return None
    ink: Pixels = np.clip(shade / strength, 0, 1).astype(np.float32)
    ink[_joined_to_the_rim(ink > 0.45)] = 0
    return ink


def _joined_to_the_rim(solid: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Ink that touches the tile's edge, and so is part of a toast or of the page."""
    reached = solid.copy()
    reached[1:-1, 1:-1] = False
    for _ in range(10 if reached.any() else 0):
        near = np.pad(reached, 1)
        reached |= solid & (near[:-2, 1:-1] | near[2:, 1:-1] | near[1:-1, :-2] | near[1:-1, 2:])
    return reached
