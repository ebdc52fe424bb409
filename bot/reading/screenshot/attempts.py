"""Versions of a picture to try in turn until one shows a board."""

from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageFilter

_SMALLEST_SIDE = 12
_LEVELLED_SIDE = 1000
_TILTS = np.arange(-10, 10.1, 0.5)  # In degrees.


def attempts(image: Image.Image) -> Iterator[Image.Image]:
    """The picture itself, then shrunk to sharpen blurred edges, then straightened."""
    yield from _scales(image)
    smaller = image.reduce(-(-max(image.size) // _LEVELLED_SIDE))
    if min(smaller.size) >= _SMALLEST_SIDE and (tilt := _tilt(smaller)):
        corner = smaller.getpixel((0, 0))
        yield from _scales(smaller.rotate(tilt, Image.Resampling.BICUBIC, True, fillcolor=corner))


def _scales(image: Image.Image) -> Iterator[Image.Image]:
    while min(image.size) >= _SMALLEST_SIDE:
        yield image
        image = image.reduce(3)


def _tilt(image: Image.Image) -> float:
    """The angle that lines up the most edges, such as the tops and bottoms of a row's tiles."""
    brightness = np.asarray(image.convert("L").filter(ImageFilter.BoxBlur(1)), dtype=np.int16)
    ys, xs = np.nonzero(np.abs(brightness[2:, ::4] - brightness[:-2, ::4]) > 12)
    if not len(ys):
        return 0

    def sharpness(tilt: float) -> int:
        lines = ys - 4 * xs * np.tan(np.radians(tilt))
        return int(np.square(np.bincount((lines - lines.min()).astype(int))).sum())

    return float(max(_TILTS, key=sharpness))
