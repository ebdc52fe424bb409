"""The card of a year: a group's, or one person's."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.periods import Period
from bot.locales import _, ngettext
from bot.locales.formats import month_name
from bot.locales.puzzle_language import mask
from bot.pictures.canvas import BODY, MARGIN, RIGHT, SMALL, TITLE, WIDTH, Canvas
from bot.pictures.lettering import drawable, font
from bot.pictures.names import draw_names
from bot.services.scores.roster import Player
from bot.services.scores.standings import Table
from bot.services.scores.years import GroupYear, OwnYear, Rivalry

_EDGE, _GAP, _PADDING, _RADIUS = MARGIN - 16, 12, 20, 20
_FULL = WIDTH - 2 * _EDGE
_HALF = (_FULL - _GAP) // 2
_LABEL = SMALL - 2
# Telegram shrinks a tall picture to fit the chat, so the card is kept to about three by two.
_TOP, _CHAMPION_HEIGHT, _FACT_HEIGHT, _OWN_FACT_HEIGHT = 128, 128, 156, 108
_WINNER_HEIGHT, _WINNER_PITCH = 60, 64
_DAY_PITCH, _MONTH_PITCH = 21, 34


@dataclass(frozen=True, slots=True)
class Fact:
    label: str
    figure: str
    players: Sequence[Player] = ()
    note: str = ""
    is_answer: bool = False
    """The figure is a puzzle's word."""


def group_year_picture(
    year: GroupYear, summary: str, champion: Fact, facts: Sequence[Fact], high_contrast: bool
) -> bytes:
    months = [month for month in year.months if month.leaders]
    months_top = _TOP + _CHAMPION_HEIGHT + 52
    facts_top = months_top + _rows(months) * _WINNER_PITCH + _GAP
    end = facts_top + _rows(facts) * (_FACT_HEIGHT + _GAP)
    canvas = Canvas(end + (_FACT_HEIGHT + _GAP if year.rivalry else 0) + _GAP, high_contrast)
    _draw_heading(canvas, year.table.period, year.table.game.name, summary)
    _draw_champion(canvas, champion)
    _draw_months(canvas, months_top, months)
    _draw_facts(canvas, facts_top, _FACT_HEIGHT, facts)
    if year.rivalry:
        _draw_rivalry(canvas, end, year.rivalry)
    return canvas.png()


def own_year_picture(year: OwnYear, name: str, facts: Sequence[Fact], high_contrast: bool) -> bytes:
    facts_top = _TOP + 12 * _MONTH_PITCH + 70
    canvas = Canvas(facts_top + _rows(facts) * (_OWN_FACT_HEIGHT + _GAP) + _GAP, high_contrast)
    _draw_heading(canvas, year.period, drawable(name), year.game.name)
    _draw_calendar(canvas, year)
    _draw_facts(canvas, facts_top, _OWN_FACT_HEIGHT, facts)
    return canvas.png()


def _rows(cells: Sequence[object]) -> int:
    return (len(cells) + 1) // 2


def _left(column: int) -> int:
    return _EDGE + column * (_HALF + _GAP)


def _draw_heading(canvas: Canvas, year: Period, title: str, subtitle: str) -> None:
    palette = canvas.palette
    width = canvas.text((MARGIN, 68), str(year.first.year), 2 * TITLE, palette.ink, bold=True)
    room = RIGHT - MARGIN - width - _PADDING
    canvas.text((RIGHT, 46), title, BODY + 4, palette.ink, bold=True, align="right", within=room)
    canvas.text((RIGHT, 90), subtitle, _LABEL, palette.quiet, align="right", within=room)


def _draw_champion(canvas: Canvas, champion: Fact) -> None:
    ink, left, room = canvas.palette.card, _EDGE + _PADDING, _FULL - 2 * _PADDING
    canvas.box((_EDGE, _TOP), (_FULL, _CHAMPION_HEIGHT), _RADIUS, canvas.palette.placed)
    canvas.text((left, _TOP + 28), champion.label, SMALL, ink)
    canvas.text((left + room, _TOP + 28), champion.figure, SMALL, ink, bold=True, align="right")
    draw_names(canvas, (left, _TOP + 85), room, champion.players, ink, (56, BODY), bold=True)


