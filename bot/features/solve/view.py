"""The solver's own game."""

from collections.abc import Sequence

from bot.chat.widgets import text
from bot.locales import _, ngettext
from bot.services.candidates import count_likely
from bot.store.people import Person
from solver import Position, Row


def solved(start: Position, rows: Sequence[Row], person: Person, *, hidden: bool) -> str:
    position, shown = start, []
    for row in rows:
        position = position.after(row)
        left = (
            None if row.solved else ngettext("{count} left", "{count} left", count_likely(position))
        )
        shown.append(text.dotted(text.row(row, person.high_contrast), left))
    game = text.lines(*shown)
    if len(rows) <= start.rules.guesses:
        verdict = _("🤖 <b>I got it in {guesses}</b>", guesses=len(rows))
    else:
        verdict = _("🤖 <b>That one beat me: I needed {guesses}</b>", guesses=len(rows))
    heading = text.dotted(verdict, _("hard mode") if start.rules.hard else None)
    return text.lines(heading, text.spoiler(game) if hidden else game)
