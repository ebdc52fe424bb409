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
from bot.reading.screenshot.by_letters.typed import drop_typed
from bot.reading.screenshot.colours import read_colours, usual_shades
from bot.reading.screenshot.glyphs import Pixels
from bot.reading.screenshot.guesses import Guesses, WordList, read_guesses
from bot.reading.screenshot.letters import NOT_A_LETTER, shapes_of
from bot.reading.screenshot.result import MOST_BOARDS, Board, Screenshot
from solver import Row, score

_MOST_LETTERS = 1200  # Over twice a full Octordle. More would take seconds to read.
_SMALLEST_SURE_LETTER = 7
_LEAST_ODDS = -4  # For a row: about those of clear letters that spell no word.
_ODD_SHADE = 20  # Further than this from its colour's usual shade, a tile may be under a badge.


def read_game(
    image: Image.Image, grey: Image.Image, found: list[Columns], lists: Sequence[WordList]
) -> Screenshot | None:
    if sum(columns.letters for columns in found) > _MOST_LETTERS:
        return None
    panels = read_panels(image, grey, found)
    panels, knows_entered = drop_typed(_likeliest_boards(panels))
    if not panels:
        return None
    tiers = tiers_of(panels)
    whole, is_framed = whole_tiers(tiers)
    panels = [panel for tier in whole for panel in tier][:MOST_BOARDS]
    if not all(panel.begins_like(panels[0]) for panel in panels):
        panels, is_framed = panels[:1], False
    hints, doubts, has_clear_colours = _hints(panels)
    guesses = read_guesses(_pooled(panels), hints, lists)
    if guesses is None:
        return None
    boards, sure = [], knows_entered and is_framed and has_clear_colours and guesses.sure
    for panel, own_hints, own_doubts in zip(panels, hints, doubts, strict=True):
        board = guesses.board(own_hints)
        if len(panels) > 1 and board[-1].solved and own_doubts.mean() < 0.25:
            board = _mended(board, own_doubts)
        else:
            sure &= not own_doubts.any()
        sure &= board[-1].solved or len(board) == len(guesses.words)
        sure &= guesses.has_answer(board) and _spells(panel, guesses, own_doubts)
        sure &= panel.columns.letter_height >= _SMALLEST_SURE_LETTER
        boards.append(board)
    partial = 1 < len(boards) < MOST_BOARDS and (whole != tiers or has_room_for_more(whole))
    sure &= len(boards) > 1 or whole == tiers
    sure &= not any(has_letters_beside(image, tier) for tier in whole)
    if not sure and not _is_plausible(boards, guesses):
        return None
    return Screenshot(tuple(boards), bool(sure), bool(partial), guesses.language)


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


def _hints(panels: list[Panel]) -> tuple[list[list[str]], list[NDArray[np.bool_]], bool]:
    """Each board's hints, its tiles of doubtful colour, and whether all the others are plain."""
    tiles = [tile for panel in panels for row in panel.rows for tile in row]
    fills = [tile.fill for tile in tiles]
    usual = usual_shades(fills)
    doubts = (np.abs(usual - fills).mean(axis=1) > _ODD_SHADE) | [tile.marked for tile in tiles]
    doubts |= np.concatenate([each.chances[:, :, NOT_A_LETTER].ravel() for each in panels]) > 0.9
    plain = list(usual[~doubts])
    length = len(panels[0].columns.xs)
    colours = np.array(list(read_colours(fills).tiles)).reshape(-1, length)
    starts = np.cumsum([len(panel.rows) for panel in panels])[:-1]
    hints = [["".join(row) for row in board] for board in np.split(colours, starts)]
    return hints, np.split(doubts.reshape(-1, length), starts), read_colours(plain).sure


def _pooled(panels: list[Panel]) -> Pixels:
    """Each guess's letters, averaged over the boards that show it."""
    return np.array(
        [
            np.mean([each.chances[turn] for each in panels if turn < len(each.rows)], axis=0)
            for turn in range(max(len(panel.rows) for panel in panels))
        ]
    )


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
