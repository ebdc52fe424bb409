"""Extracts a tile's letter, at a standard size and without its colours."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

DARKEST_TILE, LIGHTEST_TILE = 25, 228  # Above a dark page, and below its grey tiles when dimmed.
TILE = 48
"""Tiles are scaled to this many pixels high."""
GLYPH_WIDTH, GLYPH_HEIGHT = 20, 16

_RIM = 4
_LEAST_INK = 35
_LEAST_HEIGHT = 7
BRIGHTNESS = np.array([0.299, 0.587, 0.114], dtype=np.float32)

Pixels = NDArray[np.float32]
Brightness = NDArray[np.uint8]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


@dataclass(frozen=True, slots=True)
class Tile:
    fill: Pixels
    glyph: Pixels | None
    """None if the tile is blank."""
    surround: Pixels
    """The band of pixels around the letter."""
    marked: bool
    """Something is drawn over much of it."""
    covered: bool
    """Over so much that its fill may be the cover's."""


def tile_at(image: Image.Image, box: Box, *, mid_toned: bool) -> Tile:
    """A tile known to be `mid_toned` is square, and its fill can be told from a toast's."""
    left, top, right, bottom = box
    within = (max(left, 0), max(top, 0), min(right, image.width), min(bottom, image.height))
    shape = (within[2] - within[0]) / (within[3] - within[1])
    width = TILE if mid_toned else round(TILE * min(max(shape, 0.75), 2))
    scaled = image.resize((width, TILE), Image.Resampling.BICUBIC, within)
    pixels = np.asarray(scaled, dtype=np.float32)
    band = _surround(pixels)
    fill = fill_of(pixels) if mid_toned else _median(band)
    strays = float((np.abs(band - fill) > 50).any(axis=1).mean())
    marked = strays > (0.12 if mid_toned else 0.2)
    return Tile(fill, glyph_of(pixels, fill), band, marked, covered=strays > 0.35)


def fill_of(tile: Pixels) -> Pixels:
    """The tile's own colour, from the band around its letter, even if a toast hides most of it."""
    band = _surround(tile)
    shade = band @ BRIGHTNESS
    bare = band[(shade > DARKEST_TILE) & (shade < LIGHTEST_TILE)]
    return _median(bare if len(bare) > len(band) / 10 else band)


def glyph_of(tile: Pixels, fill: Pixels) -> Pixels | None:
    """The letter's ink from 0 to 1, centred at a fixed height; None if the tile is blank."""
    ink = _ink(tile[_RIM:-_RIM, _RIM:-_RIM] - fill)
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
    canvas = Image.fromarray(ink).crop((-TILE, -TILE, ink.shape[1] + TILE, len(ink) + TILE))
    return np.asarray(canvas.resize((GLYPH_WIDTH, GLYPH_HEIGHT), Image.Resampling.BILINEAR, box))


def _median(colours: Pixels) -> Pixels:
    """Several times quicker than NumPy's, on so few."""
    median: Pixels = np.sort(colours.T)[:, len(colours) // 2]
    return median


def _surround(tile: Pixels) -> Pixels:
    inside = tile[_RIM:-_RIM, _RIM:-_RIM]
    strips = (inside[:4], inside[-4:], inside[4:-4, :4], inside[4:-4, -4:])
    return np.concatenate([strip.reshape(-1, 3) for strip in strips])


def _ink(change: Pixels) -> Pixels | None:
    """How far each pixel is from the tile's colour towards its letter's, white or black."""
    shade = change @ BRIGHTNESS
    quarter = len(shade) // 4
    middle = np.sort(shade[quarter:-quarter, quarter:-quarter], axis=None)
    darkest, lightest = middle[len(middle) // 50], middle[-1 - len(middle) // 50]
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
    near = np.zeros((len(solid) + 2, solid.shape[1] + 2), dtype=np.bool_)
    for _ in range(10 if reached.any() else 0):
        near[1:-1, 1:-1] = reached
        reached |= solid & (near[:-2, 1:-1] | near[2:, 1:-1] | near[1:-1, :-2] | near[1:-1, 2:])
    return reached
