"""The bundled font, and making people's names drawable in it."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby

from anyascii import anyascii
from PIL import ImageFont

from bot.locales import _

_NOT_A_CHARACTER = "\uffff"
_PROBE_SIZE = 24
_LEAST_SCALE = 0.8


@cache
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    face = files(__package__) / "fonts" / f"Inter-{'Bold' if bold else 'Medium'}.otf"
    # The basic layout needs no system library, so every host draws the same picture.
    return ImageFont.truetype(
        BytesIO(face.read_bytes()), size, layout_engine=ImageFont.Layout.BASIC
    )


def fitting_font(text: str, size: int, bold: bool, width: float) -> ImageFont.FreeTypeFont:
    """At `size`, or a little smaller if that makes `text` fit `width`."""
    faces = (font(each, bold) for each in range(size, int(size * _LEAST_SCALE) - 1, -1))
    return next((face for face in faces if face.getlength(text) <= width), font(size, bold))


def drawable(name: str) -> str:
    """`name` in characters that the font has, and never empty.

    Other scripts are romanised. Emoji are left out, or spelt out if there is nothing else.
    """
    name = " ".join(unicodedata.normalize("NFKC", name).split())
    runs = (("".join(run), known) for known, run in groupby(name, key=_has_glyph))
    text = "".join(run if known else _romanised(_without_symbols(run)) for run, known in runs)
    spelt_out = _romanised(name).replace(":", " ").replace("_", " ").title()
    return " ".join(text.split() or spelt_out.split()) or _("Player")


def shortened(text: str, face: ImageFont.FreeTypeFont, width: float) -> str:
    """`text`, cut with an ellipsis if it is wider than `width`."""
    if face.getlength(text) <= width:
        return text
    kept = 0
    while face.getlength(text[: kept + 1] + "…") <= width:
        kept += 1
    return text[:kept].rstrip() + "…"


def wrapped(text: str, face: ImageFont.FreeTypeFont, width: float) -> list[str]:
    """`text` broken at spaces into lines no wider than `width`."""
    lines: list[str] = []
    for word in text.split():
        if lines and face.getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _without_symbols(text: str) -> str:
    return "".join(c for c in text if unicodedata.category(c)[0] in "LMNP")


def _romanised(text: str) -> str:
    spelt = "".join(filter(str.isprintable, anyascii(text)))
    return spelt[:1].upper() + spelt[1:]


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    # Pillow can't list a font's characters, but it draws one same box for all that it lacks.
    return character.isprintable() and _outline(character) != _outline(_NOT_A_CHARACTER)


def _outline(character: str) -> bytes:
    return bytes(font(_PROBE_SIZE).getmask(character))
