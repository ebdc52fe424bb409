"""A group's leaderboard."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.locales import _, number
from bot.pictures.canvas import BODY, MARGIN, RIGHT, SMALL, WIDTH, Canvas
from bot.pictures.lettering import font
from bot.pictures.names import draw_names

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
    is_tied: bool = False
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
    canvas.heading(game, "")
    canvas.text(
        (MARGIN, 118), period[:1].upper() + period[1:], BODY, canvas.palette.placed, bold=True
    )
    if not standings:
        canvas.text(
            (MARGIN, _HEADINGS_MIDDLE), _("No results for this period."), BODY, canvas.palette.ink
        )
        return canvas.png()
    quiet, headings = canvas.palette.quiet, [_("Mean"), _("Games"), _("Streak")]
    if any(standing.points is not None for standing in standings):
        headings.insert(0, _("Points"))
    widest = max(font(BODY, True).getlength(each.figures[0]) for each in standings)
    columns = _columns(len(headings), widest)
    for x, heading in zip(columns, headings, strict=True):
        at = (x, _HEADINGS_MIDDLE)
        canvas.text(at, heading, SMALL - 2, quiet, align="middle", within=_COLUMN_PITCH - 4)
    for line, standing in enumerate(standings):
        _draw_standing(canvas, _LINES_TOP + line * _LINE_PITCH, standing, columns, widest)
    if footnote:
        canvas.text((RIGHT, lines_end + 26), _("* with help"), SMALL, quiet, align="right")
    return canvas.png()


def _columns(count: int, widest: float) -> list[float]:
    """Their middles. The first gives way to the left for a long figure, and its star."""
    first, *others = range(_LAST_COLUMN - (count - 1) * _COLUMN_PITCH, RIGHT, _COLUMN_PITCH)
    return [first - max(widest - 70, 0) / 2, *others]


def _draw_standing(
    canvas: Canvas, top: int, standing: TableLine, columns: Sequence[float], widest: float
) -> None:
    palette, middle = canvas.palette, top + _LINE_HEIGHT / 2
    leads = standing.rank == 1
    ink = palette.card if leads else palette.ink if standing.rank else palette.quiet
    if standing.rank:
        stripe = palette.placed if leads else palette.panel
        canvas.box((MARGIN - 16, top), (WIDTH - 2 * (MARGIN - 16), _LINE_HEIGHT), 20, stripe)

    badge = (MARGIN + 22, middle)
    if standing.rank and standing.rank <= _PODIUM:
        canvas.dot(badge, 24, palette.card if leads else palette.key)
    rank = f"{'=' * standing.is_tied}{standing.rank or '–'}"
    canvas.text(badge, rank, SMALL, palette.ink, bold=True, align="middle")

    first, *others = standing.figures
    first_column, *other_columns = columns
    room = first_column - widest / 2 - _NAME_LEFT - 16
    draw_names(canvas, (_NAME_LEFT, middle), room, [standing], ink, (BODY, SMALL), bold=leads)

    width = canvas.text((first_column, middle), first, BODY, ink, bold=True, align="middle")
    if standing.helped:
        canvas.text((first_column + width / 2 + 2, middle), "*", BODY, ink)
    for x, figure in zip(other_columns, others, strict=True):
        canvas.text((x, middle), figure, SMALL + 2, ink, align="middle")
