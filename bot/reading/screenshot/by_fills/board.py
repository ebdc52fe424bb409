"""Columns, then rows, then colours and letters."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from bot.reading.screenshot.by_fills.columns import WIDTH, find_columns
from bot.reading.screenshot.by_fills.rows import USUAL_ROWS, Grid, find_rows
from bot.reading.screenshot.colours import Colours, is_grey, is_same_fill
from bot.reading.screenshot.glyphs import Brightness, Tile, tile_at
from bot.reading.screenshot.guesses import read_guesses
from bot.reading.screenshot.letters import are_letters, letter_chances
from bot.reading.screenshot.result import Reading
from words.language import Language

_MOST_ROWS = 12
_SMALLEST_SURE_TILE = 16


def read_by_fills(
    image: Image.Image, brightness: Brightness, expected: Sequence[Language]
) -> Reading | None:
    grids = (find_rows(brightness, columns) for columns in find_columns(brightness))
    found = [board for grid in grids if grid and (board := _board(image, grid, expected))]
    # Five icons or tabs side by side can pass for one doubtful row, which is no rival to a board.
    found = [each for each in found if each.screenshot.sure or each.tiles > WIDTH] or found
    if len(set(found)) > 1:
        return found[0]._replace(screenshot=replace(found[0].screenshot, sure=False))
    return found[0] if found else None


def _board(image: Image.Image, grid: Grid, expected: Sequence[Language]) -> Reading | None:
    if len(grid.rows) > _MOST_ROWS:
        return None
    tiles = _entered([tile_at(image, box, mid_toned=True) for row in grid.rows for box in row])
    if not tiles or not are_letters(chances := letter_chances(tiles)):
        return None
    colours, depth = Colours.of(tiles), len(tiles) // WIDTH
    guesses = read_guesses(chances.reshape(depth, WIDTH, -1), colours, [depth], expected)
    if guesses is None:
        return None
    _, top, _, bottom = grid.rows[0][0]
    marked = np.array([tile.marked for tile in tiles])
    is_clean = marked.sum() <= 2 and not (colours.odd & ~marked).any()
    is_whole = grid.complete and depth <= USUAL_ROWS and bottom - top >= _SMALLEST_SURE_TILE
    return guesses.reading(guesses.boards, bool(is_whole and is_clean))


def _entered(tiles: list[Tile]) -> list[Tile]:
    """Drops the rows not yet entered, which some sites draw as filled tiles too."""
    last = tiles[-1]
    while tiles and all(tile.glyph is None and is_grey(tile.fill) for tile in tiles[-WIDTH:]):
        tiles = tiles[:-WIDTH]
    if tiles and last.glyph is None and is_grey(last.fill):
        is_like_empty = [is_same_fill(tile.fill, last.fill) for tile in tiles]
        # If an earlier tile has that fill too, it is this site's grey.
        if all(is_like_empty[-WIDTH:]) and not any(is_like_empty[:-WIDTH]):
            return tiles[:-WIDTH]
    return tiles
