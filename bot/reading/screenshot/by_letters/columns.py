"""Stacks runs of letters to find each board's columns."""

from dataclasses import dataclass, replace
from math import ceil, sqrt
from statistics import fmean, linear_regression, median

import numpy as np
from PIL import Image

from bot.reading.screenshot.by_letters.marks import Measures, Run, find_runs
from bot.reading.screenshot.result import MOST_BOARDS
from words import LENGTHS, NYT_LENGTH

_WORKING_PIXELS = 2_200_000
_MOST_RUNS = 300
_MOST_COLUMNS = 16
_STRIP_LINES = 14
_LEAST_LIKENESS = 0.7


@dataclass(frozen=True, slots=True)
class Columns:
    """Those of a board and of any below it. They may be a keyboard's or a heading's instead."""

    xs: tuple[float, ...]
    """The middles of their letters."""
    lines: tuple[float, ...]
    """The y of each run of letters that was found in them."""
    letter_height: float

    @property
    def pitch(self) -> float:
        return (self.xs[-1] - self.xs[0]) / (len(self.xs) - 1)

    @property
    def letters(self) -> int:
        return len(self.xs) * len(self.lines)

    @property
    def middles(self) -> list[float]:
        """Evenly spaced, since a letter may sit a little to one side of its tile."""
        step, first = linear_regression(range(len(self.xs)), self.xs)
        return [first + step * place for place in range(len(self.xs))]

    def includes(self, other: "Columns") -> bool:
        return (
            all(min(abs(x - own) for own in self.xs) < 0.2 * self.pitch for x in other.xs)
            and abs(self.letter_height - other.letter_height) < 0.25 * self.letter_height + 1
        )


def find_columns(grey: Image.Image, edge: int) -> list[Columns]:
    """Those with the most letters first, by and large."""
    scale = ceil(sqrt(grey.width * grey.height / _WORKING_PIXELS))
    runs = find_runs(np.asarray(grey.reduce(scale)), edge)
    runs = sorted(runs, key=lambda run: -len(run.xs))[:_MOST_RUNS]
    found = []
    while runs:
        stack, runs = _stack(runs)
        found += _columns(stack, scale)
    distinct: list[Columns] = []
    for columns in sorted(found, key=_promise, reverse=True):
        for at, known in enumerate(distinct):
            if len(known.xs) <= NYT_LENGTH and known.includes(columns):
                distinct[at] = replace(known, lines=known.lines + columns.lines)
                break
        else:
            distinct.append(columns)
    return sorted(distinct, key=_promise, reverse=True)[:_MOST_COLUMNS]


def copies_of(columns: Columns, y: float, grey: Image.Image, found: list[Columns]) -> list[Columns]:
    """The other places along the line at `y` where the letters of these columns stand again.

    Boards share their guesses, so this finds one at any distance, and with a tile or two covered.
    """
    reach, scale = 0.6 * columns.letter_height, max(columns.letter_height / _STRIP_LINES, 1)
    box = (0, max(y - reach, 0), grey.width, min(y + reach, grey.height))
    width = round(grey.width / scale)
    strip = np.asarray(grey.resize((width, _STRIP_LINES), Image.Resampling.BOX, box), np.float64)
    # Outlines, since a letter may be white on one board and black on the next.
    outlines = np.minimum(np.hypot(*np.gradient(strip)), 30)
    from_letter = np.abs(np.arange(width)[:, None] * scale - columns.xs).min(axis=1)
    mask = from_letter < min(0.3 * columns.pitch, reach)
    own = outlines * mask

    def slid(moving: Measures, fixed: Measures) -> Measures:
        """Their product at each shift. The second half of the shifts are to the left."""
        spectra = np.fft.rfft(fixed, 2 * width) * np.fft.rfft(moving, 2 * width).conj()
        return np.fft.irfft(spectra.sum(axis=0))

    there = slid(mask[None] * 1.0, np.square(outlines).sum(axis=0)[None])
    likeness = 2 * slid(own, outlines) / (np.square(own).sum() + there + 1)
    shifts = np.fft.fftfreq(2 * width, 1 / (2 * width)) * grey.width / width
    likeness[(columns.xs[0] + shifts < 0) | (columns.xs[-1] + shifts >= grey.width)] = 0
    copies: list[Columns] = []
    shift = 0.0
    while len(copies) < MOST_BOARDS:
        likeness[np.abs(shifts - shift) < (len(columns.xs) - 0.1) * columns.pitch] = 0
        if likeness.max() < _LEAST_LIKENESS:
            break
        shift = float(shifts[likeness.argmax()])
        copy = replace(columns, xs=tuple(x + shift for x in columns.xs))
        lines = [line for each in found if copy.includes(each) for line in each.lines]
        copies.append(replace(copy, lines=(*copy.lines, *lines)))
    return copies


