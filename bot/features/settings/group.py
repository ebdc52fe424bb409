"""What a group's admins can change."""

from bot.chat.arguments import time_or_off
from bot.chat.context import Context
from bot.chat.feature import Feature, Listed, Section, Where, Who
from bot.chat.replies import Reply
from bot.features.settings.views import group as view
from bot.games.daily_game import GAMES, WORDLE, DailyGame
from bot.locales import N_
from bot.services.scores import recaps
from bot.store.results.totals import latest_puzzles

feature = Feature()


@feature.command(
    "settings",
    N_("For admins: recap, hints, games…"),
    Section.SETTINGS,
    where=Where.GROUP,
    who=Who.ADMIN,
    listed=Listed.IN_MENU,
)
@feature.button(view.OPEN, where=Where.GROUP, who=Who.ADMIN)
async def settings(context: Context) -> list[Reply]:
    group = context.this_group
    has_choice = bool(group.games_off or set(await _games_to_choose(context)) - {WORDLE})
    return [context.show(view.overview(group, context.chat.topic, has_choice))]


@feature.button(view.DAILY_GAMES, where=Where.GROUP, who=Who.ADMIN)
async def daily_games(context: Context) -> list[Reply]:
    return [context.show(view.daily_games(context.this_group, await _games_to_choose(context)))]


@feature.button(view.SWITCH_GAME, where=Where.GROUP, who=Who.ADMIN)
async def switch_game(context: Context, key: str, choice: str) -> list[Reply]:
    others = [each for each in context.this_group.games_off if each != key]
    context.this_group.games_off = others if choice == "on" else [*others, key]
    return await daily_games(context)


@feature.button(view.SWITCH, where=Where.GROUP, who=Who.ADMIN)
async def switch(context: Context, setting: str, choice: str) -> list[Reply]:
    setattr(context.this_group, setting, choice == "on")
    return await settings(context)


@feature.command(
    "recap",
    N_("For admins: the daily recap's time"),
    Section.SETTINGS,
    where=Where.GROUP,
    who=Who.ADMIN,
)
@feature.button(view.ASK_RECAP, where=Where.GROUP, who=Who.ADMIN)
async def ask_recap(context: Context) -> list[Reply]:
    if context.text.strip():
        return await choose_recap(context, context.text)
    return [context.show(view.recap_times(context.this_group))]


@feature.button(view.CHOOSE_RECAP, where=Where.GROUP, who=Who.ADMIN)
async def choose_recap(context: Context, typed: str) -> list[Reply]:
    group = context.this_group
    if group.recap_time is None:
        group.recap_topic = context.chat.topic
    group.recap_time = time_or_off(typed, view.not_a_time())
    recaps.schedule(group, context.now)
    return await settings(context)


@feature.button(view.RECAP_HERE, where=Where.GROUP, who=Who.ADMIN)
async def recap_here(context: Context) -> list[Reply]:
    context.this_group.recap_topic = context.chat.topic
    return await settings(context)


async def _games_to_choose(context: Context) -> list[DailyGame]:
    played, off = await latest_puzzles(context.work, context.chat.id), context.this_group.games_off
    return [game for game in GAMES.values() if game in played or game.key in off]
