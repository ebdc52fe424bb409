"""`/start`, `/help`, deep links, and commands that lead nowhere."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from bot.chat.actions import Action
from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Command, Feature, Listed, Section, Where, Who
from bot.chat.messenger import Identity
from bot.chat.widgets import text
from bot.chat.widgets.languages import chosen, offer, question
from bot.chat.widgets.links import add_to_group, open_privately
from bot.locales import N_, _
from bot.locales.puzzle_language import playing_in
from bot.messages.replies import Reply, Screen
from bot.services import languages, settings
from bot.store.people import Person
from words.language import Language, language_codes

CHOOSE_NUDGES = Action("nudges", ("on", "off"))
_HARMLESS = ("next", "history", "stats", "review", "why", "challenge", "export", "help")
RUN = Action("do", (*_HARMLESS, "play"))
CHOOSE_WORDS = Action("mywords", language_codes())
MAIN_COMMANDS = Action("help")
MORE_COMMANDS = Action("morehelp")

feature = Feature()


@feature.command("start", N_("How I work"), Section.ABOUT, listed=Listed.NOWHERE)
async def start(context: Context) -> list[Reply]:
    prefix, _dash, rest = context.text.strip().partition("-")
    if follow := catalogue().links.get(prefix):
        return await follow(replace(context, text=rest, entities=()))
    return await welcome(context)


async def welcome(context: Context, news: str | None = None) -> list[Reply]:
    return [context.show(context.with_page(_welcome(context.person, context.me, news), "solve"))]


@feature.button(CHOOSE_NUDGES)
async def choose_nudges(context: Context, choice: str) -> list[Reply]:
    await settings.switch(context, "nudges_only", choice == "on")
    return await welcome(context)


@feature.button(CHOOSE_WORDS)
async def choose_words(context: Context, code: str) -> list[Reply]:
    await languages.answer_offer(context, Language(code))
    with playing_in(Language(code)):
        return await welcome(context, chosen(Language(code)))


@feature.link("do")
async def run_privately(context: Context) -> list[Reply]:
    """Anyone can write a link, so it runs only commands that lose nothing."""
    if context.text not in _HARMLESS:
        return await welcome(context)
    return await catalogue().run(context, context.text)


@feature.button(RUN)
async def run(context: Context, command: str) -> list[Reply]:
    return await catalogue().run(context, command)


@feature.command(
    "help",
    N_("What else I can do"),
    Section.ABOUT,
    where=Where.ANYWHERE,
    who=Who.ANYONE,
    listed=Listed.IN_MENU,
)
@feature.button(MAIN_COMMANDS, where=Where.ANYWHERE, who=Who.ANYONE)
async def main_commands(context: Context) -> list[Reply]:
    if context.group:
        opening = _("Paste your Wordle result here and I'll keep score. I never show its letters.")
    else:
        opening = _(
            "Send a screenshot, or a guess and its colours, like {example}.",
            example=text.example_row(),
        )
    commands = _list(_commands(context, Listed.IN_MENU))
    body = text.paragraphs(opening, commands, await context.privacy_mode_notice())
    return [context.show(Screen(body, text.keyboard([MORE_COMMANDS.button(_("More commands"))])))]


@feature.button(MORE_COMMANDS, where=Where.ANYWHERE, who=Who.ANYONE)
async def more_commands(context: Context) -> list[Reply]:
    sections = groupby(_commands(context, Listed.TAP_AWAY), key=lambda command: command.section)
    body = text.paragraphs(*(_list(section) for _section, section in sections))
    return [context.show(Screen(body, text.keyboard([MAIN_COMMANDS.button(_("‹ Back"))])))]


def _commands(context: Context, listed: Listed) -> list[Command]:
    return catalogue().listed(Where.GROUP if context.group else Where.PRIVATE, listed)


async def unknown_command(context: Context) -> list[Reply]:
    raise ErrorReply(_("I don't know that command. /help lists the ones I do."), public=True)


async def point_to_private(name: str, context: Context) -> list[Reply]:
    keyboard = text.keyboard([open_privately(context.me, _("Open our private chat"), name)])
    raise ErrorReply(_("/{name} is for our private chat.", name=name), keyboard, public=True)


async def point_to_group(name: str, context: Context) -> list[Reply]:
    keyboard = text.keyboard(add_to_group(context.me))
    raise ErrorReply(_("/{name} is for groups.", name=name), keyboard)


def _welcome(person: Person, me: Identity, news: str | None) -> Screen:
    offered = languages.offered(person)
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
        question() if offered else news,
    )
    play = text.keyboard([RUN.button(_("🎲 Play a game"), "play")])
    first = offer(offered, CHOOSE_WORDS) if offered else play
    return Screen(body, first + text.keyboard([switch], add_to_group(me)))


def _list(commands: Iterable[Command]) -> str:
    return text.lines(*(f"/{each.name} – {text.escape(_(each.summary))}" for each in commands))


def description() -> str:
    return _(
        "Stuck on Wordle? Send a screenshot, or a guess and its colours, and I'll find your best "
        "next guess. I also give hints, play, review your games and keep a group's scores "
        "without spoilers."
    )


def summary() -> str:
    return _("Wordle hints, games, reviews and group scores, without spoilers.")
