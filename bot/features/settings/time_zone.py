"""Choosing a time zone, for a person or for a group."""

from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.replies import Reply, Screen
from bot.chat.widgets import zones as view
from bot.locales import N_
from bot.services import reminders
from bot.services.scores import recaps
from bot.zones import read_zone

feature = Feature()


@feature.command(
    "timezone", N_("Set the time zone"), Section.SETTINGS, where=Where.ANYWHERE, who=Who.ADMIN
)
@feature.button(view.ASK, where=Where.ANYWHERE, who=Who.ADMIN)
async def time_zone(context: Context) -> list[Reply]:
    if not context.text.strip():
        return [context.show(view.question(context.now, in_group=bool(context.group)))]
    zone = read_zone(context.text)
    if zone is None:
        raise ErrorReply(view.unknown(context.text))
    return await choose(context, zone)


@feature.button(view.ASK_FURTHER, where=Where.ANYWHERE, who=Who.ADMIN)
async def ask_further(context: Context) -> list[Reply]:
    return [context.show(view.further_question(context.now))]


@feature.button(view.CHOOSE, where=Where.ANYWHERE, who=Who.ADMIN)
async def choose(context: Context, zone: str) -> list[Reply]:
    (context.group or context.person).zone = zone
    if context.group:
        recaps.schedule(context.group, context.now)
    else:
        await reminders.follow_zone(context)
    return [context.show(Screen(view.chosen(zone, context.now)))]
