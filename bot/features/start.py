"""`/start`, `/help`, deep links, and commands that lead nowhere."""

from dataclasses import replace

from bot.context import Context, Refusal
from bot.declarations import Feature, Handler, Section, Where, Who
from bot.features.catalogue import catalogue
from bot.features.groups.membership import sees_shares
from bot.replies import Reply
from bot.views import start as view
from bot.views.links import add_to_group, open_privately
from bot.views.membership import blind
from bot.views.text import keyboard, paragraphs

feature = Feature()


@feature.command("start", "How I work", Section.ABOUT, listed=False)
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
    command = catalogue().commands[context.text, Where.PRIVATE]
    return await command.handler(replace(context, text=""))


@feature.command("help", "Every command", Section.ABOUT, where=Where.ANYWHERE, who=Who.ANYONE)
async def list_commands(context: Context) -> list[Reply]:
    commands = catalogue().listed(Where.GROUP if context.group else Where.PRIVATE)
    entries = [(each.section, each.name, each.summary) for each in commands]
    listing = view.command_list(entries, in_group=context.group is not None)
    is_blind = context.group and not await sees_shares(context)
    return [context.send(paragraphs(listing, blind(context.me) if is_blind else None))]


async def unknown_command(context: Context) -> list[Reply]:
    raise Refusal("I don't know that command. /help lists the ones I do.", public=True)


def point_to_private(name: str) -> Handler:
    async def point(context: Context) -> list[Reply]:
        button = open_privately(context.me, "Open our private chat", name)
        raise Refusal(f"/{name} is for our private chat.", keyboard([button]), public=True)

    return point


def point_to_group(name: str) -> Handler:
    async def point(context: Context) -> list[Reply]:
        raise Refusal(f"/{name} is for groups.", keyboard(add_to_group(context.me)))

    return point
