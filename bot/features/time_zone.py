"""Choosing a time zone, for a person or for a group."""

from bot.context import Context, Refusal
from bot.declarations import Feature, Section, Where, Who
from bot.features.groups import recap
from bot.replies import Reply, Screen
from bot.views import zones as view
from bot.zones import read_zone

feature = Feature()


@feature.command(
    "timezone", "Set the time zone", Section.SETTINGS, where=Where.ANYWHERE, who=Who.ADMIN
)
@feature.button(view.ASK, where=Where.ANYWHERE, who=Who.ADMIN)
async def time_zone(context: Context) -> list[Reply]:
    if not context.text.strip():
        return [context.show(view.question(context.now, in_group=bool(context.group)))]
    zone = read_zone(context.text)
    if zone is None:
        raise Refusal(view.unknown(context.text))
    return await choose(context, zone)


@feature.button(view.ASK_FURTHER, where=Where.ANYWHERE, who=Who.ADMIN)
async def ask_further(context: Context) -> list[Reply]:
    return [context.show(view.further_question(context.now))]


@feature.button(view.CHOOSE, where=Where.ANYWHERE, who=Who.ADMIN)
async def choose(context: Context, zone: str) -> list[Reply]:
    (context.group or context.person).zone = zone
    if context.group:
        recap.schedule(context.group, context.now)
    return [context.show(Screen(view.chosen(zone, context.now)))]
