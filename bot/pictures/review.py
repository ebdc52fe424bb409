"""The review card: every row with its skill and luck, then the solver's own game."""

from bot import locales
from bot.locales import _, ngettext
from bot.locales.puzzle_language import mask
from bot.pictures.canvas import BODY, MARGIN, RIGHT, SMALL, Canvas
from bot.pictures.lettering import font, wrapped
from bot.pictures.tiles import draw_row, tile_size
from solver import RatedRow, Review

_ROWS_TOP = 186
_LARGEST_TILE = 68
_METER = 124
_SKILL, _LUCK = RIGHT - 2 * _METER - 32, RIGHT - _METER
_LONGEST_BESIDE_METERS = 7
_LINE = 38


def review_picture(
    review: Review, result: str, *, letters: bool = True, high_contrast: bool = False
) -> bytes:
    """`result` is a line such as "Solved in 4". Without `letters`, the card spoils nothing."""
    length = len(review.rows[0].row.guess)
    beside = length <= _LONGEST_BESIDE_METERS
    size = tile_size(length, (_SKILL - 24 if beside else RIGHT) - MARGIN, _LARGEST_TILE)
    step = size + (1 if beside else 2) * _LINE + 26
    rows_end = _ROWS_TOP + len(review.rows) * step
    solver_game = _solver_game(review) if letters else []
    footer = 76 + len(solver_game) * _LINE if review.solver_rows else 0
    canvas = Canvas(rows_end + footer + 20, high_contrast)

    canvas.heading(_("Review"), result, within=_SKILL - MARGIN - 16)
    _draw_totals(canvas, review)
    for number, rated in enumerate(review.rows):
        top, notes = _ROWS_TOP + number * step, _notes(review, number, letters)
        guess = rated.row.guess if letters else " " * length
        draw_row(canvas, (MARGIN, top), size, guess, rated.row.hint)
        _write(canvas, top + size + 23, [" · ".join(notes)] if beside else notes)
        _draw_meters(canvas, top + (size / 2 if beside else size + 42), rated, not number)
    if review.solver_rows:
        canvas.box((MARGIN, rows_end - 4), (RIGHT - MARGIN, 3), 1, canvas.palette.panel)
        took = _("The solver took {guesses}", guesses=len(review.solver_rows))
        canvas.text((MARGIN, rows_end + 38), took, BODY, canvas.palette.solver, bold=True)
        _write(canvas, rows_end + 82, solver_game)
    return canvas.png()


def _notes(review: Review, number: int, letters: bool) -> list[str]:
    rated = review.rows[number]
    left = ngettext("{count} likely word left", "{count} likely words left", rated.left)
    if number:
        left = ngettext("{count} left", "{count} left", rated.left)
    notes, best = [_("solved") if rated.row.solved else left], mask(rated.best).upper()
    if not letters or not round(rated.given_up, 2):
        return notes
    if number + 1 == review.rules.guesses:
        return [*notes, _("{word} is likelier", word=best)]
    if round(rated.given_up, 1) > 1:
        return [*notes, _("{word} is safer", word=best)]
    return [*notes, _("{word} saves {saved}", word=best, saved=locales.number(rated.given_up, 2))]


def _solver_game(review: Review) -> list[str]:
    guesses = " → ".join(mask(row.guess).upper() for row in review.solver_rows)
    return wrapped(guesses, font(SMALL), RIGHT - MARGIN)


def _write(canvas: Canvas, middle: float, lines: list[str]) -> None:
    for number, line in enumerate(lines):
        canvas.text((MARGIN + 2, middle + number * _LINE), line, SMALL, canvas.palette.quiet)


def _draw_totals(canvas: Canvas, review: Review) -> None:
    palette = canvas.palette
    for left, label, total, colour in (
        (_SKILL, _("Skill"), review.skill, palette.placed),
        (_LUCK, _("Luck"), review.luck, palette.elsewhere),
    ):
        canvas.text((left, 52), label, SMALL, palette.quiet)
        canvas.text((left - 2, 112), "–" if total is None else str(total), 84, colour, bold=True)


def _draw_meters(canvas: Canvas, middle: float, rated: RatedRow, is_opener: bool) -> None:
    palette = canvas.palette
    # The opener's skill is drawn faintly, since it is no part of the total.
    for left, score, colour in (
        (_SKILL, rated.skill, palette.quiet if is_opener else palette.placed),
        (_LUCK, rated.luck, palette.elsewhere),
    ):
        canvas.text((left, middle - 12), str(score), BODY, palette.ink, bold=True)
        canvas.bar((left, middle + 14), (_METER, 12), score / 99, colour)
