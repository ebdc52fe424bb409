"""From a picture's bytes to its boards, by whichever of two methods sees more of them."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from bot.reading.reasons import Unreadable
from bot.reading.results import Problem
from bot.reading.screenshot.attempts import attempts
from bot.reading.screenshot.by_fills.board import read_by_fills
from bot.reading.screenshot.by_letters.columns import Columns, find_columns
from bot.reading.screenshot.by_letters.game import read_game
from bot.reading.screenshot.guesses import ENGLISH, WordList, word_lists
from bot.reading.screenshot.image import decode
from bot.reading.screenshot.result import Screenshot
from words.language import Language

_EDGES = (40, 70, 24)  # Steps in brightness around a letter: usual, in a noisy picture, and faint.


def read_in(data: bytes, languages: tuple[Language, ...]) -> Screenshot | Problem:
    """As `read_screenshot`, expecting these languages."""
    return read_screenshot(data, word_lists(languages))


def read_screenshot(data: bytes, lists: Sequence[WordList] = (ENGLISH,)) -> Screenshot | Problem:
    """The entered rows of the boards in a picture file. Never raises.

    `lists` are the languages to consider, the likeliest first. It takes a fraction of a second of
    CPU, so a server calls it off its event loop.
    """
    image = decode(data)
    if isinstance(image, Problem):
        return image
    doubtful = None
    for attempt in attempts(image):
        grey = attempt.convert("L")
        filled = read_by_fills(attempt, np.asarray(grey), lists)
        reading = _with_letters(attempt, grey, filled, lists)
        if reading is None or (doubtful and len(reading.boards) < len(doubtful.boards)):
            continue
        # Letters are found even where tilt or blur spoils them, so a later look may be better.
        if filled or (reading.sure and (not doubtful or _tiles(reading) >= _tiles(doubtful))):
            return reading
        doubtful = doubtful or reading
    return doubtful or Problem(Unreadable.NO_BOARD)


def _with_letters(
    image: Image.Image, grey: Image.Image, filled: Screenshot | None, lists: Sequence[WordList]
) -> Screenshot | None:
    """What the fills showed, unless the letters show more."""
    best = filled
    for edge in _EDGES:
        found = find_columns(grey, edge)
        if best and best.sure and not _may_show_more(found, best):
            break
        lettered = read_game(image, grey, found, lists)
        if lettered and lettered == best:
            break
        if lettered and _is_better(lettered, best, filled):
            best = lettered
        if best and best.sure:
            break
    return best


def _may_show_more(found: list[Columns], reading: Screenshot) -> bool:
    """Whether there are more letters of the board's size than were read. Keys are smaller."""
    width = len(reading.rows[0].hint)
    if board := next((each for each in found if len(each.xs) == width), None):
        found = [each for each in found if each.pitch > 0.88 * board.pitch]
    return sum(each.letters for each in found) > _tiles(reading)


def _is_better(new: Screenshot, best: Screenshot | None, filled: Screenshot | None) -> bool:
    if best is None:
        return True
    if best is filled and best.sure:
        return _tiles(new) > _tiles(best) and (new.sure or _lit(new) > _lit(best))
    if best is filled:
        # Of the same rows, the fills tell better whether any is hidden or drawn on.
        return _tiles(new) > _tiles(best) or (
            new.sure and _tiles(new) == _tiles(best) and new.rows != best.rows
        )
    return (len(new.boards), new.sure, _tiles(new)) > (len(best.boards), False, _tiles(best))


def _tiles(reading: Screenshot) -> int:
    return sum(len(row.hint) for board in reading.boards for row in board)


def _lit(reading: Screenshot) -> int:
    return sum(row.lit.total() for board in reading.boards for row in board)
