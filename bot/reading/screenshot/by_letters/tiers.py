"""Puts boards in reading order, and finds those that scrolling has cut or may have hidden."""

import numpy as np

from bot.reading.screenshot.by_letters.panel import Panel, prominence
from bot.reading.screenshot.letters import likeness
from bot.reading.screenshot.result import MOST_BOARDS
from solver.boards import guesses_allowed

_GAMES = (1, 2, 4, MOST_BOARDS)

Tier = list[Panel]
"""Boards side by side."""


def tiers_of(panels: list[Panel]) -> list[Tier]:
    tiers: list[Tier] = []
    for panel in sorted(panels, key=lambda panel: panel.frame.ys[0]):
        foot = max(each.frame.ys[-1] for each in tiers[-1]) if tiers else -np.inf
        if panel.frame.ys[0] > foot + panel.frame.pitch / 2:
            tiers.append([])
        tiers[-1].append(panel)
    return [sorted(tier, key=lambda panel: panel.columns.xs[0]) for tier in tiers]


def whole_tiers(tiers: list[Tier]) -> tuple[list[Tier], bool]:
    """Without the tiers that scrolling has cut, and whether the rest surely show every row."""
    seen = [panel for tier in tiers for panel in tier]
    first = _longest(tiers[0])
    if len(tiers) == 1:
        is_cramped = any(
            each.frame.cramped or (each.frame.at_top and len(seen) > 1) for each in seen
        )
        games = (len(seen), MOST_BOARDS)
        has_top = not is_cramped or any(_is_as_deep(first, boards) for boards in games)
        has_top &= not any(each.frame.cut for each in seen)
    elif first.begins_like(tiers[1][0]):
        has_top = True
    elif len(tiers[1]) > 1:
        # Boards that show the first guess have not scrolled off. They were misread.
        opener = tiers[1][0].chances[0]
        has_top = all(likeness(row, opener) < 0.7 for each in tiers[0] for row in each.chances[:2])
        tiers = tiers[1:]
    else:
        tiers, has_top = [max(tiers, key=prominence)], False
    turns = max(len(panel.rows) for tier in tiers for panel in tier)
    if len(tiers) > 1 and any(_is_cut(panel, turns) for panel in tiers[-1]):
        tiers = tiers[:-1]
    kept = [panel for tier in tiers for panel in tier]
    still_open = [panel for panel in kept if not panel.solved]
    is_regular = len(tiers[0]) in _GAMES and all(len(tier) == len(tiers[0]) for tier in tiers)
    # Any open board with room below it ends with the latest guess, even if its top is cut off.
    latest = [each.chances[-1] for each in seen if each.frame.open_below and not each.solved]
    has_foot = (
        not still_open
        or any(likeness(still_open[0].chances[-1], letters) > 0.7 for letters in latest)
        or turns >= guesses_allowed(MOST_BOARDS)
        or (turns == guesses_allowed(len(kept)) and len(kept) == len(seen) != 2)
        or (len(seen) == 1 and first.frame.at_bottom)
    )
    return tiers, is_regular and has_top and has_foot and len(kept) in (1, 2, 4, 6, MOST_BOARDS)


def _longest(tier: Tier) -> Panel:
    """The board whose rows give the best measure of their spacing."""
    return max(tier, key=lambda panel: len(panel.rows))


def _is_cut(panel: Panel, turns: int) -> bool:
    """Whether the board lacks rows, and has no room in view for them."""
    return len(panel.rows) < turns and not panel.solved and panel.frame.depth < turns + 0.7


def has_room_for_more(tiers: list[Tier]) -> bool:
    """Whether the boards have more rows than a game of so few boards allows."""
    count, first = sum(map(len, tiers)), _longest(tiers[0])
    if len(tiers) > 1:
        depth = (tiers[1][0].frame.ys[0] - first.frame.ys[0]) / first.frame.pitch - 1
        return count not in _GAMES or depth > guesses_allowed(count) + 1.5
    return count not in _GAMES or not _is_as_deep(first, count)


def _is_as_deep(panel: Panel, boards: int) -> bool:
    """Whether it has the rows of a game of so many boards. A keyboard's edge can add a little."""
    slack = 0.4 if len(panel.rows) > 1 else 0.8
    return -slack < panel.frame.depth - guesses_allowed(boards) < 1.1 + slack
