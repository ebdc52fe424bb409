"""The /play board above its keyboard."""

from collections.abc import Sequence

from bot.games.variant import Variant
from bot.pictures.canvas import MARGIN, RIGHT, WIDTH, Canvas
from bot.pictures.tiles import draw_empty_row, draw_row, draw_tile, pitch, tile_size
from solver import Row

_LARGEST_KEY = 66
_LARGEST_TILE = 92
_MARKS_BY_WORTH = ".yg"


def board_picture(rows: Sequence[Row], variant: Variant, *, high_contrast: bool = False) -> bytes:
    """The rows so far, a line of dots for each guess left, and what is known of each letter."""
    length = variant.length
    size = tile_size(length, RIGHT - MARGIN, _LARGEST_TILE)
    lines = max(variant.guesses, len(rows))
    keys = variant.language.keyboard
    key = tile_size(max(map(len, keys)), WIDTH - MARGIN, _LARGEST_KEY)
    keyboard_top = MARGIN + lines * pitch(size) + 28
    canvas = Canvas(keyboard_top + 2 * pitch(key) + key + MARGIN, high_contrast)

    playing = not any(row.solved for row in rows)
    for line in range(lines):
        corner = (_centred(length, size), MARGIN + line * pitch(size))
        if line < len(rows):
            draw_row(canvas, corner, size, rows[line].guess, rows[line].hint)
        else:
            is_next = playing and line == len(rows)
            colour = canvas.palette.ink if is_next else canvas.palette.key
            draw_empty_row(canvas, corner, size, length, colour)
    _draw_keyboard(canvas, keyboard_top, keys, key, _best_marks(rows))
    return canvas.png()


def _best_marks(rows: Sequence[Row]) -> dict[str, str]:
    tiles = [tile for row in rows for tile in zip(row.guess, row.hint, strict=True)]
    return dict(sorted(tiles, key=lambda tile: _MARKS_BY_WORTH.index(tile[1])))


def _draw_keyboard(
    canvas: Canvas, top: int, keys: Sequence[str], key: int, marks: dict[str, str]
) -> None:
    for line, letters in enumerate(keys):
        for place, letter in enumerate(letters):
            x, y = _centred(len(letters), key) + place * pitch(key), top + line * pitch(key)
            if marks.get(letter) == ".":
                # With no key left at all, the letters still in play stand out at a glance.
                centre = (x + key / 2, y + key / 2)
                canvas.text(centre, letter.upper(), 30, canvas.palette.key, align="middle")
            else:
                draw_tile(canvas, (x, y), key, letter, marks.get(letter))


def _centred(count: int, size: int) -> int:
    return (WIDTH - (count - 1) * pitch(size) - size) // 2
