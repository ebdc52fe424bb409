"""Looks down a board's columns, and notes for each line of pixels what it crosses."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bot.reading.screenshot.by_fills.columns import WIDTH, Columns
from bot.reading.screenshot.glyphs import DARKEST_TILE, LIGHTEST_TILE, Brightness

LEAST_CONTRAST = 10

_LEAST_COVER_CONTRAST = 7  # A dark dialog differs little from the dimmed page behind it.
_MARGINS = (0.17, 0.21, 0.79, 0.83)  # Across a column: inside its tile, and clear of any letter.

Shades = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Survey:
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


def survey(brightness: Brightness, columns: Columns) -> Survey | None:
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
    is_framed = np.median(np.abs(page.lift(sides[voters]))) > LEAST_CONTRAST
    # The sides give the page's shade more exactly than the gaps, which blur into their tiles.
    is_off_page = np.abs(gaps - np.median(sides[voters])) > _LEAST_COVER_CONTRAST
    return Survey(
        coverage=is_filled.mean(axis=2),
        is_parted=(dips > page.contrast / 4).sum(axis=1) >= WIDTH - 2,
        is_varied=np.ptp(across, axis=1) > LEAST_CONTRAST,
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
    lifts = lifts[lifts > LEAST_CONTRAST]
    return _Page(float(sign * shade), sign, float(np.percentile(lifts, 10))) if len(lifts) else None
