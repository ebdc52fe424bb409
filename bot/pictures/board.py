"""The /play board, or its several boards, above the keyboard."""

from collections.abc import Sequence

from bot.games.variant import Variant
from bot.locales import _
from bot.pictures.canvas import MARGIN, RIGHT, SMALL, WIDTH, Canvas
from bot.pictures.tiles import draw_empty_row, draw_row, draw_tile, pitch, tile_size
from solver import Row

_LARGEST_KEY = 66
_LARGEST_TILE = 92
_BETWEEN_BOARDS = 40
_LABEL = 48
_MOST_IN_PAIRS = 4
_MARKS_BY_WORTH = ".yg"


def board_picture(rows: Sequence[Row], variant: Variant, *, high_contrast: bool = False) -> bytes:
    """The rows so far, a line of dots for each guess left, and what is known of each letter."""
    length = variant.length
    size = tile_size(length, RIGHT - MARGIN, _LARGEST_TILE)
    lines = max(variant.guesses, len(rows))
    keys = variant.language.keyboard
    key = _key_size(keys)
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


def several_boards_picture(
    boards: Sequence[Sequence[Row]], variant: Variant, *, high_contrast: bool = False
) -> bytes:
    """Each board under its number. The keyboard rings the letters found on any open board."""
    shown = dict(enumerate(boards))
    is_open = {board: not rows[-1].solved for board, rows in shown.items()}
    if len(boards) > _MOST_IN_PAIRS and any(is_open.values()):
        # Solved boards make way, so that the others stay large enough for a phone.
        shown = {board: rows for board, rows in shown.items() if is_open[board]}
    abreast = 2 if len(shown) <= _MOST_IN_PAIRS else 3
    width = (RIGHT - MARGIN + _BETWEEN_BOARDS) // abreast
    size = tile_size(variant.length, width - _BETWEEN_BOARDS, _LARGEST_TILE)
    tiers = [list(shown)[at : at + abreast] for at in range(0, len(shown), abreast)]
    heights = [_LABEL + max(len(shown[each]) for each in tier) * pitch(size) + 16 for tier in tiers]
    keys, keyboard_top = variant.language.keyboard, MARGIN + sum(heights) + 12
    key = _key_size(keys)
    canvas = Canvas(keyboard_top + 2 * pitch(key) + key + MARGIN, high_contrast)

    for level, tier in enumerate(tiers):
        for place, board in enumerate(tier):
            x, y = MARGIN + place * width, MARGIN + sum(heights[:level])
            colour = canvas.palette.ink if is_open[board] else canvas.palette.placed
            canvas.text((x, y + 16), _("Board {number}", number=board + 1), SMALL, colour)
            for line, row in enumerate(shown[board]):
                draw_row(canvas, (x, y + _LABEL + line * pitch(size)), size, row.guess, row.hint)
    tried = {letter: "." for rows in boards for row in rows for letter in row.guess}
    tried |= {
        letter: "y" for rows in boards if not rows[-1].solved for row in rows for letter in row.lit
    }
    _draw_keyboard(canvas, keyboard_top, keys, key, tried)
    return canvas.png()


def _best_marks(rows: Sequence[Row]) -> dict[str, str]:
    tiles = [tile for row in rows for tile in zip(row.guess, row.hint, strict=True)]
    return dict(sorted(tiles, key=lambda tile: _MARKS_BY_WORTH.index(tile[1])))


def _key_size(keys: Sequence[str]) -> int:
    return tile_size(max(map(len, keys)), WIDTH - MARGIN, _LARGEST_KEY)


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
