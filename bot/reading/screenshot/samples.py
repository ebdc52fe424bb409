"""Draws the tiles that the letter network learns from, degraded like real screenshots."""

import random
from functools import cache
from io import BytesIO
from pathlib import Path
from string import ascii_uppercase

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from bot.reading.screenshot.glyphs import TILE, Pixels
from bot.reading.screenshot.letters import NOT_A_LETTER

_SIDE = 96
_FILLS = ("#6aaa64", "#c9b458", "#787c7e", "#538d4e", "#b59f3b", "#3a3a3c", "#f5793a", "#85c0f9")
_PENS = ("#0a54d6", "#ff3b30", "#000000", "#ffffff")
_NOT_LETTERS = "2346789?#%&+=*<>abdefghmnrt"


def draw_sample(font: Path, letter: int, chance: random.Random) -> Pixels:
    """A tile with the letter of that index, or with something else for `NOT_A_LETTER`."""
    fill = chance.choice(_FILLS)
    ink = "black" if fill != "#3a3a3c" and chance.random() < 0.2 else "white"
    tile = Image.new("RGB", (_SIDE, _SIDE), fill)
    is_hidden = letter == NOT_A_LETTER and chance.random() < 0.5
    shown = chance.choice(ascii_uppercase if is_hidden else _NOT_LETTERS)
    draw = ImageDraw.Draw(tile)
    draw.text(
        (_SIDE / 2 + chance.uniform(-3, 3), _SIDE / 2 + chance.uniform(-5, 5)),
        shown if letter == NOT_A_LETTER else ascii_uppercase[letter],
        fill=ink,
        font=_font(font, chance.randrange(40, 70, 4)),
        anchor="mm",
        stroke_width=int(chance.random() < 0.2),
    )
    if is_hidden:
        _hide(draw, ink, chance)
    elif chance.random() < 0.08:
        _scribble(draw, chance.choice(_PENS[:3]), chance.randint(3, 7), chance)
    return np.asarray(_spoilt(tile, chance), dtype=np.float32)


@cache
def _font(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size)


def _hide(draw: ImageDraw.ImageDraw, ink: str, chance: random.Random) -> None:
    if chance.random() < 0.5:
        x, y = chance.uniform(10, 35), chance.uniform(10, 35)
        shape = chance.choice([draw.rectangle, draw.ellipse])
        shape((x, y, x + chance.uniform(40, 70), y + chance.uniform(30, 70)), fill=ink)
    else:
        for _ in range(3):
            _scribble(draw, ink, chance.randint(5, 14), chance)


def _scribble(draw: ImageDraw.ImageDraw, pen: str, width: int, chance: random.Random) -> None:
    draw.line([(x, chance.uniform(25, 70)) for x in (0, _SIDE)], fill=pen, width=width)


def _spoilt(tile: Image.Image, chance: random.Random) -> Image.Image:
    """`tile` stretched, shrunk, blurred and compressed, then scaled as the reader scales it."""
    inset_x, inset_y = chance.uniform(0, 7), chance.uniform(0, 7)
    side = chance.choice([18, 22, 26, 32, 40, 52, 64])
    box = (inset_x, inset_y, _SIDE - inset_x, _SIDE - inset_y)
    tile = tile.resize((side, side), Image.Resampling.BICUBIC, box)
    if chance.random() < 0.25:
        tile = tile.filter(ImageFilter.GaussianBlur(chance.uniform(0.3, 0.9)))
    file = BytesIO()
    tile.save(file, "JPEG", quality=chance.randint(40, 95))
    return Image.open(file).resize((TILE, TILE), Image.Resampling.BICUBIC)
