"""Makes one game of the boards in a picture, which share their guesses and so check each other."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.reading.screenshot.by_letters.columns import Columns
from bot.reading.screenshot.by_letters.panel import (
    Panel,
    has_letters_beside,
    prominence,
    read_panels,
)
from bot.reading.screenshot.by_letters.tiers import has_room_for_more, tiers_of, whole_tiers
from bot.reading.screenshot.colours import Colours, is_grey, is_same_fill
from bot.reading.screenshot.glyphs import Pixels
from bot.reading.screenshot.guesses import Guesses, read_guesses
from bot.reading.screenshot.letters import NOT_A_LETTER, likeness, shapes_of
from bot.reading.screenshot.result import MOST_BOARDS, Board, Reading
from solver import Row, score
from words.language import Language

_MOST_LETTERS = 1200  # Over twice a full Octordle. More would take seconds to read.
_SMALLEST_SURE_LETTER = 7
_LEAST_ODDS = -4  # For a row: about those of clear letters that spell no word.


def read_by_letters(
    image: Image.Image, grey: Image.Image, found: list[Columns], expected: Sequence[Language]
) -> Reading | None:
    if sum(columns.letters for columns in found) > _MOST_LETTERS:
        return None
    panels = read_panels(image, grey, found)
    panels, knows_entered = _drop_typed(_likeliest_boards(panels))
    if not panels:
        return None
    tiers = tiers_of(panels)
    whole, is_framed = whole_tiers(tiers)
    panels = [panel for tier in whole for panel in tier][:MOST_BOARDS]
    if not all(panel.begins_like(panels[0]) for panel in panels):
        panels, is_framed = panels[:1], False
    colours = Colours.of([tile for panel in panels for row in panel.rows for tile in row])
    guesses = read_guesses(_pooled(panels), colours, [len(each.rows) for each in panels], expected)
    if guesses is None:
        return None
    boards, sure = [], knows_entered and is_framed
    for panel, board, own_doubts in zip(
        panels, guesses.boards, _doubts(panels, colours), strict=True
    ):
        if len(panels) > 1 and board[-1].solved and own_doubts.mean() < 0.25:
            board = _mended(board, own_doubts)
        else:
            sure &= not own_doubts.any()
        sure &= board[-1].solved or len(board) == len(guesses.words)
        sure &= _spells(panel, guesses, own_doubts)
        sure &= panel.columns.letter_height >= _SMALLEST_SURE_LETTER
        boards.append(board)
    partial = 1 < len(boards) < MOST_BOARDS and (whole != tiers or has_room_for_more(whole))
    sure &= len(boards) > 1 or whole == tiers
    sure &= not any(has_letters_beside(image, tier) for tier in whole)
    reading = guesses.reading(boards, bool(sure), bool(partial))
    return reading if reading.screenshot.sure or _is_plausible(boards, guesses) else None


def _is_plausible(boards: list[Board], guesses: Guesses) -> bool:
    """Worth asking about, unlike keys or icons that happen to be evenly spaced."""
    is_lit = any(row.lit for board in boards for row in board)
    return is_lit and guesses.odds > _LEAST_ODDS * len(guesses.words)


def _likeliest_boards(panels: list[Panel]) -> list[Panel]:
    """The panels of one size that have the most colour, as against a heading or some icons."""

    def is_alike(one: Panel, other: Panel) -> bool:
        return (
            len(one.columns.xs) == len(other.columns.xs)
            and abs(one.columns.pitch / other.columns.pitch - 1) < 0.07
            and abs(one.columns.letter_height / other.columns.letter_height - 1) < 0.3
            and abs(one.frame.pitch / other.frame.pitch - 1) < 0.3
        )

    groups = [[each for each in panels if is_alike(one, each)] for one in panels]
    return max(groups, key=prominence, default=[])


def _doubts(panels: list[Panel], colours: Colours) -> list[NDArray[np.bool_]]:
    """Each board's tiles whose colour may not be their own."""
    chances = np.concatenate([each.chances for each in panels])
    covered = np.array([[tile.covered for tile in row] for each in panels for row in each.rows])
    marked = np.array([[tile.marked for tile in row] for each in panels for row in each.rows])
    doubts = covered | colours.odd.reshape(covered.shape) | (chances[:, :, NOT_A_LETTER] > 0.9)
    # A tile's own outline can mark it, but then its letter is plain and few others are marked.
    doubts |= marked & ((marked.sum() > 2) | (chances.max(axis=2) < 0.97))
    return np.split(doubts, np.cumsum([len(panel.rows) for panel in panels])[:-1])


