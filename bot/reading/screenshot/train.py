"""Rebuilds the letter network from openly licensed fonts, and from no screenshot.

    python -m bot.reading.screenshot.train

It names the Debian packages to install. Inter and Pillow's own font are left out on purpose, so
that the tests and the benchmark read letters that the network has never seen. `letters.npz` holds
weights only, and no part of any font.
"""

import random
import sys
from dataclasses import asdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bot.reading.screenshot.glyphs import Pixels, fill_of, glyph_of
from bot.reading.screenshot.letters import NOT_A_LETTER, WEIGHTS, Network
from bot.reading.screenshot.samples import can_draw, character_for, draw_sample

FONT_FOLDERS = (Path("/usr/share/fonts"), Path("/usr/share/texmf/fonts"))
FONTS = {
    "fonts-cabin": "Cabin-Bold Cabin-Medium",
    "fonts-cantarell": "Cantarell-Bold Cantarell-ExtraBold",
    "fonts-clear-sans": "ClearSans-Bold ClearSans-Medium ClearSans-Regular",
    "fonts-crosextra-carlito": "Carlito-Bold Carlito-Regular",
    "fonts-dejavu-core": "DejaVuSans-Bold DejaVuSans DejaVuSansMono-Bold DejaVuSerif-Bold",
    "fonts-jetbrains-mono": "JetBrainsMono-Bold",
    "fonts-karla": "Karla-Bold Karla-ExtraBold",
    "fonts-lato": "Lato-Black Lato-Bold Lato-Regular",
    "fonts-league-spartan": "LeagueSpartan-Bold LeagueSpartan-Medium",
    "fonts-liberation2": "LiberationSans-Bold LiberationSans-Regular LiberationSerif-Bold",
    "fonts-manrope": "Manrope-Bold Manrope-ExtraBold",
    "fonts-open-sans": "OpenSans-Bold OpenSans-ExtraBold OpenSans-Semibold OpenSans-Regular",
    "fonts-oxygen": "Oxygen-Sans-Bold",
    "fonts-quicksand": "Quicksand-Bold",
    "fonts-roboto-slab": "RobotoSlab-Bold",
    "fonts-roboto-unhinted": (
        "Roboto-Black Roboto-Bold Roboto-Medium Roboto-Regular RobotoCondensed-Bold"
    ),
    "fonts-texgyre": "texgyreadventor-bold texgyreheros-bold texgyreheroscn-bold",
}

SAMPLES = 160_000
HIDDEN_UNITS = 192
EPOCHS = 30
BATCH = 128
LEARNING_RATE = 0.05
MOMENTUM = 0.9
WEIGHT_DECAY = 4e-5


def main() -> None:
    glyphs, letters = _examples(_font_files())
    network = _trained(glyphs, letters)
    arrays = {name: array.astype(np.float16) for name, array in asdict(network).items()}
    np.savez_compressed(Path(__file__).with_name(WEIGHTS), **arrays)


def _font_files() -> list[Path]:
    installed = {path.stem: path for folder in FONT_FOLDERS for path in folder.rglob("*.[ot]tf")}
    missing = [package for package, names in FONTS.items() if set(names.split()) - set(installed)]
    if missing:
        sys.exit(f"Some fonts are missing: apt-get install {' '.join(missing)}")
    return [installed[name] for names in FONTS.values() for name in names.split()]


def _examples(fonts: list[Path]) -> tuple[Pixels, NDArray[np.int64]]:
    chance = random.Random(0)
    glyphs: list[Pixels] = []
    letters = []
    while len(glyphs) < SAMPLES:
        letter = min(chance.randrange(NOT_A_LETTER + 4), NOT_A_LETTER)
        font, character = chance.choice(fonts), character_for(letter, chance)
        if not can_draw(font, character):
            continue
        tile = draw_sample(font, character, chance)
        glyph = glyph_of(tile, fill_of(tile))
        if glyph is not None:
            glyphs.append(glyph.ravel())
            letters.append(letter)
    return np.array(glyphs), np.array(letters)


def _trained(glyphs: Pixels, letters: NDArray[np.int64]) -> Network:
    """Gradient descent with momentum on cross-entropy, at a rate that falls to nothing."""
    chance = np.random.default_rng(0)
    shapes = [(glyphs.shape[1], HIDDEN_UNITS), (HIDDEN_UNITS,)]
    shapes += [(HIDDEN_UNITS, NOT_A_LETTER + 1), (NOT_A_LETTER + 1,)]
    arrays = [chance.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
    speeds = [np.zeros_like(array) for array in arrays]
    network = Network(*arrays)
    for epoch in range(EPOCHS):
        rate = LEARNING_RATE * (1 - epoch / EPOCHS)
        for batch in np.array_split(chance.permutation(len(glyphs)), len(glyphs) // BATCH):
            slopes = _gradients(network, glyphs[batch], letters[batch])
            for array, speed, slope in zip(arrays, speeds, slopes, strict=True):
                speed *= MOMENTUM
                speed -= rate * (slope + WEIGHT_DECAY * array)
                array += speed
    return network


def _gradients(network: Network, glyphs: Pixels, letters: NDArray[np.int64]) -> list[Pixels]:
    hidden = network.hidden(glyphs)
    error = network.output(hidden)
    error[np.arange(len(letters)), letters] -= 1
    error /= len(letters)
    hidden_error = error @ network.output_weights.T * (hidden > 0)
    return [glyphs.T @ hidden_error, hidden_error.sum(axis=0), hidden.T @ error, error.sum(axis=0)]


if __name__ == "__main__":
    main()
