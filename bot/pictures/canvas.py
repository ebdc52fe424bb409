"""A card to draw on, with the smooth shapes that Pillow lacks."""

from collections.abc import Sequence
from dataclasses import astuple
from functools import cache, lru_cache
from io import BytesIO
from itertools import combinations
from typing import Literal

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from bot.pictures.lettering import fitting_font, shortened
from bot.pictures.palette import HIGH_CONTRAST, STANDARD, Palette

# A phone shows the card about 320 points wide, so the smallest text comes out at 11 points.
WIDTH = 800
MARGIN = 40
RIGHT = WIDTH - MARGIN
SMALL, BODY, TITLE = 28, 34, 46

# Pillow's shapes have jagged edges; drawn this much larger and reduced, they don't.
_OVERSAMPLING = 3
# Higher levels take twice as long to save a few kilobytes.
_PNG_COMPRESSION = 3

Point = tuple[float, float]
Align = Literal["left", "middle", "right"]


class Canvas:
    def __init__(self, height: int, high_contrast: bool) -> None:
        self.palette = HIGH_CONTRAST if high_contrast else STANDARD
        self._image = Image.new("RGB", (WIDTH, height), self.palette.card)
        self._draw = ImageDraw.Draw(self._image)

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        colour: str,
        *,
        bold: bool = False,
        align: Align = "left",
        within: float = WIDTH,
    ) -> float:
        """Write one line with its capitals centred on `at`'s height, and return its width.

        A line too wide for `within`, as translations often are, shrinks a little before it is cut.
        """
        face = fitting_font(text, size, bold, within)
        text = shortened(text, face, within)
        baseline = at[1] - face.getbbox("H", anchor="ls")[1] / 2
        self._draw.text((round(at[0]), round(baseline)), text, colour, face, f"{align[0]}s")
        return face.getlength(text)

    def heading(self, title: str, subtitle: str, within: float = RIGHT - MARGIN) -> None:
        self.text((MARGIN, 64), title, TITLE, self.palette.ink, bold=True, within=within)
        self.text((MARGIN, 116), subtitle, SMALL, self.palette.quiet, within=within)

    def box(self, corner: Point, size: Point, radius: float, colour: str, stroke: int = 0) -> None:
        """A rounded rectangle: solid, or an outline `stroke` thick."""
        mask = _rounded(round(size[0]), round(size[1]), round(radius), stroke)
        self._image.paste(colour, (round(corner[0]), round(corner[1])), mask)

    def dot(self, centre: Point, radius: int, colour: str) -> None:
        self.box((centre[0] - radius, centre[1] - radius), (2 * radius, 2 * radius), radius, colour)

    def bar(self, corner: Point, size: Point, share: float, colour: str) -> None:
        """A bar filled to `share` of its width. Even a tiny share is visible."""
        width, height = size
        radius = min(height / 2, 8)
        self.box(corner, size, radius, self.palette.panel)
        if share > 0:
            self.box(corner, (max(width * share, 2 * radius), height), radius, colour)

    def line(self, points: Sequence[Point], stroke: int, colour: str) -> None:
        xs, ys = zip(*points, strict=True)
        left, top = int(min(xs)) - stroke, int(min(ys)) - stroke
        mask = _enlarged(int(max(xs)) + stroke - left, int(max(ys)) + stroke - top)
        path = [((x - left) * _OVERSAMPLING, (y - top) * _OVERSAMPLING) for x, y in points]
        ImageDraw.Draw(mask).line(path, 255, stroke * _OVERSAMPLING, joint="curve")
        self._image.paste(colour, (left, top), mask.reduce(_OVERSAMPLING))

    def png(self) -> bytes:
        file = BytesIO()
        # With 256 colours it takes a quarter of the time, and under half the bytes.
        indexed = self._image.quantize(palette=_blends(self.palette), dither=Image.Dither.NONE)
        indexed.save(file, "PNG", compress_level=_PNG_COMPRESSION)
        return file.getvalue()


@cache
def _blends(palette: Palette) -> Image.Image:
    """Its colours, and the shades that a smooth edge between any two of them needs."""
    colours = np.array([ImageColor.getrgb(each) for each in astuple(palette)])
    between = (np.linspace(*pair, 10)[1:-1] for pair in combinations(colours, 2))
    holder = Image.new("P", (1, 1))
    holder.putpalette(np.vstack([colours, *between]).round().astype(np.uint8).tobytes())
    return holder


def _enlarged(width: int, height: int) -> Image.Image:
    return Image.new("L", (width * _OVERSAMPLING, height * _OVERSAMPLING))


@lru_cache(maxsize=256)
def _rounded(width: int, height: int, radius: int, stroke: int) -> Image.Image:
    mask = _enlarged(width, height)
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, mask.width - 1, mask.height - 1),
        radius * _OVERSAMPLING,
        fill=0 if stroke else 255,
        outline=255,
        width=stroke * _OVERSAMPLING,
    )
    return mask.reduce(_OVERSAMPLING)
