"""Looks down a board's columns for its rows, and for signs of rows out of view."""

from dataclasses import dataclass
from statistics import median, median_low

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.reading.screenshot.by_letters.columns import Columns

_SAMPLES = 12  # Across the middle of each column.
_LEAST_EDGE = 3  # A step in brightness. Quordle's empty rows barely differ from its page.
_LEAST_INK = 32

Lines = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class Profile:
    edges: Lines
    """Each y at which an edge crosses the columns, such as the top of a row."""
    inked: Lines
    """Each y at which some column is not plain."""
    last_inked: Lines
    """Each y with ink or an edge in the last column, which a half-typed row leaves plain."""
    uneven: Lines
    """Each y at which the columns' fills differ, as a row's do and a title's don't."""
    letter_lines: list[float]
    """The y of each line of letters, or of what is as tall."""
    margin: NDArray[np.int16]
    """The brightness just left of the board, at each y."""


@dataclass(frozen=True, slots=True)
class Frame:
    """Where a board's rows are, and what lies around them. Lengths are in rows, but for `pitch`."""

    ys: list[float]
    pitch: float
    depth: float
    """How many rows the board has room for, counting the empty ones in view."""
    cut: bool
    """Part of an earlier row shows above the first."""
    cramped: bool
    """Something lies just above the first row, and may hide an earlier one."""
    at_top: bool
    """The picture begins just above the first row."""
    open_below: bool
    """The place of one more row is in view, and empty."""
    at_bottom: bool
    """The picture ends just below the last row."""


def profile_of(grey: Image.Image, columns: Columns) -> Profile:
    reach = 0.3 * columns.pitch
    boxes = [
        (max(x - reach, 0), 0, min(x + reach, grey.width), grey.height) for x in columns.middles
    ]
    strips = [grey.resize((_SAMPLES, grey.height), Image.Resampling.BOX, box) for box in boxes]
    # shades[column, sample, y], smoothed against dither.
    shades = np.array([np.asarray(strip).T for strip in strips], dtype=np.int16)
    shades[:, :, 1:-1] = (shades[:, :, :-2] + shades[:, :, 1:-1] + shades[:, :, 2:]) // 3
    means = shades.mean(axis=1, dtype=np.float32)
    steps = np.sort(np.abs(means[:, 2:] - means[:, :-2]), axis=0)[1]
    is_edge = (steps[1:-1] >= steps[2:]) & (steps[1:-1] >= steps[:-2]) & (steps[1:-1] > _LEAST_EDGE)
    ink = np.ptp(shades, axis=1)
    is_lettered = (ink > _LEAST_INK).mean(axis=0) > 0.5
    turns = np.flatnonzero(np.diff(is_lettered, prepend=False, append=False)).tolist()
    lines = [
        (top + bottom) / 2
        for top, bottom in zip(turns[0::2], turns[1::2], strict=True)
        if abs(bottom - top - 1 - columns.letter_height) < 0.25 * columns.letter_height + 2
    ]
    # Noise or a scribble can spoil a band whose letters were found one by one.
    for y in columns.lines:
        is_new = all(abs(y - line) > columns.letter_height for line in lines)
        if is_new and is_lettered[int(y)]:
            lines.append(y)
    is_inked = ink > 1.5 * _LEAST_INK
    inked = np.flatnonzero(is_inked.any(axis=0))
    slopes = np.abs(np.gradient(means[-1]))
    is_step = slopes > max(_LEAST_EDGE, slopes.max() / 12)  # JPEG ripples beside a strong outline.
    last_inked = np.flatnonzero(is_inked[-1] | is_step)
    fills = np.sort(shades, axis=1)[:, [1, -2]]
    uneven = np.flatnonzero(fills[:, 0].max(axis=0) - fills[:, 1].min(axis=0) > _LEAST_INK / 2)
    x = int(max(columns.xs[0] - 0.62 * columns.pitch, 0))
    margin = np.asarray(grey.crop((x, 0, x + 1, grey.height)), dtype=np.int16)[:, 0]
    return Profile(np.flatnonzero(is_edge) + 2, inked, last_inked, uneven, sorted(lines), margin)


