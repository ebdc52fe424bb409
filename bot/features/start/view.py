"""The welcome, the list of commands, and a command that is in the wrong place."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.chat.actions import Action
from bot.chat.errors import ErrorReply
from bot.chat.feature import Command
from bot.chat.messenger import Identity
from bot.chat.replies import Screen
from bot.chat.widgets import text
from bot.chat.widgets.links import add_to_group, open_privately
from bot.locales import _
from bot.store.people import Person

CHOOSE_NUDGES = Action("nudges", ("on", "off"))
MAIN_COMMANDS = Action("help")
MORE_COMMANDS = Action("morehelp")


def welcome(person: Person, me: Identity) -> Screen:
    if person.nudges_only:
        manner = _("<b>Nudges only</b> is on: I hold the word back until you ask for it.")
        switch = CHOOSE_NUDGES.button(_("Tell me the word instead"), "off")
    else:
        manner = _("Rather work it out yourself? Choose <b>nudges only</b>.")
        switch = CHOOSE_NUDGES.button(_("Nudges only"), "on")
    body = text.paragraphs(
        _("<b>Stuck on Wordle? I'll find your best next guess.</b>"),
        _(
            "Send a screenshot, or a guess and its colours:\n"
            "<code>learn .g.y.</code>\n"
            "for {squares} (g green, y yellow, . grey)",
            squares=text.squares(".g.y.", person.high_contrast),
        ),
        _("/next gives you an opener\n/play is a game against me\n/help lists the rest"),
        manner,
    )
    return Screen(body, text.keyboard([switch], add_to_group(me)))


def main_commands(commands: Sequence[Command], in_group: bool, notice: str | None) -> Screen:
    if in_group:
        opening = _("Paste your Wordle result here and I'll keep score. I never show its letters.")
    else:
        opening = _(
            "Send a screenshot, or a guess and its colours, like {example}.",
            example=text.example_row(),
        )
    body = text.paragraphs(opening, _list(commands), notice)
    return Screen(body, text.keyboard([MORE_COMMANDS.button(_("More commands"))]))


def more_commands(commands: Sequence[Command]) -> Screen:
    sections = groupby(commands, key=lambda command: command.section)
    body = text.paragraphs(*(_list(section) for _section, section in sections))
    return Screen(body, text.keyboard([MAIN_COMMANDS.button(_("‹ Back"))]))


def _list(commands: Iterable[Command]) -> str:
    return text.lines(*(f"/{each.name} – {text.escape(_(each.summary))}" for each in commands))


def unknown_command() -> ErrorReply:
    return ErrorReply(_("I don't know that command. /help lists the ones I do."), public=True)


def private_only(command: str, me: Identity) -> ErrorReply:
    keyboard = text.keyboard([open_privately(me, _("Open our private chat"), command)])
    return ErrorReply(_("/{name} is for our private chat.", name=command), keyboard, public=True)


def groups_only(command: str, me: Identity) -> ErrorReply:
    return ErrorReply(_("/{name} is for groups.", name=command), text.keyboard(add_to_group(me)))


def description() -> str:
    return _(
        "Stuck on Wordle? Send a screenshot, or a guess and its colours, and I'll find your best "
        "next guess. I also give hints, play, review your games and keep a group's scores "
        "without spoilers."
    )


def summary() -> str:
    return _("Wordle hints, games, reviews and group scores, without spoilers.")
