"""Finds a board's five columns, whatever its colours and size.

A line drawn across a row of tiles, above or below its letters, meets five flat stretches of one
width at one spacing. Every such line votes for its columns. A keyboard's rows have too many keys
to vote, and empty tiles are too white or too black.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bot.reading.screenshot.glyphs import DARKEST_TILE, LIGHTEST_TILE, Brightness

WIDTH = 5
"""Tiles in a row."""

_EDGES = (7, 16)  # Steps in brightness: the first suits faint edges, the second a noisy JPEG.
_SIZES = (10, 20, 40, 80, 160, 320)
_MOST_LINES = 700
_BLOCK = 240
_MOST_BOARDS = 6


@dataclass(frozen=True, slots=True)
class TileColumns:
    first_gap: float
    """The x of the middle of the gap after the first tile."""
    pitch: float
    lines: tuple[int, ...]
    """The y of each line that voted for these columns."""

    def at(self, column: int, across: float) -> float:
        """The x at a fraction `across` a column. A column runs from mid-gap to mid-gap."""
        return self.first_gap + (column - 1 + across) * self.pitch


def find_columns(brightness: Brightness) -> list[TileColumns]:
    """The sets of columns that got votes, the best supported first."""
    step = -(-len(brightness) // _MOST_LINES)
    lines = brightness[::step].astype(np.int16)
    # A block of lines at a time, or a finely striped picture would take a great deal of memory.
    votes = np.concatenate(
        [
            _votes(lines[first : first + _BLOCK], edge) + np.array([first, 0, 0])
            for first in range(0, len(lines), _BLOCK)
            for edge in _EDGES
        ]
    )
    boards: list[TileColumns] = []
    while len(votes) > 1 and len(boards) < _MOST_BOARDS:
        backers = _largest_party(votes)
        _, first_gap, pitch = np.median(votes[backers], axis=0)
        voters = np.unique(votes[backers, 0]).astype(int) * step
        boards.append(TileColumns(float(first_gap), float(pitch), tuple(voters.tolist())))
        votes = votes[~backers]
    return boards


def _flat_runs(flat: NDArray[np.bool_]) -> NDArray[np.int64]:
    """A (line, start, end) for each stretch of `flat` pixels, in reading order."""
    padded = np.pad(flat, ((0, 0), (1, 1)))
    turns = np.flatnonzero(padded[:, 1:] != padded[:, :-1])
    starts, ends = turns[0::2], turns[1::2]
    long_enough = ends - starts >= _SIZES[0]
    line, start = np.divmod(starts[long_enough], flat.shape[1] + 1)
    # A pixel is flat when its two neighbours agree, so the stretch includes them.
    return np.column_stack([line, start, start + (ends - starts)[long_enough] + 2])


def _votes(lines: NDArray[np.int16], edge: int) -> NDArray[np.float64]:
    """A (line, first gap, pitch) for each five runs that look like a row of tiles."""
    runs = _flat_runs(np.abs(lines[:, 2:] - lines[:, :-2]) < edge)
    votes = [np.empty((0, 3))]
    for size in _SIZES:
        # Leaving out short runs leaves out the gaps between tiles of about this size.
        kept = runs[runs[:, 2] - runs[:, 1] >= size]
        if len(kept) < WIDTH:
            break
        # Each window is five runs with a neighbour on either side.
        padded = np.pad(kept, ((1, 1), (0, 0)), mode="edge")
        padded[[0, -1], 0] = -1
        windows = np.lib.stride_tricks.sliding_window_view(padded, WIDTH + 2, axis=0)
        votes.append(_rows_of_tiles(lines, windows[windows[:, 0, 1] == windows[:, 0, WIDTH]]))
    return np.concatenate(votes)


def _rows_of_tiles(lines: NDArray[np.int16], windows: NDArray[np.int64]) -> NDArray[np.float64]:
    line, start, end = windows[:, 0], windows[:, 1], windows[:, 2]
    gaps = (end[:, 1:WIDTH] + start[:, 2:-1]) / 2
    pitch = (gaps[:, -1:] - gaps[:, :1]) / (WIDTH - 2)
    slack = 1.5 + 0.03 * pitch
    widths = end - start
    width = np.median(widths[:, 2:WIDTH], axis=1, keepdims=True)
    shade = lines[line, (start + end) // 2]
    is_filled = (line == line[:, 1:2]) & (shade > DARKEST_TILE) & (shade < LIGHTEST_TILE)
    is_tile = is_filled & (np.abs(widths - width) <= slack)
    is_cropped = is_filled & ((start == 0) | (end == lines.shape[1])) & (widths > 0.6 * width)
    is_whole_row = (is_tile | (is_cropped & (widths < width)))[:, 1:-1].all(axis=1)
    is_even = (np.abs(np.diff(gaps) - pitch) <= slack).all(axis=1) & (width > 0.68 * pitch)[:, 0]
    spacing = np.column_stack([end[:, 1] - end[:, 0], start[:, -1] - start[:, -2]])
    goes_on = (is_tile[:, [0, -1]] & (np.abs(spacing - pitch) <= slack)).any(axis=1)
    votes = np.column_stack([line[:, 1], gaps[:, 0], pitch[:, 0]])
    return np.compress(is_whole_row & is_even & ~goes_on, votes, axis=0)


def _largest_party(votes: NDArray[np.float64]) -> NDArray[np.bool_]:
    """The largest group of votes that agree with each other."""
    leaders = votes[:: len(votes) // 50 + 1, None]
    slack = leaders[:, :, 2:] * np.array([0.15, 0.05])
    agree = (np.abs(votes[:, 1:] - leaders[:, :, 1:]) <= slack).all(axis=2)
    party: NDArray[np.bool_] = agree[agree.sum(axis=1).argmax()]
    return party
