"""Looks down a board's columns, line by line of pixels, for the rows that were entered."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bot.reading.screenshot.by_fills.columns import WIDTH, TileColumns
from bot.reading.screenshot.glyphs import DARKEST_TILE, LIGHTEST_TILE, Box, Brightness

USUAL_ROWS = 6
_LEAST_CONTRAST = 10

_LEAST_COVER_CONTRAST = 7  # A dark dialog differs little from the dimmed page behind it.
_MARGINS = (0.17, 0.21, 0.79, 0.83)  # Across a column: inside its tile, and clear of any letter.

Shades = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class _Survey:
    """Every array is indexed by y first."""

    coverage: Shades
    """For each column, the share of its side margins that are filled like a tile."""
    is_parted: NDArray[np.bool_]
    """The page shows in most gaps between the columns."""
    is_varied: NDArray[np.bool_]
    """Not the same all the way across, as a toolbar or a wallpaper is."""
    is_covered: NDArray[np.bool_]
    """Something lies across the columns, such as a dialog."""
    flanks: Shades
    """How far the place of a sixth tile stands out from the page, on each side that has one."""

    @property
    def is_filled(self) -> NDArray[np.bool_]:
        return np.asarray(self.coverage.mean(axis=1) > 0.35)


def _survey(brightness: Brightness, columns: TileColumns) -> _Survey | None:
    """None if nothing in the columns stands out from the page."""

    def sampled(places: list[list[float]]) -> Shades:
        xs = np.clip(np.array(places, dtype=int), 0, brightness.shape[1] - 1)
        return brightness[:, xs].astype(np.float64)

    margins = sampled([[columns.at(tile, across) for across in _MARGINS] for tile in range(WIDTH)])
    gaps = sampled([[columns.at(gap, 0) + dx for dx in (-1, 0, 1)] for gap in range(1, WIDTH)])
    middles = sampled([[columns.at(tile, 0.5)] for tile in range(WIDTH)])
    beside = (columns.at(-1, _MARGINS[-1]), columns.at(WIDTH, _MARGINS[0]))
    flanks = sampled([[x for x in beside if 0 <= x < brightness.shape[1]]])[:, 0]
    sides = sampled([[0, brightness.shape[1] - 1]])

    fills, voters = np.median(margins, axis=2), list(columns.lines)
    page = _page(fills[voters], gaps[voters])
    if page is None:
        return None
    is_filled = (margins > DARKEST_TILE) & (margins < LIGHTEST_TILE)
    is_filled &= page.lift(margins) > page.contrast / 2
    dips = np.minimum(page.lift(fills[:, 1:]), page.lift(fills[:, :-1])) - page.lift(gaps).min(2)
    across = np.column_stack([each.reshape(len(each), -1) for each in (margins, gaps, middles)])
    # A board pasted on a wallpaper has something else above and below it too, but nothing hidden.
    is_framed = np.median(np.abs(page.lift(sides[voters]))) > _LEAST_CONTRAST
    # The sides give the page's shade more exactly than the gaps, which blur into their tiles.
    is_off_page = np.abs(gaps - np.median(sides[voters])) > _LEAST_COVER_CONTRAST
    return _Survey(
        coverage=is_filled.mean(axis=2),
        is_parted=(dips > page.contrast / 4).sum(axis=1) >= WIDTH - 2,
        is_varied=np.ptp(across, axis=1) > _LEAST_CONTRAST,
        is_covered=is_off_page.all(axis=(1, 2)) & ~is_framed,
        flanks=page.lift(flanks),
    )


@dataclass(frozen=True, slots=True)
class _Page:
    shade: float
    sign: int
    """1 if the tiles are lighter than the page, and -1 if they are darker."""
    contrast: float
    """How far the faintest tiles stand out."""

    def lift(self, shades: Shades) -> Shades:
        return self.sign * (shades - self.shade)


def _page(fills: Shades, gaps: Shades) -> _Page | None:
    """The page's colour, from the lines that voted. Some of those may cross empty tiles."""
    rise = gaps.mean(axis=(1, 2)) - fills.mean(axis=1)
    sign = -1 if np.percentile(rise, [5, 95]).sum() > 0 else 1
    # A narrow gap is blurred towards its tiles, so its most extreme shade is the truest.
    shade = np.percentile((sign * gaps).min(axis=2), 10)
    lifts = (sign * fills).min(axis=1) - shade
    lifts = lifts[lifts > _LEAST_CONTRAST]
    return _Page(float(sign * shade), sign, float(np.percentile(lifts, 10))) if len(lifts) else None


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


def find_rows(brightness: Brightness, columns: TileColumns) -> Grid | None:
    """The filled tiles, top to bottom. A row that is empty, or only typed, has none."""
    seen = _survey(brightness, columns)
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


def _bands(seen: _Survey) -> list[_Band]:
    """The stretches of lines that cross filled tiles with gaps between them."""
    turns = np.flatnonzero(np.diff(seen.is_filled, prepend=False, append=False)).tolist()
    bands = map(_Band, turns[0::2], turns[1::2])
    # A toast can hide the gaps of all but a row's last few lines.
    return [band for band in bands if seen.is_parted[band.lines()].mean() > 0.15]


def _goes_on(band: _Band, seen: _Survey) -> bool:
    """Whether a key or tile stands level with the band, as on a keyboard or a wider board."""
    reach = band.height // 6 + 1
    ends = [seen.flanks[max(y - reach, 0) : y + reach].min(axis=0) for y in (band.top, band.bottom)]
    inside = np.median(seen.flanks[band.lines()], axis=0)
    return bool((inside - np.maximum(*ends) > _LEAST_CONTRAST).any())


def _has_remnant(rows: list[_Band], columns: TileColumns, seen: _Survey) -> bool:
    """Whether something like a tile stands where one more row could be."""
    coverage, pitch = seen.coverage * seen.is_varied[:, None], round(columns.pitch)
    places = (coverage[rows[0].lines(-pitch)], coverage[rows[-1].lines(pitch)])
    return any(len(place) > pitch / 2 and place.mean(axis=0).max() > 0.4 for place in places)


def _is_hemmed_in(rows: list[_Band], columns: TileColumns, seen: _Survey) -> bool:
    """Whether a sliver of tiles, or a dialog, lies just where one more row would begin."""
    is_taken = seen.is_covered | (seen.is_filled & seen.is_parted)
    # Past the gap, and deeper than an empty tile's outline is thick.
    near, far = round(0.14 * columns.pitch), round(0.26 * columns.pitch)
    top, bottom = rows[0].top, rows[-1].bottom
    strips = (_Band(top - far, top - near), _Band(bottom + near, bottom + far))
    return any(is_taken[strip.lines()].sum() > strip.height / 2 for strip in strips)


def _boxes(band: _Band, columns: TileColumns) -> tuple[Box, ...]:
    return tuple(
        (columns.at(tile, 0.06), band.top, columns.at(tile, 0.94), band.bottom)
        for tile in range(WIDTH)
    )
