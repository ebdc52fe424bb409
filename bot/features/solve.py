from collections.abc import Sequence

from bot.chat.arguments import accepted_word
from bot.chat.context import Context
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.widgets import text
from bot.locales import N_, _, ngettext
from bot.messages.replies import Reply
from bot.services import advice
from bot.services.candidates import count_likely
from bot.store.people import Person
from solver import Position, Row

feature = Feature()


@feature.command(
    "solve",
    N_("Watch me solve a word"),
    Section.GAMES,
    where=Where.ANYWHERE,
    who=Who.ANYONE,
    takes_letters=True,
    follows_edits=True,
)
async def solve(context: Context) -> list[Reply]:
    person = context.person
    answer = accepted_word(context.text, context.variant, "/solve crane")
    start = context.variant.for_word(answer).position()
    rows = await advice.solve(context, start, answer)
    return [context.send(_solved(start, rows, person, hidden=context.hides_letters))]


def _solved(start: Position, rows: Sequence[Row], person: Person, *, hidden: bool) -> str:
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
