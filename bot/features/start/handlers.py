from dataclasses import replace

from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.feature import Command, Feature, Handler, Listed, Section, Where, Who
from bot.chat.replies import Reply
from bot.features.start import view
from bot.locales import N_

feature = Feature()


@feature.command("start", N_("How I work"), Section.ABOUT, listed=Listed.NOWHERE)
async def start(context: Context) -> list[Reply]:
    prefix, _, rest = context.text.strip().partition("-")
    if follow := catalogue().links.get(prefix):
        return await follow(replace(context, text=rest, entities=()))
    return await welcome(context)


async def welcome(context: Context) -> list[Reply]:
    return [context.show(view.welcome(context.person, context.me))]


@feature.button(view.CHOOSE_NUDGES)
async def choose_nudges(context: Context, choice: str) -> list[Reply]:
    context.person.nudges_only = choice == "on"
    return await welcome(context)


@feature.link("do")
async def run_privately(context: Context) -> list[Reply]:
    """Anyone can write a link, so it runs only commands that lose nothing."""
    if context.text not in ("next", "history", "stats", "review", "why", "challenge", "export"):
        return await welcome(context)
    return await catalogue().run(context, context.text)


@feature.command(
    "help",
    N_("What else I can do"),
    Section.ABOUT,
    where=Where.ANYWHERE,
    who=Who.ANYONE,
    listed=Listed.IN_MENU,
)
@feature.button(view.MAIN_COMMANDS, where=Where.ANYWHERE, who=Who.ANYONE)
async def main_commands(context: Context) -> list[Reply]:
    commands, notice = _commands(context, Listed.IN_MENU), await context.privacy_mode_notice()
    return [context.show(view.main_commands(commands, context.group is not None, notice))]


@feature.button(view.MORE_COMMANDS, where=Where.ANYWHERE, who=Who.ANYONE)
async def more_commands(context: Context) -> list[Reply]:
    return [context.show(view.more_commands(_commands(context, Listed.TAP_AWAY)))]


def _commands(context: Context, listed: Listed) -> list[Command]:
    return catalogue().listed(Where.GROUP if context.group else Where.PRIVATE, listed)


async def unknown_command(context: Context) -> list[Reply]:
    raise view.unknown_command()


def point_to_private(name: str) -> Handler:
    async def point(context: Context) -> list[Reply]:
        raise view.private_only(name, context.me)

    return point


def point_to_group(name: str) -> Handler:
    async def point(context: Context) -> list[Reply]:
        raise view.groups_only(name, context.me)

    return point
