"""From a picture's bytes to its boards, by whichever of two methods sees more of them."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from bot.reading.reasons import Problem, Unreadable
from bot.reading.screenshot.by_fills.board import read_by_fills
from bot.reading.screenshot.by_letters.boards import read_by_letters
from bot.reading.screenshot.by_letters.columns import Columns, find_columns
from bot.reading.screenshot.image import attempts, decode
from bot.reading.screenshot.result import Reading, Screenshot
from words.language import ENGLISH, Language

_EDGES = (40, 70, 24)  # Steps in brightness around a letter: usual, in a noisy picture, and faint.


def read_screenshot(data: bytes, expected: Sequence[Language] = (ENGLISH,)) -> Screenshot | Problem:
    """The entered rows of the boards in a picture file. Never raises.

    `expected` has the likeliest language first. A server calls this in a sandbox.
    """
    image = decode(data)
    if isinstance(image, Problem):
        return image
    doubtful = None
    for attempt in attempts(image):
        grey = attempt.convert("L")
        filled = read_by_fills(attempt, np.asarray(grey), expected)
        reading = _with_letters(attempt, grey, filled, expected)
        if reading is None or (doubtful and _boards(reading) < _boards(doubtful)):
            continue
        # Letters are found even where tilt or blur spoils them, so a later look may be better.
        if doubtful and reading.tiles < doubtful.tiles and (doubtful.is_game or not filled):
            continue
        if filled or reading.screenshot.sure:
            return reading.screenshot
        doubtful = doubtful or reading
    return doubtful.screenshot if doubtful else Problem(Unreadable.NO_BOARD)


def _with_letters(
    image: Image.Image, grey: Image.Image, filled: Reading | None, expected: Sequence[Language]
) -> Reading | None:
    """What the fills showed, unless the letters show more."""
    best = filled
    for edge in _EDGES:
        found = find_columns(grey, edge)
        if best and best.screenshot.sure and not _may_show_more(found, best):
            break
        lettered = read_by_letters(image, grey, found, expected)
        if lettered and lettered == best:
            break
        if lettered and (not best or _is_better(lettered, best, best is filled)):
            best = lettered
        if best and best.screenshot.sure:
            break
    return best


def _may_show_more(found: list[Columns], reading: Reading) -> bool:
    """Whether there are more letters of the board's size than were read. Keys are smaller."""
    width = len(reading.screenshot.rows[0].hint)
    if board := next((each for each in found if len(each.xs) == width), None):
        found = [each for each in found if each.pitch > 0.88 * board.pitch]
    return sum(each.letters for each in found) > reading.tiles


def _is_better(new: Reading, best: Reading, is_by_fills: bool) -> bool:
    if not is_by_fills:
        return (_boards(new), new.screenshot.sure, new.tiles) > (_boards(best), False, best.tiles)
    if new.tiles > best.tiles:
        return new.is_game or new.lit > best.lit or not best.is_game
    if new.screenshot.boards == best.screenshot.boards or best.screenshot.sure:
        return False  # The fills tell better whether a row is hidden or drawn on.
    # The fills can take a typed row for an entered one, which leaves no game.
    is_start = best.screenshot.guesses[0] == new.screenshot.guesses[0] and new.lit >= best.lit
    is_whole = new.tiles == best.tiles or (is_start and not best.is_game)
    return is_whole and new.is_game and (new.screenshot.sure or not best.is_game)


def _boards(reading: Reading) -> int:
    return len(reading.screenshot.boards)
