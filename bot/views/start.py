"""The welcome, and the list of commands."""

from collections.abc import Sequence
from itertools import groupby

from bot.messenger import Identity
from bot.replies import Screen
from bot.store.people import Person
from bot.views import text
from bot.views.actions import Action
from bot.views.errors import EXAMPLE
from bot.views.links import add_to_group

CHOOSE_NUDGES = Action("nudges", ("on", "off"))


def welcome(person: Person, me: Identity) -> Screen:
    if person.nudges_only:
        manner = "<b>Nudges only</b> is on: I hold the word back until you ask for it."
        switch = CHOOSE_NUDGES.button("Tell me the word instead", "off")
    else:
        manner = "Rather work it out yourself? Choose <b>nudges only</b>."
        switch = CHOOSE_NUDGES.button("Nudges only", "on")
    body = text.paragraphs(
        "<b>Stuck on Wordle? I'll find your best next guess.</b>",
        text.lines(
            "Send a screenshot, or a guess and its colours:",
            "<code>learn .g.y.</code>",
            f"for {text.squares('.g.y.', person.high_contrast)} (g green, y yellow, . grey)",
        ),
        text.lines(
            "/next gives you an opener",
            "/play is a game against me",
            "/help lists the rest",
        ),
        manner,
    )
    return Screen(body, text.keyboard([switch], add_to_group(me)))


def command_list(entries: Sequence[tuple[int, str, str]], in_group: bool) -> str:
    """`entries` are each command's section, name and summary, in order."""
    if in_group:
        opening = "Paste your Wordle result here and I'll keep score. I never show its letters."
    else:
        opening = f"Send a screenshot, or a guess and its colours, like {EXAMPLE}."
    sections = (
        text.lines(*(f"/{name} – {text.escape(summary)}" for _, name, summary in section))
        for _, section in groupby(entries, key=lambda entry: entry[0])
    )
    return text.paragraphs(opening, *sections)