def _pooled(panels: list[Panel]) -> Pixels:
    """Each guess's letters, averaged over the boards. A covered tile counts for little."""
    sums = np.zeros_like(max((panel.chances for panel in panels), key=len))
    for panel in panels:
        is_clean = [[not tile.marked for tile in row] for row in panel.rows]
        weights = is_clean * (1 - panel.chances[:, :, NOT_A_LETTER]) + 0.01
        sums[: len(panel.rows)] += weights[:, :, None] * panel.chances
    return np.asarray(sums / sums.sum(axis=2, keepdims=True))


def _mended(board: Board, doubts: NDArray[np.bool_]) -> Board:
    """A solved board, with the colours that its answer gives to the doubtful tiles."""
    return tuple(
        Row(row.guess, "".join(np.where(own, [*score(row.guess, board[-1].guess)], [*row.hint])))
        for row, own in zip(board, doubts, strict=True)
    )


def _spells(panel: Panel, guesses: Guesses, doubts: NDArray[np.bool_]) -> bool:
    """Whether none of the board's clean tiles plainly shows another letter than the guess has."""
    shapes = np.array([shapes_of(word) for word in guesses.words[: len(panel.rows)]])
    others = panel.chances[:, :, :NOT_A_LETTER].copy()
    np.put_along_axis(others, shapes[:, :, None], 0, axis=2)
    return not ((others.max(axis=2) > 0.99) & ~doubts).any()


def _drop_typed(panels: list[Panel]) -> tuple[list[Panel], bool]:
    """Without a last row that is only typed, and whether that is beyond doubt.

    Such a row is grey on every open board. So is an entered row that lit nothing, but that has the
    same fill as the earlier grey tiles.
    """
    open_panels = [panel for panel in panels if not panel.solved]
    lasts = [each for each in open_panels if each.ends_unlit]
    newest = [panel for panel in lasts if _is_newest(panel, panels)]
    if not newest:
        return panels, True
    fill = np.median([tile.fill for panel in newest for tile in panel.rows[-1]], axis=0)
    earlier = [
        tile.fill
        for panel in panels
        for row in (panel.rows[:-1] if panel in newest else panel.rows)
        for tile in row
        if is_grey(tile.fill)
    ]
    belows = [panel.below for panel in newest if panel.below is not None]
    is_like_empty = not belows or is_same_fill(fill, np.median(belows, axis=0))
    is_unfinished = all(panel.rows[-1][-1].glyph is None for panel in newest)
    if is_unfinished or (is_like_empty and any(map(_greys_a_lit_letter, newest))):
        is_typed, sure = True, True
    elif earlier:
        is_typed = not is_same_fill(fill, np.median(earlier, axis=0))
        sure = is_typed or not is_like_empty
    else:
        is_typed, sure = is_like_empty or len(newest) > 1, len(newest) == 1 and not is_like_empty
    if is_typed:
        panels = [each.without_last_row() if each in newest else each for each in panels]
    return [panel for panel in panels if panel.rows], sure


def _greys_a_lit_letter(panel: Panel) -> bool:
    shapes = panel.chances.argmax(axis=2)
    is_lit = np.array([[not is_grey(tile.fill) for tile in row] for row in panel.rows])
    return bool((set(shapes[-1]) & set(shapes[is_lit])) - {NOT_A_LETTER})


def _is_newest(panel: Panel, panels: list[Panel]) -> bool:
    """Whether no other board shows that the panel's last word was entered."""
    return not any(
        likeness(panel.chances[-1], letters) > 0.85
        and (row is not other.rows[-1] or not other.ends_unlit)
        for other in panels
        for row, letters in zip(other.rows, other.chances, strict=True)
    )
