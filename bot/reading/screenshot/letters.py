"""Says which letter a glyph is, with a small neural network that `train` makes from open fonts."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from string import ascii_lowercase

import numpy as np

from bot.reading.screenshot.glyphs import GLYPH_HEIGHT, GLYPH_WIDTH, Pixels, Tile

SHAPES = ascii_lowercase + "ñбгджзийлпфцчшщъыьэюя"
"""The capitals that the network tells apart. It learns accented ones as their plain letters."""
NOT_A_LETTER = len(SHAPES)
"""The class after the shapes."""
LOOK_ALIKES = dict(zip("авекмнорстух", "abekmhopctyx", strict=True))
"""Cyrillic letters whose capitals have the shape of a Latin one."""
WEIGHTS = "letters.npz"

# Training shows Ñ and Й as often as N and И, some with the mark cut off. Words have far fewer.
_MARKED, _MARKED_ODDS = "ñй", 1 / 25


@dataclass(frozen=True, slots=True)
class Network:
    hidden_weights: Pixels
    hidden_bias: Pixels
    output_weights: Pixels
    output_bias: Pixels

    def hidden(self, glyphs: Pixels) -> Pixels:
        return np.maximum(glyphs @ self.hidden_weights + self.hidden_bias, 0)

    def output(self, hidden: Pixels) -> Pixels:
        scores = hidden @ self.output_weights + self.output_bias
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True), dtype=np.float32)


def letter_chances(tiles: list[Tile]) -> Pixels:
    """For each tile, the probability of each of `SHAPES`, and of `NOT_A_LETTER`."""
    network = _shipped()
    blank = np.zeros((GLYPH_HEIGHT, GLYPH_WIDTH), dtype=np.float32)
    glyphs = np.array([blank if tile.glyph is None else tile.glyph for tile in tiles])
    chances = network.output(network.hidden(glyphs.reshape(len(tiles), -1)))
    chances[:, shapes_of(_MARKED)] *= _MARKED_ODDS
    chances /= chances.sum(axis=1, keepdims=True)
    chances[[tile.glyph is None for tile in tiles]] = np.arange(NOT_A_LETTER + 1) == NOT_A_LETTER
    return chances


def shapes_of(letters: str) -> list[int]:
    """Each letter's class. One that the network never learnt passes for no letter."""
    shapes = (SHAPES.find(LOOK_ALIKES.get(letter, letter)) for letter in letters)
    return [NOT_A_LETTER if shape < 0 else shape for shape in shapes]


def are_letters(chances: Pixels) -> bool:
    """Whether at least half of the tiles hold one."""
    return bool(np.mean(chances[..., NOT_A_LETTER] < 0.5) >= 0.5)


def likeness(one: Pixels, other: Pixels) -> float:
    """The share of places in which two sets of tiles seem to hold the same letter."""
    return float(np.mean(one.argmax(axis=-1) == other.argmax(axis=-1)))


@cache
def _shipped() -> Network:
    with (files("bot.reading.screenshot") / WEIGHTS).open("rb") as file, np.load(file) as arrays:
        return Network(**{name: arrays[name].astype(np.float32) for name in arrays})
