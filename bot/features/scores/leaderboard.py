"""`/today` and `/leaderboard`."""

from dataclasses import replace
from datetime import date

from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section, Where, Who
from bot.chat.replies import File, Reply
from bot.chat.widgets.paging import Page
from bot.features.scores.views import leaderboard as view
from bot.features.scores.views import today as today_view
from bot.features.scores.views.results import turned_off
from bot.games.daily_game import GAMES, WORDLE, DailyGame
from bot.locales import N_
from bot.services.scores.roster import games_played, letters_of, roster_of
from bot.services.scores.standings import Period, main_game, streaks_of, table_of
from bot.services.scores.today import day_in
from bot.zones import local_date

_STANDINGS_A_PAGE = 12
_PERIOD_WORDS: dict[str, Period] = {"week": "week", "month": "month", "all": "all", "time": "all"}

feature = Feature()


@feature.command(
    "today",
    N_("Who has played today"),
    Section.SCORES,
    where=Where.GROUP,
    who=Who.ANYONE,
    listed=Listed.IN_MENU,
)
@feature.button(today_view.TODAY, where=Where.GROUP)
async def today(context: Context, page_number: int = 0) -> list[Reply]:
    work, group = context.work, context.this_group
    roster, notice = await roster_of(work, group.id), await context.privacy_mode_notice()
    days = await day_in(work, group, roster, _group_date(context))
    screen = await context.workers.run(today_view.today, group, days, roster, page_number, notice)
    return [context.show(screen)]


@feature.command(
    "leaderboard",
    N_("The table"),
    Section.SCORES,
    where=Where.GROUP,
    who=Who.ANYONE,
    listed=Listed.IN_MENU,
)
async def leaderboard(context: Context) -> list[Reply]:
    """A game's name and a period may follow, in either order."""
    words = context.text.casefold().replace("-", " ").split()
    periods = [_PERIOD_WORDS[word] for word in words if word in _PERIOD_WORDS]
    name = letters_of("".join(word for word in words if word not in _PERIOD_WORDS))
    played = await games_played(context.work, context.this_group)
    game = _game_named(name) if name else main_game(played, _group_date(context))
    if game is None:
        raise ErrorReply(view.no_such_game(list(played) or [WORDLE]), public=True)
    return await show_table(context, game.key, periods[0] if periods else "week", 0)


@feature.button(view.TABLE, where=Where.GROUP)
async def show_table(context: Context, key: str, period: Period, page_number: int) -> list[Reply]:
    work, group, game = context.work, context.this_group, GAMES[key]
    if game not in group.counted_games:
        raise ErrorReply(turned_off(), public=True)
    roster = await roster_of(work, group.id)
    table = await table_of(work, group, roster, game, period, _group_date(context))
    page = Page.nearest(page_number, _STANDINGS_A_PAGE, len(table.standings))
    screen = view.leaderboard(table, page, await games_played(work, group))
    if context.wants_pictures and table.standings:
        shown = [standing.player for standing in page.of(table.standings)]
        streaks = await streaks_of(work, group, game, shown, context.now)
        high_contrast = context.person.high_contrast
        png = await context.workers.run(view.picture, table, page, streaks, high_contrast)
        screen = replace(screen, picture=File("leaderboard.png", png))
    return [context.show(screen)]


@feature.button(view.WORDLE_TABLE, where=Where.GROUP)
async def show_wordle_table(context: Context, period: Period, page_number: int) -> list[Reply]:
    return await show_table(context, WORDLE.key, period, page_number)


def _game_named(letters: str) -> DailyGame | None:
    """By its key or its name, or the start of either."""
    names = {name: g for g in GAMES.values() for name in (g.key, letters_of(g.name))}
    begun = (game for name, game in names.items() if name.startswith(letters))
    return names.get(letters) or next(begun, None)


def _group_date(context: Context) -> date:
    return local_date(context.now, context.this_group.zone)
