"""Turns the colours of a board's tiles into hints, by hue, so that shades may drift."""

import colorsys
from typing import NamedTuple

import numpy as np

from bot.reading.screenshot.glyphs import Pixels

_GREY_CHROMA = 22
_SLATE_CHROMA = 48  # Some sites tint their grey blue.
_CLEAR_CHROMA = 34
_GREEN_TINT = 8
_SAME_COLOUR = 30
_SAME_FILL = 8

# Each name holds up to its hue, in degrees.
_HUES = ((8, "red"), (34, "orange"), (72, "yellow"), (180, "green"), (250, "blue"), (360, "red"))
_USUAL = {"green": "g", "yellow": "y", "grey": "."}
_HIGH_CONTRAST = {"orange": "g", "blue": "y", "grey": "."}


class Colouring(NamedTuple):
    tiles: str
    sure: bool


def read_colours(fills: list[Pixels]) -> Colouring:
    """Sure only if the fills are plainly one theme's colours, with a single shade of each."""
    names = [_name(fill) for fill in fills]
    is_high_contrast = set(names) <= set(_HIGH_CONTRAST)
    theme = _HIGH_CONTRAST if is_high_contrast else _USUAL
    # Beside green, a site's orange or blue can only stand for yellow.
    tiles = "".join(theme.get(name, "." if name == "red" else "y") for name in names)
    shades = {
        name: np.array([fill for fill, each in zip(fills, names, strict=True) if each == name])
        for name in set(names)
    }
    # Nothing has faded beside a vivid colour, so a greenish grey is the site's own.
    is_vivid = any(np.ptp(shade[0]) >= 2 * _CLEAR_CHROMA for shade in shades.values())
    sure = all(
        name in theme
        and np.ptp(shade, axis=0).max() < _SAME_COLOUR
        and ((is_vivid and name == "grey") or _is_clear(name, shade))
        for name, shade in shades.items()
    )
    return Colouring(tiles, sure)


def usual_shades(fills: list[Pixels]) -> Pixels:
    """For each fill, the median of those of its colour."""
    colours, names = np.array(fills), np.array([_name(fill) for fill in fills])
    for name in set(names):
        colours[names == name] = np.median(colours[names == name], axis=0)
    return colours


def is_same_fill(one: Pixels, other: Pixels) -> bool:
    return bool(np.abs(one - other).max() < _SAME_FILL)


def is_grey(fill: Pixels) -> bool:
    return _name(fill) == "grey"


def _is_clear(name: str, fills: Pixels) -> bool:
    """False if the colours are dimmed, as behind a dialog, where green can look grey."""
    if name != "grey":
        return bool(np.ptp(fills, axis=1).min() >= _CLEAR_CHROMA)
    red, green, blue = fills.T
    return bool((green - np.maximum(red, blue)).max() < _GREEN_TINT)


def _name(fill: Pixels) -> str:
    channels = fill.tolist()
    chroma = max(channels) - min(channels)
    hue = 360 * colorsys.rgb_to_hsv(*channels)[0]
    name = next(name for limit, name in _HUES if hue <= limit)
    return "grey" if chroma < (_SLATE_CHROMA if name == "blue" else _GREY_CHROMA) else name
