"""Finds the rows that were entered, within a board's columns."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from bot.reading.screenshot.by_fills.columns import WIDTH, Columns
from bot.reading.screenshot.by_fills.survey import LEAST_CONTRAST, Survey, survey
from bot.reading.screenshot.glyphs import Box, Brightness

USUAL_ROWS = 6


@dataclass(frozen=True, slots=True)
class Grid:
    rows: tuple[tuple[Box, ...], ...]
    complete: bool
    """False if a row seems to be cut off, hidden or out of place."""


@dataclass(frozen=True, slots=True)
class _Band:
    """The lines from `top` up to `bottom`."""

    top: int
    bottom: int

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def lines(self, shift: int = 0) -> slice:
        return slice(max(self.top + shift, 0), max(self.bottom + shift, 0))


def find_rows(brightness: Brightness, columns: Columns) -> Grid | None:
    """The filled tiles, top to bottom. A row that is empty, or only typed, has none."""
    seen = survey(brightness, columns)
    if seen is None:
        return None
    bands = [band for band in _bands(seen) if band.height > 0.25 * columns.pitch]
    whole = [band for band in bands if 0.6 < band.height / columns.pitch < 1.3]
    voted = [band for band in whole if any(band.top <= y < band.bottom for y in columns.lines)]
    if not voted or 2 * sum(_goes_on(band, seen) for band in voted) > len(voted):
        return None
    # A row that is scribbled on wins no vote, but it stands next to those that do.
    reach = 0.35 * columns.pitch
    nearby = [
        band
        for band in bands
        if band.bottom > voted[0].top - reach and band.top < voted[-1].bottom + reach
        if band in voted or not _goes_on(band, seen)
    ]
    rows = [band for band in nearby if band in whole]
    is_unbroken = all(lower.top - upper.bottom < reach for upper, lower in pairwise(rows))
    may_have_more = len(rows) < USUAL_ROWS and (
        _has_remnant(rows, columns, seen) or _is_hemmed_in(rows, columns, seen)
    )
    complete = is_unbroken and rows == nearby and not may_have_more
    return Grid(tuple(_boxes(band, columns) for band in rows), complete)


def _bands(seen: Survey) -> list[_Band]:
    """The stretches of lines that cross filled tiles with gaps between them."""
    turns = np.flatnonzero(np.diff(seen.is_filled, prepend=False, append=False)).tolist()
    bands = map(_Band, turns[0::2], turns[1::2])
    # A toast can hide the gaps of all but a row's last few lines.
    return [band for band in bands if seen.is_parted[band.lines()].mean() > 0.15]


def _goes_on(band: _Band, seen: Survey) -> bool:
    """Whether a key or tile stands level with the band, as on a keyboard or a wider board."""
    reach = band.height // 6 + 1
    ends = [seen.flanks[max(y - reach, 0) : y + reach].min(axis=0) for y in (band.top, band.bottom)]
    inside = np.median(seen.flanks[band.lines()], axis=0)
    return bool((inside - np.maximum(*ends) > LEAST_CONTRAST).any())


def _has_remnant(rows: list[_Band], columns: Columns, seen: Survey) -> bool:
    """Whether something like a tile stands where one more row could be."""
    coverage, pitch = seen.coverage * seen.is_varied[:, None], round(columns.pitch)
    places = (coverage[rows[0].lines(-pitch)], coverage[rows[-1].lines(pitch)])
    return any(len(place) > pitch / 2 and place.mean(axis=0).max() > 0.4 for place in places)


def _is_hemmed_in(rows: list[_Band], columns: Columns, seen: Survey) -> bool:
    """Whether a sliver of tiles, or a dialog, lies just where one more row would begin."""
    is_taken = seen.is_covered | (seen.is_filled & seen.is_parted)
    # Past the gap, and deeper than an empty tile's outline is thick.
    near, far = round(0.14 * columns.pitch), round(0.26 * columns.pitch)
    top, bottom = rows[0].top, rows[-1].bottom
    strips = (_Band(top - far, top - near), _Band(bottom + near, bottom + far))
    return any(is_taken[strip.lines()].sum() > strip.height / 2 for strip in strips)


def _boxes(band: _Band, columns: Columns) -> tuple[Box, ...]:
    return tuple(
        (columns.at(tile, 0.06), band.top, columns.at(tile, 0.94), band.bottom)
        for tile in range(WIDTH)
    )
