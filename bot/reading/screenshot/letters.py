"""Says which letter a glyph is, with a small neural network that `train` makes from open fonts."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from string import ascii_lowercase

import numpy as np

from bot.reading.screenshot.glyphs import Pixels

NOT_A_LETTER = len(ascii_lowercase)
"""The class after the 26 letters."""
WEIGHTS = "letters.npz"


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


def letter_chances(glyphs: list[Pixels]) -> Pixels:
    """For each glyph, the probability of each letter from A to Z, and of `NOT_A_LETTER`."""
    network = _shipped()
    return network.output(network.hidden(np.array(glyphs).reshape(len(glyphs), -1)))


@cache
def _shipped() -> Network:
    with (files("bot.reading.screenshot") / WEIGHTS).open("rb") as file, np.load(file) as arrays:
        return Network(**{name: arrays[name].astype(np.float32) for name in arrays})
