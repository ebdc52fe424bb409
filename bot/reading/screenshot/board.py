"""From a picture's bytes to its rows: columns, then rows, then colours and letters."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from bot.reading.reasons import Unreadable
from bot.reading.results import Problem
from bot.reading.screenshot.attempts import attempts
from bot.reading.screenshot.colours import is_grey, read_colours
from bot.reading.screenshot.columns import WIDTH, find_columns
from bot.reading.screenshot.glyphs import (
    GLYPH_HEIGHT,
    GLYPH_WIDTH,
    TILE,
    Pixels,
    fill_of,
    glyph_of,
    is_marked,
)
from bot.reading.screenshot.guesses import read_guesses
from bot.reading.screenshot.image import decode
from bot.reading.screenshot.letters import NOT_A_LETTER, letter_chances
from bot.reading.screenshot.rows import USUAL_ROWS, Box, Grid, find_rows
from solver import Row

_MOST_ROWS = 12
_SMALLEST_SURE_TILE = 16
_SAME_FILL = 8


@dataclass(frozen=True, slots=True)
class Screenshot:
    rows: tuple[Row, ...]
    sure: bool
    """If False, the person must confirm the rows before anything is done with them."""


def read_screenshot(data: bytes) -> Screenshot | Problem:
    """The entered rows of the five-letter board in a picture file. Never raises.

    It takes a fraction of a second of CPU, so a server calls it off its event loop.
    """
    image = decode(data)
    if isinstance(image, Problem):
        return image
    for attempt in attempts(image):
        if boards := _boards(attempt):
            return Screenshot(boards[0].rows, boards[0].sure and len(set(boards)) == 1)
    return Problem(Unreadable.NO_BOARD)


def _boards(image: Image.Image) -> list[Screenshot]:
    brightness = np.asarray(image.convert("L"))
    grids = (find_rows(brightness, columns) for columns in find_columns(brightness))
    boards = [board for grid in grids if grid and (board := _board(image, grid))]
    # Five icons or tabs side by side can pass for one doubtful row, which is no rival to a board.
    return [board for board in boards if board.sure or len(board.rows) > 1] or boards


def _board(image: Image.Image, grid: Grid) -> Screenshot | None:
    if len(grid.rows) > _MOST_ROWS:
        return None
    tiles = _entered([_tile(image, box) for row in grid.rows for box in row])
    if not tiles:
        return None
    chances = _letters(tiles)
    if np.mean(chances[:, NOT_A_LETTER] < 0.5) < 0.5:
        return None
    colouring = read_colours([fill_of(tile) for tile in tiles])
    hints = [colouring.tiles[start : start + WIDTH] for start in range(0, len(tiles), WIDTH)]
    guesses = read_guesses(chances.reshape(len(hints), WIDTH, -1), hints)
    is_a_game = len(hints) <= USUAL_ROWS and not any(row.solved for row in guesses.rows[:-1])
    _, top, _, bottom = grid.rows[0][0]
    is_clean = bottom - top >= _SMALLEST_SURE_TILE and sum(map(is_marked, tiles)) <= 2
    sure = grid.complete and colouring.sure and guesses.sure and is_a_game and is_clean
    return Screenshot(guesses.rows, sure)


def _entered(tiles: list[Pixels]) -> list[Pixels]:
    """Drops the rows not yet entered, which some sites draw as filled tiles too."""
    last = tiles[-1]
    while tiles and all(
        glyph_of(tile) is None and is_grey(fill_of(tile)) for tile in tiles[-WIDTH:]
    ):
        tiles = tiles[:-WIDTH]
    if tiles and glyph_of(last) is None and is_grey(empty := fill_of(last)):
        is_like_empty = [np.abs(fill_of(tile) - empty).max() < _SAME_FILL for tile in tiles]
        # If an earlier tile has that fill too, it is this site's grey.
        if all(is_like_empty[-WIDTH:]) and not any(is_like_empty[:-WIDTH]):
            return tiles[:-WIDTH]
    return tiles


def _tile(image: Image.Image, box: Box) -> Pixels:
    left, top, right, bottom = box
    within = (max(left, 0), top, min(right, image.width), bottom)
    scaled = image.resize((TILE, TILE), Image.Resampling.BICUBIC, within)
    return np.asarray(scaled, dtype=np.float32)


def _letters(tiles: list[Pixels]) -> Pixels:
    glyphs = [glyph_of(tile) for tile in tiles]
    blank = np.zeros((GLYPH_HEIGHT, GLYPH_WIDTH), dtype=np.float32)
    chances = letter_chances([blank if glyph is None else glyph for glyph in glyphs])
    chances[[glyph is None for glyph in glyphs]] = np.arange(NOT_A_LETTER + 1) == NOT_A_LETTER
    return chances
