"""Tiles. Each colour has a shape of its own, so a hint can be read without colour vision.

A letter in the right place is a solid square, one that belongs elsewhere is in a ring, and an
absent one fades into the card.
"""

from bot.locales.puzzle_language import mask
from bot.pictures.canvas import Canvas, Point

_GAP = 0.1
_CORNER = 0.24
_RING = 0.085
_LETTER = 0.52


def tile_size(length: int, width: float, largest: int) -> int:
    """The size at which a row of `length` tiles fits `width`."""
    return min(largest, int(width / (length + (length - 1) * _GAP)))


def pitch(size: int) -> int:
    """The distance from one tile to the next."""
    return size + int(size * _GAP)


def draw_row(canvas: Canvas, corner: Point, size: int, guess: str, hint: str) -> None:
    for place, (letter, mark) in enumerate(zip(mask(guess), hint, strict=True)):
        draw_tile(canvas, (corner[0] + place * pitch(size), corner[1]), size, letter, mark)


def draw_tile(canvas: Canvas, corner: Point, size: int, letter: str, mark: str | None) -> None:
    """`mark` is one character of a hint, or None for a letter not yet tried."""
    palette, square = canvas.palette, (size, size)
    if mark == "y":
        canvas.box(corner, square, size / 2, palette.elsewhere, stroke=round(size * _RING))
        ink = palette.elsewhere
    else:
        fill, ink = {
            "g": (palette.placed, palette.card),
            ".": (palette.panel, palette.quiet),
            None: (palette.key, palette.ink),
        }[mark]
        canvas.box(corner, square, size * _CORNER, fill)
    centre = (corner[0] + size / 2, corner[1] + size / 2)
    canvas.text(centre, letter.upper(), round(size * _LETTER), ink, bold=True, align="middle")


def draw_empty_row(canvas: Canvas, corner: Point, size: int, length: int, colour: str) -> None:
    for place in range(length):
        centre = (corner[0] + place * pitch(size) + size / 2, corner[1] + size / 2)
        canvas.dot(centre, max(4, size // 12), colour)