def _promise(columns: Columns) -> int:
    """Stray marks beside a board of the usual width must not make a wider one of it."""
    return columns.letters * (2 if len(columns.xs) % NYT_LENGTH == 0 else 1)


def _stack(runs: list[Run]) -> tuple[list[Run], list[Run]]:
    """The first run with all that are in line with it, directly or through others; and the rest."""
    stack, rest = runs[:1], runs[1:]
    for member in stack:
        apart: list[Run] = []
        for run in rest:
            (stack if _is_in_line(member, run) else apart).append(run)
        rest = apart
    return stack, rest


def _is_in_line(one: Run, other: Run) -> bool:
    # Far enough to pass over one row whose letters were missed.
    if abs(one.y - other.y) > 2.3 * one.pitch or abs(one.pitch - other.pitch) > 0.14 * one.pitch:
        return False
    if abs(one.height - other.height) > 0.2 * one.height + 1:
        return False
    slack = 0.17 * one.pitch
    within = [x for x in other.xs if one.xs[0] - 3 * slack < x < one.xs[-1] + 3 * slack]
    return len(within) > 1 and all(min(abs(x - own) for own in one.xs) < slack for x in within)


def _columns(stack: list[Run], scale: int) -> list[Columns]:
    pitch, height = median(run.pitch for run in stack), median(run.height for run in stack)
    found = []
    for xs in _side_by_side(_clusters([x for run in stack for x in run.xs], 0.3 * pitch)):
        inside = [run.y for run in stack if run.xs[0] < xs[-1] and run.xs[-1] > xs[0] + pitch / 2]
        lines = tuple(scale * y for y in _clusters(inside, 0.6 * height))
        found.append(Columns(tuple(scale * x for x in xs), lines, scale * height))
    return found


def _side_by_side(xs: list[float]) -> list[list[float]]:
    """Each board's columns. Ten with little gap stay together: only their letters can tell."""
    count, steps = len(xs), np.diff(xs)
    for length in sorted(LENGTHS, key=lambda length: length != NYT_LENGTH):
        if count > length and count % length == 0:
            is_parted = steps[length - 1 :: length].min() > 1.2 * fmean(steps[: length - 1])
            if is_parted or (length == NYT_LENGTH and count not in LENGTHS):
                return [xs[at : at + length] for at in range(0, count, length)]
    # A covered column leaves one board short. Any whole one will lead to it.
    parts = np.split(xs, np.flatnonzero(steps > 1.2 * np.median(steps)) + 1) if count > 1 else []
    whole = [part.tolist() for part in parts if len(part) == NYT_LENGTH]
    return [xs] if count in LENGTHS else whole


def _clusters(values: list[float], apart: float) -> list[float]:
    """The middle of each group of values that lie close together."""
    ordered = np.sort(values)
    groups = np.split(ordered, np.flatnonzero(np.diff(ordered) > apart) + 1)
    return [float(group[len(group) // 2]) for group in groups if len(group)]