def _draw_months(canvas: Canvas, top: int, months: Sequence[Table]) -> None:
    """One that is still running has a leader and no winner, so it is only outlined."""
    palette, labels = canvas.palette, [month_name(m.period.first, short=True) for m in months]
    indent = _PADDING + max(map(font(_LABEL).getlength, labels)) + 16
    canvas.text((_EDGE + _PADDING, top - 24), _("Each month's winner"), _LABEL, palette.quiet)
    for place, month in enumerate(months):
        column, row = divmod(place, _rows(months))
        x, y = _left(column), top + row * _WINNER_PITCH
        canvas.box((x, y), (_HALF, _WINNER_HEIGHT), 14, palette.panel, 0 if month.is_over else 3)
        y += _WINNER_HEIGHT // 2
        canvas.text((x + _PADDING, y), labels[place], _LABEL, palette.quiet)
        ink = palette.ink if month.is_over else palette.quiet
        leaders = [each.player for each in month.leaders]
        draw_names(canvas, (x + indent, y), _HALF - indent - _GAP, leaders, ink)


def _draw_facts(canvas: Canvas, top: int, height: int, facts: Sequence[Fact]) -> None:
    palette = canvas.palette
    for place, fact in enumerate(facts):
        row, column = divmod(place, 2)
        x, y = _left(column), top + row * (height + _GAP)
        canvas.box((x, y), (_HALF, height), _RADIUS, palette.panel)
        _draw_fact(canvas, x + _PADDING, y, fact, palette.elsewhere)


def _draw_fact(canvas: Canvas, left: int, top: int, fact: Fact, colour: str) -> None:
    palette, room = canvas.palette, _HALF - _PADDING - _GAP
    canvas.text((left, top + 26), fact.label, _LABEL, palette.quiet, within=room)
    figure = mask(fact.figure).upper() if fact.is_answer else fact.figure
    width = canvas.text((left, top + 68), figure, TITLE - 4, colour, bold=True, within=room)
    if fact.players:
        canvas.text((left + width + _GAP, top + 74), fact.note, _LABEL, palette.quiet)
        draw_names(canvas, (left, top + 122), room, fact.players, palette.ink)
    else:
        canvas.text((left, top + 122), fact.note, _LABEL, palette.ink, within=room)


def _draw_rivalry(canvas: Canvas, top: int, rivalry: Rivalry) -> None:
    palette, score = canvas.palette, rivalry.score
    canvas.box((_EDGE, top), (_FULL, _FACT_HEIGHT), _RADIUS, palette.panel)
    tied = ngettext("{count} day tied", "{count} days tied", score.ties)
    canvas.text((WIDTH - _EDGE - _PADDING, top + 26), tied, _LABEL, palette.quiet, align="right")
    sides = (
        (_("Closest rivalry"), rivalry.first, score.wins, palette.placed),
        ("", rivalry.second, score.losses, palette.solver),
    )
    for column, (label, player, won, colour) in enumerate(sides):
        side = Fact(label, ngettext("{count} win", "{count} wins", won), [player])
        _draw_fact(canvas, _left(column) + _PADDING, top, side, colour)


def _draw_calendar(canvas: Canvas, year: OwnYear) -> None:
    """A month to a line, and a mark for each day, which is taller for more points."""
    palette, scoring = canvas.palette, year.game.scoring
    most, tallest = scoring.most_points, _MONTH_PITCH - 6
    for line, month in enumerate(year.period.months):
        top = _TOP + line * _MONTH_PITCH
        label = month_name(month.first, short=True)
        canvas.text((MARGIN, top + tallest / 2), label, _LABEL, palette.quiet)
        for day, puzzle in enumerate(month.puzzles(year.game)):
            left, size = WIDTH - _EDGE - (31 - day) * _DAY_PITCH + 4, _DAY_PITCH - 4
            canvas.box((left, top), (size, tallest), 4, palette.panel)
            if puzzle in year.results:
                result = year.results[puzzle]
                height = (
                    tallest if result is None else round(tallest * scoring.points(result) / most)
                )
                colour = palette.key if result is None else palette.placed
                colour = palette.elsewhere if scoring.points(result) == most else colour
                canvas.box((left, top + tallest - height), (size, height), 4, colour)
    x, y = float(MARGIN), _TOP + 12 * _MONTH_PITCH + 26
    key = [(palette.placed, _("taller is better")), (palette.elsewhere, _("ace"))]
    for colour, meaning in key + [(palette.key, _("lost"))] * scoring.can_lose:
        canvas.box((x, y - 11), (_DAY_PITCH - 4, 22), 4, colour)
        x += canvas.text((x + 28, y), meaning, _LABEL, palette.quiet) + 56
