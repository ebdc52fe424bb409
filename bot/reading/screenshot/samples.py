"""Draws the tiles that the letter network learns from, degraded like real screenshots."""

import random
from functools import cache
from io import BytesIO
from pathlib import Path
from string import ascii_uppercase

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from bot.reading.screenshot.glyphs import TILE, Pixels
from bot.reading.screenshot.letters import LOOK_ALIKES, NOT_A_LETTER, SHAPES

_SIDE = 96
_FILLS = ("#6aaa64", "#c9b458", "#787c7e", "#538d4e", "#b59f3b", "#3a3a3c", "#f5793a", "#85c0f9")
_PENS = ("#0a54d6", "#ff3b30", "#000000", "#ffffff")
_NOT_LETTERS = "2789?#%&+=*<>adefghmnrt"
_ACCENTED = {"a": "áàâãä", "c": "ç", "e": "éèêë", "i": "íîï", "o": "óôõö", "u": "úùûü"}
_CYRILLIC = {latin: cyrillic for cyrillic, latin in LOOK_ALIKES.items()}
_NO_CHARACTER = "\uffff"


@cache
def can_draw(font: Path, character: str) -> bool:
    face = _font(font, 40)
    return bytes(face.getmask(character)) != bytes(face.getmask(_NO_CHARACTER))


def character_for(shape: int, chance: random.Random) -> str:
    """One of the ways in which a shape is written."""
    if shape == NOT_A_LETTER:
        return chance.choice(_NOT_LETTERS)
    letter = SHAPES[shape]
    if letter in _ACCENTED and chance.random() < 0.35:
        return chance.choice(_ACCENTED[letter]).upper()
    return (_CYRILLIC.get(letter, letter) if chance.random() < 0.25 else letter).upper()


def draw_sample(font: Path, character: str, chance: random.Random) -> Pixels:
    """A tile with the character. If that is no capital, half the time a hidden capital instead."""
    fill = chance.choice(_FILLS)
    ink = "black" if fill != "#3a3a3c" and chance.random() < 0.2 else "white"
    tile = Image.new("RGB", (_SIDE, _SIDE), fill)
    is_hidden = character in _NOT_LETTERS and chance.random() < 0.5
    draw = ImageDraw.Draw(tile)
    draw.text(
        (_SIDE / 2 + chance.uniform(-3, 3), _SIDE / 2 + chance.uniform(-5, 5)),
        chance.choice(ascii_uppercase) if is_hidden else character,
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
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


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
    side = chance.choice([15, 18, 22, 26, 32, 40, 52, 64])
    box = (inset_x, inset_y, _SIDE - inset_x, _SIDE - inset_y)
    tile = tile.resize((side, side), Image.Resampling.BICUBIC, box)
    if chance.random() < 0.25:
        tile = tile.filter(ImageFilter.GaussianBlur(chance.uniform(0.3, 0.9)))
    file = BytesIO()
    tile.save(file, "JPEG", quality=chance.randint(40, 95))
    return Image.open(file).resize((TILE, TILE), Image.Resampling.BICUBIC)
