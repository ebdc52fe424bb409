"""`/leaderboard`: a group's table."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from bot import pictures
from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section, Where, Who
from bot.chat.widgets import players, puzzles, text
from bot.chat.widgets.advice import HELP_MARK
from bot.chat.widgets.paging import Page
from bot.games.daily_game import GAMES, WORDLE, DailyGame
from bot.games.zones import local_date
from bot.locales import N_, _, ngettext, number
from bot.locales.formats import and_list, month_and_year
from bot.messages.replies import File, Reply, Screen
from bot.services.scores.roster import games_played, letters_of, roster_of
from bot.services.scores.standings import Period, Standing, Table, main_game, streaks_of, table_of

_PERIODS = {"week": N_("Last seven"), "month": N_("Month"), "all": N_("All time")}

TABLE = Action("gametable", GAMES, _PERIODS, int)
_STANDINGS_A_PAGE = 12
_PERIOD_WORDS: dict[str, Period] = {"week": "week", "month": "month", "all": "all", "time": "all"}

feature = Feature()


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
    game = (
        _game_named(name)
        if name
        else main_game(played, local_date(context.now, context.this_group.zone))
    )
    if game is None:
        raise ErrorReply(_no_such_game(list(played) or [WORDLE]), public=True)
    return await show_table(context, game.key, periods[0] if periods else "week", 0)


@feature.button(TABLE, where=Where.GROUP)
async def show_table(context: Context, key: str, period: Period, page_number: int) -> list[Reply]:
    work, group, game = context.work, context.this_group, GAMES[key]
    if game not in group.counted_games:
        raise ErrorReply(puzzles.turned_off(), public=True)
    roster = await roster_of(work, group.id)
    table = await table_of(
        work, group, roster, game, period, local_date(context.now, context.this_group.zone)
    )
    page = Page.nearest(page_number, _STANDINGS_A_PAGE, len(table.standings))
    screen = _screen(table, page, await games_played(work, group))
    if context.wants_pictures and table.standings:
        shown = [standing.player for standing in page.of(table.standings)]
        streaks = await streaks_of(work, group, game, shown, context.now)
        high_contrast = context.person.high_contrast
        png = await context.workers.run(_picture, table, page, streaks, high_contrast)
        screen = replace(screen, picture=File("leaderboard.png", png))
    return [context.show(screen)]


def _game_named(letters: str) -> DailyGame | None:
    """By its key or its name, or the start of either."""
    names = {name: g for g in GAMES.values() for name in (g.key, letters_of(g.name))}
    begun = (game for name, game in names.items() if name.startswith(letters))
    return names.get(letters) or next(begun, None)


def _screen(table: Table, page: Page, played: Collection[DailyGame]) -> Screen:
    shown, game = page.of(table.standings), table.game

    def body(longest: int) -> str:
        ranked = [_line(table, each, longest) for each in shown if each.rank]
        rest = [_line(table, each, longest) for each in shown if not each.rank]
        return text.paragraphs(
            f"🏆 <b>{text.dotted(game.name, _title(table))}</b>",
            text.lines(*ranked) if shown else _("No results yet. Paste yours here."),
            text.lines(_("Too few games so far:"), *rest) if rest else None,
            text.lines(
                f"<i>{_rule(table)}</i>" if shown else None,
                puzzles.help_key() if any(each.helped for each in shown) else None,
            ),
        )

    periods = [
        TABLE.button(_(name), game.key, period, 0)
        for period, name in _PERIODS.items()
        if period != table.period
    ]
    games = [TABLE.button(g.name, g.key, table.period, 0) for g in played if g is not game]
    keyboard = text.keyboard(page.buttons(TABLE, game.key, table.period), periods)
    return Screen(players.fitted(body, text.LONGEST_CAPTION), keyboard + text.in_rows(games, 3))


def _picture(table: Table, page: Page, streaks: Mapping[int, int], high_contrast: bool) -> bytes:
    lines = [
        pictures.TableLine(
            rank=each.rank,
            name=each.player.name,
            tag=each.player.tag,
            points=None if table.period == "all" else each.points,
            mean=puzzles.mean(table.game, float(each.mean)),
            games=each.games,
            streak=streaks[each.player.id],
            helped=each.helped > 0,
        )
        for each in page.of(table.standings)
    ]
    return pictures.leaderboard_picture(
        table.game.name, _title(table), lines, high_contrast=high_contrast
    )


def _no_such_game(played: Collection[DailyGame]) -> str:
    return _(
        "I don't know that game. This group has tables for {games}. Try {example}.",
        games=and_list([game.name for game in played]),
        example=text.code(f"/leaderboard {[*played][-1].key}"),
    )


def _title(table: Table) -> str:
    if table.period == "month":
        return month_and_year(table.last_day)
    return _("Last seven puzzles") if table.period == "week" else _("All time")


def _rule(table: Table) -> str:
    scoring = table.game.scoring
    if table.period == "all":
        enough = ngettext(
            "Ranked by mean after {count} game.",
            "Ranked by mean after {count} games.",
            table.games_needed,
        )
        loss = _("A loss counts {cost}.", cost=scoring.cost(None))
        return text.sentences(enough, loss if scoring.can_lose else None)
    best, worst = (puzzles.result(table.game, scoring.steps[end]) for end in (0, -1))
    values = {"most": scoring.points(scoring.steps[0]), "best": best}
    if scoring.can_lose:
        return _("Points: {most} for {best}, down to 1 for a loss; 0 for a missed day.", **values)
    return _(
        "Points: {most} for {best}, down to 1 past {worst}; 0 for a missed day.",
        worst=worst,
        **values,
    )


def _line(table: Table, standing: Standing, longest: int) -> str:
    figures = text.dotted(
        None if table.period == "all" else ngettext("{count} pt", "{count} pts", standing.points),
        puzzles.mean_over(table.game, standing.mean, standing.games),
    )
    return text.sentences(
        f"{standing.rank}." if standing.rank else "–",
        f"<b>{players.name(standing.player, longest)}</b>",
        figures,
        f"{HELP_MARK}{number(standing.helped)}" if standing.helped else None,
    )
