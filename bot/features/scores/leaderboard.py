"""`/today` and `/leaderboard`."""

from dataclasses import replace
from datetime import date

from bot.chat.context import Context
from bot.chat.feature import Feature, Listed, Section, Where, Who
from bot.chat.replies import File, Reply
from bot.chat.widgets.paging import Page
from bot.features.scores.views import leaderboard as view
from bot.games.daily_game import WORDLE
from bot.locales import N_
from bot.services.scores.standings import Standing, puzzle_in_play, standings, with_streaks
from bot.store.scores import results_in
from bot.zones import local_date

_TODAY_A_PAGE = 25
_STANDINGS_A_PAGE = 8
"""As many as a picture's caption can hold."""

feature = Feature()


@feature.command(
    "today",
    N_("Who has played today"),
    Section.SCORES,
    where=Where.GROUP,
    who=Who.ANYONE,
    listed=Listed.IN_MENU,
)
@feature.button(view.TODAY, where=Where.GROUP)
async def today(context: Context, page_number: int = 0) -> list[Reply]:
    puzzle = WORDLE.puzzle_on(_group_date(context))
    results = await results_in(context.work, context.chat.id, since=puzzle)
    played = [result for result in results if result.puzzle == puzzle]
    screen = view.today(
        context.this_group,
        puzzle,
        played,
        Page.nearest(page_number, _TODAY_A_PAGE, len(played)),
        ahead=[result for result in results if result.puzzle > puzzle],
        notice=await context.privacy_mode_notice(),
    )
    return [context.show(screen)]


@feature.command(
    "leaderboard",
    N_("The table"),
    Section.SCORES,
    where=Where.GROUP,
    who=Who.ANYONE,
    listed=Listed.IN_MENU,
)
@feature.button(view.LEADERBOARD, where=Where.GROUP)
async def leaderboard(context: Context, period: str = "week", page_number: int = 0) -> list[Reply]:
    day = _group_date(context)
    table = await _table(context, period, day)
    page = Page.nearest(page_number, _STANDINGS_A_PAGE, len(table))
    shown = await with_streaks(context.work, context.chat.id, page.of(table))
    screen = view.leaderboard(period, day, shown, page)
    if context.wants_pictures and table:
        high_contrast = context.person.high_contrast
        png = await context.workers.run(view.picture, period, day, shown, high_contrast)
        screen = replace(screen, picture=File("leaderboard.png", png))
    return [context.show(screen)]


async def _table(context: Context, period: str, day: date) -> list[Standing]:
    last = WORDLE.puzzle_on(day)
    first = {"week": last - 6, "month": WORDLE.puzzle_on(day.replace(day=1)), "all": 0}[period]
    in_play = puzzle_in_play(context.now, context.this_group.zone)
    table = await standings(context.work, context.chat.id, first, last, in_play)
    if context.this_group.help_marks:
        return table
    return [replace(standing, helped=0) for standing in table]


def _group_date(context: Context) -> date:
    return local_date(context.now, context.this_group.zone)
