"""The solver's own game."""

from collections.abc import Sequence

from bot.store.people import Person
from bot.views import text
from solver import Position, Row


def solved(start: Position, rows: Sequence[Row], person: Person, *, hidden: bool) -> str:
    position, shown = start, []
    for row in rows:
        position = position.after(row)
        left = "" if row.solved else f" · {position.remaining:,} left"
        shown.append(text.row(row, person.high_contrast) + left)
    game = text.lines(*shown)
    if len(rows) <= start.rules.guesses:
        verdict = f"<b>I got it in {len(rows)}</b>"
    else:
        verdict = f"<b>That one beat me: I needed {len(rows)}</b>"
    rules = " · hard mode" * start.rules.hard
    return text.lines(f"🤖 {verdict}{rules}", text.spoiler(game) if hidden else game)
