"""A group's leaderboard."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.locales import _, number
from bot.pictures.canvas import BODY, MARGIN, RIGHT, SMALL, WIDTH, Canvas
from bot.pictures.lettering import drawable

_HEADINGS_MIDDLE = 176
_LINES_TOP = 204
_LINE_PITCH, _LINE_HEIGHT = 74, 68
_NAME_LEFT = MARGIN + 62
_LAST_COLUMN, _COLUMN_PITCH = RIGHT - 40, 104
_PODIUM = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class TableLine:
    rank: int | None
    """None with too few games to be ranked."""
    name: str
    tag: str = ""
    """Tells two people of one name apart."""
    points: int | None = None
    """None in a table that goes by the mean."""
    mean: str
    games: int
    streak: int
    helped: bool = False
    """The bot helped with some of these results."""

    @property
    def figures(self) -> list[str]:
        """The first is the one that ranks them."""
        points = [] if self.points is None else [number(self.points)]
        return [*points, self.mean, number(self.games), number(self.streak)]


def leaderboard_picture(
    game: str, period: str, standings: Sequence[TableLine], *, high_contrast: bool = False
) -> bytes:
    """One page of the table, under a line such as "Last seven puzzles"."""
    lines_end = _LINES_TOP + len(standings) * _LINE_PITCH
    footnote = any(standing.helped for standing in standings)
    canvas = Canvas(lines_end + (64 if footnote else 18), high_contrast)
    canvas.heading(game, period)
    quiet, headings = canvas.palette.quiet, [_("Mean"), _("Games"), _("Streak")]
    if any(standing.points is not None for standing in standings):
        headings.insert(0, _("Points"))
    for x, heading in zip(_columns(len(headings)), headings, strict=True):
        at = (x, _HEADINGS_MIDDLE)
        canvas.text(at, heading, SMALL - 2, quiet, align="middle", within=_COLUMN_PITCH - 4)
    for line, standing in enumerate(standings):
        _draw_standing(canvas, _LINES_TOP + line * _LINE_PITCH, standing)
    if footnote:
        canvas.text((RIGHT, lines_end + 26), _("* with help"), SMALL, quiet, align="right")
    return canvas.png()


def _columns(count: int) -> range:
    return range(_LAST_COLUMN - (count - 1) * _COLUMN_PITCH, _LAST_COLUMN + 1, _COLUMN_PITCH)


def _draw_standing(canvas: Canvas, top: int, standing: TableLine) -> None:
    palette, middle = canvas.palette, top + _LINE_HEIGHT / 2
    leads = standing.rank == 1
    ink = palette.card if leads else palette.ink if standing.rank else palette.quiet
    if standing.rank:
        stripe = palette.placed if leads else palette.panel
        canvas.box((MARGIN - 16, top), (WIDTH - 2 * (MARGIN - 16), _LINE_HEIGHT), 20, stripe)

    badge = (MARGIN + 22, middle)
    if standing.rank and standing.rank <= _PODIUM:
        canvas.dot(badge, 24, palette.card if leads else palette.key)
    canvas.text(badge, str(standing.rank or "–"), SMALL, palette.ink, bold=True, align="middle")

    first, *others = standing.figures
    first_column, *other_columns = _columns(len(standing.figures))
    name, room = drawable(standing.name), first_column - _COLUMN_PITCH / 2 - _NAME_LEFT
    if standing.tag:
        canvas.text((_NAME_LEFT, middle - 15), name, SMALL, ink, bold=leads, within=room)
        canvas.text((_NAME_LEFT, middle + 15), standing.tag, SMALL - 2, ink, within=room)
    else:
        canvas.text((_NAME_LEFT, middle), name, BODY, ink, bold=leads, within=room)

    width = canvas.text((first_column, middle), first, BODY, ink, bold=True, align="middle")
    if standing.helped:
        canvas.text((first_column + width / 2 + 2, middle), "*", BODY, ink)
    for x, figure in zip(other_columns, others, strict=True):
        canvas.text((x, middle), figure, SMALL + 2, ink, align="middle")
