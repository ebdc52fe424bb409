"""Columns, then rows, then colours and letters."""

from collections.abc import Sequence

from PIL import Image

from bot.reading.screenshot.by_fills.columns import WIDTH, find_columns
from bot.reading.screenshot.by_fills.rows import USUAL_ROWS, Grid, find_rows
from bot.reading.screenshot.colours import is_grey, is_same_fill, read_colours
from bot.reading.screenshot.glyphs import Brightness, Tile, tile_at
from bot.reading.screenshot.guesses import WordList, read_guesses
from bot.reading.screenshot.letters import are_letters, letter_chances
from bot.reading.screenshot.result import Screenshot

_MOST_ROWS = 12
_SMALLEST_SURE_TILE = 16


def read_by_fills(
    image: Image.Image, brightness: Brightness, lists: Sequence[WordList]
) -> Screenshot | None:
    grids = (find_rows(brightness, columns) for columns in find_columns(brightness))
    found = [board for grid in grids if grid and (board := _board(image, grid, lists))]
    # Five icons or tabs side by side can pass for one doubtful row, which is no rival to a board.
    found = [board for board in found if board.sure or len(board.rows) > 1] or found
    if not found:
        return None
    sure = found[0].sure and len(set(found)) == 1
    return Screenshot(found[0].boards, sure, language=found[0].language)


def _board(image: Image.Image, grid: Grid, lists: Sequence[WordList]) -> Screenshot | None:
    if len(grid.rows) > _MOST_ROWS:
        return None
    tiles = _entered([tile_at(image, box, mid_toned=True) for row in grid.rows for box in row])
    if not tiles or not are_letters(chances := letter_chances(tiles)):
        return None
    colouring = read_colours([tile.fill for tile in tiles])
    hints = [colouring.tiles[start : start + WIDTH] for start in range(0, len(tiles), WIDTH)]
    guesses = read_guesses(chances.reshape(len(hints), WIDTH, -1), [hints], lists)
    if guesses is None:
        return None
    board = guesses.board(hints)
    is_a_game = len(board) <= USUAL_ROWS and guesses.has_answer(board)
    _, top, _, bottom = grid.rows[0][0]
    is_clean = bottom - top >= _SMALLEST_SURE_TILE and sum(tile.marked for tile in tiles) <= 2
    sure = grid.complete and colouring.sure and guesses.sure and is_a_game and is_clean
    return Screenshot((board,), sure, language=guesses.language)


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
