"""Finds runs of marks that are as tall as each other and evenly spaced, as a row's letters are."""

from dataclasses import dataclass
from itertools import pairwise
from statistics import median

import numpy as np
from numpy.typing import NDArray

from bot.reading.screenshot.glyphs import Brightness

_LEAST_HEIGHT = 5
_LEAST_RUN = 3
# Past these, the picture is a photograph or noise, and would take long to search.
_MOST_STROKES = 150_000
_MOST_PAIRS = 1_000_000

Numbers = NDArray[np.int64]
Measures = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Run:
    xs: tuple[float, ...]
    """The middle of each mark."""
    y: float
    height: float
    pitch: float


def find_runs(brightness: Brightness, edge: int) -> list[Run]:
    """`edge` is the least step in brightness that outlines a mark."""
    x, y, width, height = _marks(_edges(brightness, edge))
    following = _neighbours(x, y, width, height)
    runs = []
    for first in sorted(following.keys() - following.values()):
        chain = [first]
        while chain[-1] in following:
            chain.append(following[chain[-1]])
        for marks in _even_stretches(chain, x.tolist()) if len(chain) >= _LEAST_RUN else ():
            xs = x[marks]
            pitch = median(np.diff(xs).tolist())
            runs.append(Run(tuple(xs.tolist()), median(y[marks]), median(height[marks]), pitch))
    return runs


def _edges(brightness: Brightness, edge: int) -> NDArray[np.bool_]:
    """Where the pixels on either side differ. The border is left clear."""

    def differ(one: Brightness, other: Brightness) -> NDArray[np.bool_]:
        return np.maximum(one, other) - np.minimum(one, other) > edge

    edges = np.zeros(brightness.shape, dtype=np.bool_)
    edges[1:-1, 1:-1] = differ(brightness[1:-1, 2:], brightness[1:-1, :-2])
    edges[1:-1, 1:-1] |= differ(brightness[2:, 1:-1], brightness[:-2, 1:-1])
    return edges


def _marks(edges: NDArray[np.bool_]) -> Measures:
    """The x, y, width and height of each connected outline of a letter's proportions, by y."""
    flat, stride = edges.ravel(), edges.shape[1]
    turns = np.flatnonzero(flat[1:] != flat[:-1]) + 1
    starts, ends = turns[0::2], turns[1::2]
    if not 0 < len(starts) <= _MOST_STROKES:
        return np.empty((4, 0))
    below = np.searchsorted(ends, starts + stride), np.searchsorted(starts, ends + stride, "right")
    owners = _components(len(starts), *_pairs(*below))
    lines, lefts = np.divmod(starts, stride)
    rights = lefts + ends - starts
    left, right, bottom = lefts.copy(), rights.copy(), lines.copy()
    np.minimum.at(left, owners, lefts)
    np.maximum.at(right, owners, rights)
    np.maximum.at(bottom, owners, lines)
    # An outline is a pixel wider all round than its letter.
    width, height = right - left - 2, bottom - lines - 1
    is_mark = (owners == np.arange(len(owners))) & (height >= _LEAST_HEIGHT) & (width < 2 * height)
    marks = np.array([(left + right) / 2, (lines + bottom + 1) / 2, width, height])[:, is_mark]
    return np.asarray(marks[:, marks[1].argsort()])


def _pairs(firsts: Numbers, stops: Numbers) -> tuple[Numbers, Numbers]:
    """Each index, paired with every number from its first up to its stop."""
    counts = stops - firsts
    ones = np.repeat(np.arange(len(counts)), counts)
    return ones, np.arange(len(ones)) + np.repeat(stops - counts.cumsum(), counts)


def _components(count: int, ones: Numbers, others: Numbers) -> Numbers:
    """For each item, the first item that it is linked to by any path."""
    owners = np.arange(count)
    while len(ones):
        np.minimum.at(owners, np.maximum(ones, others), np.minimum(ones, others))
        while not np.array_equal(owners, higher := owners[owners]):
            owners = higher
        ones, others = owners[ones], owners[others]
        ones, others = ones[ones != others], others[ones != others]
    return owners


def _neighbours(x: Measures, y: Measures, width: Measures, height: Measures) -> dict[int, int]:
    """The next mark to the right of each, where the two stand apart like letters on tiles."""
    level = np.searchsorted(y, y - 0.3 * height), np.searchsorted(y, y + 0.3 * height)
    if (level[1] - level[0]).sum() > _MOST_PAIRS:
        return {}
    left, right = _pairs(*level)
    apart, unlike = x[right] - x[left], np.abs(height[right] - height[left])
    least = np.minimum(height[left], height[right])
    # Nearer than this is a piece of the same letter, such as the stem of Ы.
    could = (apart > 0.75 * least) & (apart < 7 * least) & (unlike <= 0.42 * least + 1)
    order = np.flatnonzero(could)[(apart + 2 * unlike)[could].argsort()]
    # Each must be the other's best, or the hole in an O could take its letter's place.
    best = np.intersect1d(
        *(order[np.unique(side[order], return_index=True)[1]] for side in (left, right))
    )
    # Text is set closer than this, and the outlines of tiles are wider.
    is_spaced = (apart > 1.3 * least) & (width[left] + width[right] < 1.5 * apart)
    best = best[is_spaced[best]]
    return dict(zip(left[best].tolist(), right[best].tolist(), strict=True))


def _even_stretches(chain: list[int], x: list[float]) -> list[list[int]]:
    """The chain cut where its step is unusual, as where a letter was missed."""
    steps = [x[after] - x[before] for before, after in pairwise(chain)]
    usual = sorted(steps)[(len(steps) - 1) // 2]
    stretches = [[chain[0]]]
    for mark, step in zip(chain[1:], steps, strict=True):
        if not 0.78 < step / usual < 1.28:
            stretches.append([])
        stretches[-1].append(mark)
    return [stretch for stretch in stretches if len(stretch) >= _LEAST_RUN]
