"""A group's leaderboard."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.locales import _, number
from bot.pictures.canvas import BODY, MARGIN, RIGHT, SMALL, WIDTH, Canvas
from bot.pictures.lettering import drawable

_HEADINGS_MIDDLE = 184
_LINES_TOP = 214
_LINE_PITCH, _LINE_HEIGHT = 80, 72
_NAME_LEFT, _NAME_WIDTH = MARGIN + 66, 290
_MEAN, _WON, _STREAK = 456, 590, 716
_PODIUM = 3


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    name: str
    mean: float
    games: int
    wins: int
    streak: int
    helped: bool = False
    """Some of these results were had with the bot's help."""


def leaderboard_picture(
    period: str, standings: Sequence[Standing], *, high_contrast: bool = False
) -> bytes:
    """One page of the table, under a line such as "Last seven puzzles"."""
    lines_end = _LINES_TOP + len(standings) * _LINE_PITCH
    footnote = any(standing.helped for standing in standings)
    canvas = Canvas(lines_end + (64 if footnote else 16), high_contrast)
    canvas.heading(_("Leaderboard"), period)
    for x, heading in ((_MEAN, _("Mean")), (_WON, _("Won")), (_STREAK, _("Streak"))):
        canvas.text((x, _HEADINGS_MIDDLE), heading, SMALL, canvas.palette.quiet, align="middle")
    for line, standing in enumerate(standings):
        _draw_standing(canvas, _LINES_TOP + line * _LINE_PITCH, standing)
    if footnote:
        at = (RIGHT, lines_end + 24)
        canvas.text(at, _("* with help"), SMALL, canvas.palette.quiet, align="right")
    return canvas.png()


def _draw_standing(canvas: Canvas, top: int, standing: Standing) -> None:
    palette, middle = canvas.palette, top + _LINE_HEIGHT / 2
    leads = standing.rank == 1
    ink = palette.card if leads else palette.ink
    stripe = palette.placed if leads else palette.panel
    canvas.box((MARGIN - 16, top), (WIDTH - 2 * (MARGIN - 16), _LINE_HEIGHT), 20, stripe)

    badge = (MARGIN + 24, middle)
    if standing.rank <= _PODIUM:
        canvas.dot(badge, 25, palette.card if leads else palette.key)
    canvas.text(badge, str(standing.rank), SMALL, palette.ink, bold=True, align="middle")
    name = drawable(standing.name)
    canvas.text((_NAME_LEFT, middle), name, BODY, ink, bold=leads, within=_NAME_WIDTH)

    mean = number(standing.mean, 2)
    width = canvas.text((_MEAN, middle), mean, BODY, ink, bold=True, align="middle")
    if standing.helped:
        canvas.text((_MEAN + width / 2 + 2, middle), "*", BODY, ink)
    for x, figure in ((_WON, f"{standing.wins}/{standing.games}"), (_STREAK, f"{standing.streak}")):
        canvas.text((x, middle), figure, SMALL + 2, ink, align="middle")