def one_above_another(lines: list[float], columns: Columns) -> list[list[float]]:
    """Each board's lines."""
    steps = np.diff(lines).tolist()
    # A keyboard may have more lines than the board, so the board's own come first.
    own = np.diff(sorted(columns.lines)).tolist()
    near = (
        [step for step in each if columns.letter_height < step < 1.3 * columns.pitch]
        for each in (own, steps)
    )
    usual = median_low(next(filter(None, near), [0]))
    boards = [lines[:1]] if lines else []
    for y, step in zip(lines[1:], steps, strict=True):
        if step > 1.12 * usual + 1:
            boards.append([])
        boards[-1].append(y)
    return boards


def row_pitch(ys: list[float], columns: Columns, profile: Profile) -> float:
    """For few rows, from the edges of the first one's tiles, since the second may be taller."""
    if len(ys) > 2:
        return median(np.diff(ys).tolist())
    offsets, near, far = (
        profile.edges - ys[0],
        0.6 * columns.letter_height + 1.5,
        0.7 * columns.pitch,
    )
    up = -offsets[(offsets < -near) & (offsets > -far)][::-1]
    down = offsets[(offsets > near) & (offsets < far)]
    pitch = columns.pitch
    if len(down):
        # From this tile's top to the next one's, if that shows.
        next_top = down[1] if len(down) > 1 and down[1] < 1.5 * down[0] else 1.2 * down[0]
        pitch = float(next_top + (min(up[0], 1.2 * down[0]) if len(up) else down[0]))
    return ys[1] - ys[0] if len(ys) == 2 and ys[1] - ys[0] < 1.12 * pitch else pitch


def frame_of(ys: list[float], pitch: float, profile: Profile) -> Frame:
    def any_between(lines: Lines, y: float, near: float, far: float) -> bool:
        return bool(((lines > y + near * pitch) & (lines < y + far * pitch)).any())

    def is_uneven(y: float) -> bool:
        """For a stretch, as a typed tile's darker outline is not."""
        ends = [max(int(y - 0.03 * pitch), 0), int(y + 0.03 * pitch)]
        return bool(np.isin(ends, profile.uneven).all())

    first, last, edges, inked = ys[0], ys[-1], profile.edges, profile.last_inked
    depth = (_foot(profile, last, pitch) - first) / pitch + 0.5
    room = (len(profile.margin) - last) / pitch
    has_place = depth > len(ys) + 0.7 or not any_between(edges, last, 0.65, 1.4)
    is_taken = any_between(inked, last, 0.72, 1.27) or is_uneven(last + 0.65 * pitch)
    above = profile.margin[max(int(first - 0.8 * pitch), 0)]
    is_under_a_bar = bool(abs(above - profile.margin[int(first)]) > _LEAST_INK / 3)
    return Frame(
        ys,
        pitch,
        depth,
        cut=is_uneven(first - 0.66 * pitch),
        cramped=is_under_a_bar or any_between(edges, first, -1, -0.62),
        at_top=first < pitch,
        open_below=room > 1.1 and has_place and not is_taken,
        at_bottom=room < 0.65,
    )


def _foot(profile: Profile, y: float, pitch: float) -> float:
    """Where the empty rows end, under the row at `y`."""
    foot = y + pitch / 2
    # Ink ends them, but for what is typed in the next row.
    stop = profile.inked[profile.inked > y + 1.7 * pitch].min(initial=len(profile.margin))
    for edge in profile.edges[(profile.edges > foot) & (profile.edges < stop)].tolist():
        if edge - foot > 1.7 * pitch:  # Quordle's current row is taller than the others.
            break
        foot = edge
    return foot
