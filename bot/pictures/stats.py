"""/stats: a person's distributions beside the solver's, and their skill over time."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.locales import _, ngettext, number, percent
from bot.pictures.canvas import BODY, MARGIN, RIGHT, SMALL, TITLE, Canvas
from bot.pictures.lettering import drawable

_COLUMNS_TOP = 184
_BARS_TOP = _COLUMNS_TOP + 176
_BAR_PITCH, _BAR_HEIGHT = 46, 36
_COLUMNS_LEFT, _COLUMN_GAP = MARGIN + 44, 20
_SKILL_HEIGHT, _CHART_HEIGHT = 290, 160


@dataclass(frozen=True, slots=True)
class Distribution:
    label: str
    """One short word, such as "Played"."""
    wins: Sequence[int]
    """How many games were won in one guess, in two, and so on."""
    losses: int

    @property
    def games(self) -> int:
        return sum(self.wins) + self.losses


def stats_picture(
    name: str,
    own: Sequence[Distribution],
    solver: Distribution,
    skills: Sequence[int] = (),
    *,
    loss_counts: int | None = None,
    high_contrast: bool = False,
) -> bytes:
    """Up to three of a person's distributions beside the solver's. Empty ones are left out.

    `skills` is the skill of each reviewed game, oldest first. A mean is of the games won, or
    with `loss_counts` of them all.
    """
    columns = [*(column for column in own if column.games), solver]
    turns = max(len(column.wins) for column in columns)
    bars_end = _BARS_TOP + (turns + 1) * _BAR_PITCH
    canvas = Canvas(bars_end + (_SKILL_HEIGHT if skills else 0) + MARGIN - 10, high_contrast)
    with_losses = _("Guesses, and their mean. A loss counts {cost}.", cost=loss_counts)
    canvas.heading(
        drawable(name), with_losses if loss_counts else _("Guesses to win, and their mean")
    )

    for line, label in enumerate([*map(str, range(1, turns + 1)), "X"]):
        middle = _BARS_TOP + line * _BAR_PITCH + _BAR_HEIGHT / 2
        canvas.text((MARGIN + 12, middle), label, SMALL, canvas.palette.ink, align="middle")
    step = (RIGHT + _COLUMN_GAP - _COLUMNS_LEFT) / len(columns)
    peak = max(max(*c.wins, c.losses) / c.games for c in columns)
    for place, column in enumerate(columns):
        colour = canvas.palette.solver if column is solver else canvas.palette.placed
        left = _COLUMNS_LEFT + place * step
        _draw_summary(canvas, left, step - _COLUMN_GAP, column, colour, loss_counts)
        counts = [*column.wins, *[0] * (turns - len(column.wins)), column.losses]
        shares = [count / column.games for count in counts]
        _draw_bars(canvas, left, step - _COLUMN_GAP, shares, peak, colour)
    if skills:
        _draw_skills(canvas, bars_end + 50, skills)
    return canvas.png()


def _draw_summary(
    canvas: Canvas,
    left: float,
    width: float,
    column: Distribution,
    colour: str,
    loss_counts: int | None,
) -> None:
    won = sum(column.wins)
    guesses = sum(turn * count for turn, count in enumerate(column.wins, start=1))
    games = ngettext("{count} game", "{count} games", column.games)
    mean = number(guesses / won, 2) if won else "–"
    if loss_counts:
        mean = number((guesses + loss_counts * column.losses) / column.games, 2)
    canvas.text((left, _COLUMNS_TOP), column.label, SMALL, colour, bold=True, within=width)
    canvas.text((left, _COLUMNS_TOP + 52), mean, TITLE + 10, canvas.palette.ink, bold=True)
    for line, fact in enumerate([games, _("{share} won", share=percent(won / column.games))]):
        at = (left, _COLUMNS_TOP + 104 + 36 * line)
        canvas.text(at, fact, SMALL - 2, canvas.palette.quiet, within=width + _COLUMN_GAP + 20)


def _draw_bars(
    canvas: Canvas, left: float, width: float, shares: Sequence[float], peak: float, colour: str
) -> None:
    for line, share in enumerate(shares):
        top, filled = _BARS_TOP + line * _BAR_PITCH, share / peak
        canvas.bar((left, top), (width, _BAR_HEIGHT), filled, colour)
        if not share:
            continue
        middle, end = top + _BAR_HEIGHT / 2, left + max(width * filled, 16)
        if filled > 0.5:
            at, ink = (end - 8, middle), canvas.palette.card
            canvas.text(at, percent(share), SMALL - 2, ink, bold=True, align="right")
        else:
            canvas.text((end + 8, middle), percent(share), SMALL - 2, canvas.palette.ink)


def _draw_skills(canvas: Canvas, top: int, skills: Sequence[int]) -> None:
    palette = canvas.palette
    canvas.text((MARGIN, top), _("Skill over time"), BODY, palette.ink, bold=True)
    summary = _(
        "mean {mean} · latest {latest}", mean=number(sum(skills) / len(skills)), latest=skills[-1]
    )
    canvas.text((RIGHT, top), summary, SMALL, palette.quiet, align="right")

    floor = 50 if min(skills) >= 50 else 0
    left, right, bottom = _COLUMNS_LEFT + 24, RIGHT - 12, top + 60 + _CHART_HEIGHT

    def height(skill: int) -> float:
        return bottom - _CHART_HEIGHT * (skill - floor) / (99 - floor)

    for level in (floor, (floor + 100) // 2, 99):
        canvas.box((left - 12, height(level) - 1), (RIGHT - left + 12, 3), 1, palette.panel)
        canvas.text((left - 28, height(level)), str(level), SMALL - 2, palette.quiet, align="right")
    step = (right - left) / max(len(skills) - 1, 1)
    points = [(right - age * step, height(skill)) for age, skill in enumerate(reversed(skills))]
    canvas.line(points, 5, palette.placed)
    for point in points[1:]:
        canvas.dot(point, 6, palette.placed)
    canvas.dot(points[0], 11, palette.ink)
