"""Decodes a picture, within limits that are checked first, and gives versions of it to try."""

from collections.abc import Iterator
from io import BytesIO

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from bot.reading.reasons import FileTooBig, Problem, TooManyPixels, Unreadable

MAX_BYTES = 10_000_000
MAX_PIXELS = 16_000_000
MAX_WEBP_PIXELS = 5_000_000  # Its decoder holds four copies of the picture.
MAX_SIDE = 10_000

TOO_MANY_BYTES = Problem(FileTooBig(MAX_BYTES // 10**6))

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_WORKING_SIDE = 4000
_WORKING_PIXELS = 9_000_000
_STRIP = 240  # Lines: a multiple of every factor that a picture is reduced by.
_SMALLEST_SIDE = 12
_LEVELLED_SIDE = 1000
_TILTS = np.arange(-10, 10.1, 0.5)  # In degrees.


def decode(data: bytes) -> Image.Image | Problem:
    """The picture upright, in RGB, and scaled down if it is larger than a 4K screen."""
    if len(data) > MAX_BYTES:
        return TOO_MANY_BYTES
    try:
        image = Image.open(BytesIO(data), formats=_FORMATS)
        limit = MAX_WEBP_PIXELS if image.format == "WEBP" else MAX_PIXELS
        if image.width * image.height > limit or max(image.size) > MAX_SIDE:
            return _too_many_pixels(limit)
        ImageOps.exif_transpose(image, in_place=True)
        return _flattened(image)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        return _too_many_pixels(MAX_PIXELS)
    except Exception:  # Pillow's decoders raise errors of many types on a damaged file.
        return Problem(Unreadable.NOT_A_PICTURE)


def _too_many_pixels(limit: int) -> Problem:
    return Problem(TooManyPixels(limit // 10**6, MAX_SIDE))


def _flattened(image: Image.Image) -> Image.Image:
    """The picture on white and scaled down. Works in strips, to save memory."""
    width, height = image.size
    factor = max(-(-max(width, height) // _WORKING_SIDE), -(-width * height // _WORKING_PIXELS))
    if factor == 1 and image.mode == "RGB" and not image.has_transparency_data:
        image.load()
        return image
    page = Image.new("RGB", (-(-width // factor), -(-height // factor)), "white")
    for top in range(0, height, _STRIP):
        strip = (
            image.crop((0, top, width, min(top + _STRIP, height))).convert("RGBA").reduce(factor)
        )
        page.paste(strip, (0, top // factor), mask=strip)
    return page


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
