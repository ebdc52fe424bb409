"""Tells a row that is only typed from one that was entered and lit nothing."""

import numpy as np

from bot.reading.screenshot.by_letters.panel import Panel
from bot.reading.screenshot.colours import is_grey, is_same_fill
from bot.reading.screenshot.letters import NOT_A_LETTER, likeness


def drop_typed(panels: list[Panel]) -> tuple[list[Panel], bool]:
    """Without a last row that is only typed, and whether that is beyond doubt.

    Such a row is grey on every open board. So is an entered row that lit nothing, but that has the
    same fill as the earlier grey tiles.
    """
    open_panels = [panel for panel in panels if not panel.solved]
    lasts = [each for each in open_panels if all(is_grey(tile.fill) for tile in each.rows[-1])]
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
        and (row is not other.rows[-1] or not all(is_grey(tile.fill) for tile in row))
        for other in panels
        for row, letters in zip(other.rows, other.chances, strict=True)
    )
