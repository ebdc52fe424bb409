"""Reads the tiles in a set of columns, and leaves out what is no board."""

from dataclasses import dataclass, replace
from operator import ge

import numpy as np
from PIL import Image

from bot.reading.screenshot.by_letters.columns import Columns, copies_of
from bot.reading.screenshot.by_letters.rows import (
    Frame,
    Profile,
    frame_of,
    one_above_another,
    profile_of,
    row_pitch,
)
from bot.reading.screenshot.colours import is_grey, is_one_colour, is_same_fill
from bot.reading.screenshot.glyphs import BRIGHTNESS, Pixels, Tile, tile_at
from bot.reading.screenshot.letters import (
    NOT_A_LETTER,
    are_letters,
    letter_chances,
    likeness,
    shapes_of,
)
from words import NYT_LENGTH

_KEYBOARD_ROWS = (
    *("qwertyuiop", "qwertzuiop", "azertyuiop", "asdfghjklñ", "qsdfghjklm", "zxcvbnm", "wxcvbn"),
    *("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
)
_KEYS = [dict(enumerate(shapes_of(keys))) for keys in _KEYBOARD_ROWS]
_MOST_LINES = 60
_SAME_WORD = 0.5


@dataclass(frozen=True, slots=True, eq=False)
class Panel:
    """One board as far as it shows, with any row that is typed but not entered."""

    columns: Columns
    frame: Frame
    rows: list[list[Tile]]
    chances: Pixels
    """Indexed by row, place and shape."""
    below: Pixels | None
    """The colour in the place of one more row."""

    @property
    def coloured(self) -> int:
        return sum(not is_grey(tile.fill) for row in self.rows for tile in row)

    @property
    def ends_unlit(self) -> bool:
        """Whether the last row is all grey, or has the colour of the empty row below."""
        last = self.rows[-1]
        is_like_empty = self.below is not None and is_same_fill(last[0].fill, self.below)
        return is_one_colour(last) and (is_like_empty or all(is_grey(t.fill) for t in last))

    @property
    def solved(self) -> bool:
        """By the look of it: which colour is which is settled later."""
        return is_one_colour(self.rows[-1]) and not self.ends_unlit

    def begins_like(self, other: "Panel") -> bool:
        rows = min(len(self.rows), len(other.rows))
        return likeness(self.chances[:rows], other.chances[:rows]) > _SAME_WORD

    def without_last_row(self) -> "Panel":
        frame = replace(self.frame, open_below=True)
        return replace(self, frame=frame, rows=self.rows[:-1], chances=self.chances[:-1])


def read_panels(image: Image.Image, grey: Image.Image, found: list[Columns]) -> list[Panel]:
    """Where two would overlap, the one from the earlier columns stands."""
    panels: list[Panel] = []
    for columns in found:
        if not all(any(_overlaps(old, columns, y) for old in panels) for y in columns.lines):
            for new in _side_by_side(image, grey, columns, found):
                if not any(_overlaps(old, new.columns, y) for old in panels for y in new.frame.ys):
                    panels.append(new)
    return panels


def prominence(panels: list[Panel]) -> float:
    """Boards have more colours, rows and room for rows than a logo or some icons do."""
    return sum(each.coloured + len(each.rows) + each.frame.depth for each in panels)


def has_letters_beside(image: Image.Image, tier: list[Panel]) -> bool:
    """Whether the first rows go on, into a column or a board that was missed."""
    columns, frame = tier[0].columns, tier[0].frame
    # From the next column to the first one of a board that stands well apart.
    reach = columns.pitch * np.array([1, 1.4, 1.8])
    xs = [x for each in tier for x in (*each.columns.xs[0] - reach, *each.columns.xs[-1] + reach)]
    tiles = [
        _tile(image, columns, frame.pitch, x, frame.ys[0])
        for x in xs
        if 0 < x < image.width
        if all(abs(x - own) > 0.9 * columns.pitch for each in tier for own in each.columns.xs)
    ]
    return bool(tiles) and bool((letter_chances(tiles)[:, NOT_A_LETTER] < 0.3).any())


def _overlaps(panel: Panel, columns: Columns, y: float) -> bool:
    ys, reach = panel.frame.ys, panel.frame.pitch / 2
    return ys[0] - reach < y < ys[-1] + reach and _is_across(panel.columns, columns)


def _is_across(one: Columns, other: Columns) -> bool:
    slack = one.pitch / 2
    return one.xs[0] < other.xs[-1] + slack and other.xs[0] < one.xs[-1] + slack


def _side_by_side(
    image: Image.Image, grey: Image.Image, columns: Columns, found: list[Columns]
) -> list[Panel]:
    """The boards in these columns, and those beside them that show the same words."""

    def twins(panels: list[Panel]) -> list[Panel]:
        if not panels:
            return []
        first = max(panels, key=lambda panel: prominence([panel]))
        beside = [
            panel
            for copy in copies_of(first.columns, first.frame.ys[0], grey, found)
            for panel in _panels(image, grey, copy)
        ]
        return beside if any(map(first.begins_like, beside)) else []

    # Two boards with little gap look like one wide one, even if a column is hidden.
    if len(columns.xs) > NYT_LENGTH:
        for xs in (columns.xs[:NYT_LENGTH], columns.xs[-NYT_LENGTH:]):
            panels = _panels(image, grey, replace(columns, xs=xs))
            beside = twins(panels)
            if any(_is_across(each.columns, columns) for each in beside):
                return panels + beside
    panels = _panels(image, grey, columns)
    return panels + twins(panels)


def _panels(image: Image.Image, grey: Image.Image, columns: Columns) -> list[Panel]:
    profile = profile_of(grey, columns)
    spaced: list[list[float]] = []
    others: list[list[float]] = []
    for lines in one_above_another(profile.letter_lines[:_MOST_LINES], columns):
        (spaced if _is_spaced(lines, columns) else others).append(lines)
    panels = [panel for lines in spaced if (panel := _panel(image, columns, profile, lines))]
    # Letters that were not seen to be evenly spaced may be a line of text.
    for lines in others if panels else ():
        panel = _panel(image, columns, profile, lines)
        if panel and any(panel.begins_like(own) or _could_be_above(panel, own) for own in panels):
            panels.append(panel)
    return _without_typed(sorted(panels, key=lambda panel: panel.frame.ys[0]), profile)


def _is_spaced(ys: list[float], columns: Columns) -> bool:
    """Whether evenly spaced letters were found on any of the lines."""
    return any(abs(y - line) < columns.letter_height / 2 for y in ys for line in columns.lines)


def _is_heading(row: list[Tile], chances: Pixels, is_spaced: bool, margin: int) -> bool:
    """A title has the page or a bar behind it, and few of its pieces look like capitals."""
    plain = (chances[:, :NOT_A_LETTER].max(axis=1) > 0.9) & [not tile.marked for tile in row]
    is_bare = np.median([abs(tile.fill @ BRIGHTNESS - margin) for tile in row]) < 10
    is_on_a_bar = not is_spaced and is_one_colour(row)
    return bool((is_bare or is_on_a_bar) and plain.mean() < (0.5 if is_spaced else 0.7))


def _could_be_above(one: Panel, other: Panel) -> bool:
    """Whether `one` could be the foot of a board that has scrolled off above the other."""
    is_alike = len(one.rows) > 1 and abs(one.frame.pitch / other.frame.pitch - 1) < 0.1
    return is_alike and one.frame.ys[0] < other.frame.ys[0]


def _panel(
    image: Image.Image, columns: Columns, profile: Profile, ys: list[float], is_headed: bool = False
) -> Panel | None:
    pitch, xs = row_pitch(ys, columns, profile), columns.middles
    tiles = {y: [_tile(image, columns, pitch, x, y) for x in xs] for y in ys}
    letters = {y: letter_chances(row) for y, row in tiles.items()}
    ys = [y for y in ys if not _is_keyboard(letters[y])]
    # A heading can lie just where one more row would.
    if len(ys) > 1:
        y = ys[0]
        if _is_heading(tiles[y], letters[y], _is_spaced([y], columns), profile.margin[int(y)]):
            return _panel(image, columns, profile, ys[1:], is_headed=True)
    chances = np.array([letters[y] for y in ys])
    if not ys or not are_letters(chances):
        return None
    frame = frame_of(ys, pitch, profile)
    if is_headed:  # It may have been a spoilt row, which only the board's depth can rule out.
        frame = replace(frame, cut=False, cramped=True)
    below = _tile(image, columns, pitch, xs[-1], ys[-1] + pitch).fill if frame.open_below else None
    return Panel(columns, frame, [tiles[y] for y in ys], chances, below)


def _without_typed(panels: list[Panel], profile: Profile) -> list[Panel]:
    """Quordle's current row is taller, so what is typed in it stands a little apart."""
    kept = panels[:1]
    for panel in panels[1:]:
        above, y = kept[-1].frame, panel.frame.ys[0]
        if len(panel.rows) == 1 and not panel.coloured and y - above.ys[-1] < 1.7 * above.pitch:
            depth = frame_of([*above.ys, y], above.pitch, profile).depth
            kept[-1] = replace(kept[-1], frame=replace(above, depth=depth, open_below=True))
        else:
            kept.append(panel)
    return kept


def _tile(image: Image.Image, columns: Columns, row_pitch: float, x: float, y: float) -> Tile:
    """From a box that has room for an accent, but stays inside the tile."""
    across = min(0.45 * columns.pitch, 1.25 * columns.letter_height)
    down = min(0.45 * row_pitch, 1.15 * columns.letter_height)
    return tile_at(image, (x - across, y - down, x + across, y + down), mid_toned=False)


def _is_keyboard(chances: Pixels) -> bool:
    """Whether the letters are a stretch of keys, but for those that are hard to make out."""
    seen = chances.argmax(axis=1).tolist()
    is_plain = (chances[:, :NOT_A_LETTER].max(axis=1) > 0.97).tolist()
    for keys in _KEYS:
        for start in range(-1, len(keys) - 2):
            same = [keys.get(start + place) == shape for place, shape in enumerate(seen)]
            if sum(same) >= max(0.6 * len(seen), 3) and (
                sum(same) > 5 or all(map(ge, same, is_plain))
            ):
                return True
    return False
