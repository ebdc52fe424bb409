"""`/leaderboard`: a group's table for any period, how it is scored, and a person's part in it."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from bot import pictures
from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section, Where, Who
from bot.chat.widgets import players, puzzles, text
from bot.chat.widgets.paging import Page
from bot.chat.widgets.puzzles import HELP_MARK
from bot.features.scores import periods, year
from bot.games.daily_game import GAMES, DailyGame
from bot.games.periods import GRACE_HOURS, Period, Span
from bot.locales import N_, _, ngettext, number
from bot.locales.formats import full_date, month_and_year
from bot.messages.events import Press
from bot.messages.replies import Button, File, Keyboard, Reply, Screen, Toast
from bot.reading.periods import LAST_WEEK, example, read_period
from bot.services.scores.roster import games_played, roster_of
from bot.services.scores.standings import Standing, Table, main_game, read_table, streaks_of
from bot.store.results.scores import Result, results_in

TABLE = Action("standings", GAMES, list(Span), int, int)
SCORING = Action("scoring", GAMES, list(Span))
OWN_DAYS = Action("owndays", GAMES, list(Span), int)
DAYS = Action("days", GAMES, list(Span), int, int, int)
_STANDINGS_A_PAGE = 12
_DAYS_A_PAGE = 31
_SPANS = {
    Span.SEVEN_DAYS: N_("Last seven"),
    Span.MONTH: N_("Month"),
    Span.YEAR: N_("Year"),
    Span.ALL: N_("All time"),
}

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
    today, played = periods.today_in(context), await games_played(context.work, context.this_group)
    asked = periods.game_and(context.text, lambda typed: read_period(typed, today))
    if asked is None:
        examples = example(LAST_WEEK), month_and_year(today), str(today.year)
        raise periods.not_understood("leaderboard", *examples, played=played)
    period = asked[1] or Period.of(Span.SEVEN_DAYS, today)
    return await _show(context, asked[0] or main_game(played, min(period.last, today)), period, 0)


@feature.button(TABLE, where=Where.GROUP)
async def show_table(context: Context, key: str, span: str, day: int, page: int) -> list[Reply]:
    period = periods.unpacked(span, day, periods.today_in(context))
    return await _show(context, GAMES[key], period, page)


@feature.button(SCORING, where=Where.GROUP)
async def explain_scoring(context: Context, key: str, span: str) -> list[Reply]:
    game = GAMES[key]
    late = _(
        "{mark} A result counts if it is posted while its day lasts anywhere in the world, or "
        "within {hours} hours after. One that is posted or improved later is in your own /stats, "
        "but in no table.",
        mark=puzzles.LATE_MARK,
        hours=GRACE_HOURS,
    )
    heading = _("<b>How {game} is scored</b>", game=game.name)
    rule = _by_mean() if span == Span.ALL else _by_points(game)
    loss = _("In a mean, a loss counts {cost}.", cost=game.scoring.cost(None))
    streak = _("A streak is days won in a row. A past period shows each player's longest.")
    figures = text.sentences(loss if game.scoring.can_lose else None, streak)
    return [context.send(text.paragraphs(heading, rule, late, figures))]


@feature.button(OWN_DAYS, where=Where.GROUP)
async def show_own_days(context: Context, key: str, span: str, day: int) -> list[Reply]:
    """In a new message, so that the table stays for everyone else."""
    screen = await _days(context, GAMES[key], span, day, context.person.id, 0)
    return [context.send(screen) if screen else Toast(_("You have no results in this table."))]


@feature.button(DAYS, where=Where.GROUP)
async def show_days(
    context: Context, key: str, span: str, day: int, person_id: int, page: int
) -> list[Reply]:
    screen = await _days(context, GAMES[key], span, day, person_id, page)
    return [context.show(screen or Screen(_("No results for this period.")))]


async def _show(context: Context, game: DailyGame, period: Period, page_number: int) -> list[Reply]:
    work, group, today = context.work, context.this_group, periods.today_in(context)
    if game not in group.counted_games:
        raise ErrorReply(puzzles.turned_off(), public=True)
    table = await read_table(work, group, await roster_of(work, group.id), game, period, today)
    page = Page.nearest(page_number, _STANDINGS_A_PAGE, len(table.standings))
    played = await games_played(work, group)
    screen = Screen(_caption(table, page, today), _keyboard(table, page, played, today))
    # Telegram can't take the picture off a message, so a step to an empty period keeps one.
    if context.wants_pictures and (table.standings or isinstance(context.event, Press)):
        shown = [standing.player for standing in page.of(table.standings)]
        streaks = await streaks_of(work, group, table, shown, context.now)
        high_contrast = context.person.high_contrast
        png = await context.workers.run(_picture, table, page, streaks, high_contrast)
        screen = replace(screen, picture=File("leaderboard.png", png))
    return [context.show(screen)]


def _caption(table: Table, page: Page, today: date) -> str:
    shown, places = page.of(table.standings), _places(table, page)
    heading = f"🏆 <b>{text.dotted(table.game.name, periods.title(table.period))}</b>"
    if not shown and table.period.first <= today <= table.period.last:
        return text.paragraphs(heading, _("No results yet. Paste yours here."))
    if not shown:
        return text.paragraphs(heading, _("No results for this period."))
    enough = ngettext(
        "Ranked by mean after {count} game.",
        "Ranked by mean after {count} games.",
        table.games_needed,
    )

    def line(standing: Standing, longest: int) -> str:
        return text.sentences(
            f"{_rank(standing)}." if standing.rank else "–",
            f"<b>{players.name(standing.player, longest)}</b>",
            _figures(table, standing, places),
        )

    def body(longest: int) -> str:
        rest = [line(each, longest) for each in shown if not each.rank]
        return text.paragraphs(
            heading,
            text.lines(*(line(each, longest) for each in shown if each.rank)),
            text.lines(_("Too few games so far:"), *rest) if rest else None,
            text.lines(
                None if table.is_by_points else f"<i>{enough}</i>",
                puzzles.help_key() if any(each.helped for each in shown) else None,
            ),
        )

    return players.fitted(body, text.LONGEST_CAPTION)


def _keyboard(table: Table, page: Page, played: Mapping[DailyGame, range], today: date) -> Keyboard:
    game, period = table.game, table.period

    def button(label: str, period: Period, game: DailyGame = game) -> Button:
        return TABLE.button(label, game.key, *periods.packed(period), 0)

    since = game.day_of(played[game][0]) if game in played else today
    spans = (
        button(_(name), Period.of(span, min(period.last, today)))
        for span, name in _SPANS.items()
        if span is not period.span
    )
    about = [
        OWN_DAYS.button(_("My days"), game.key, *periods.packed(period)),
        SCORING.button(_("How it's scored"), game.key, period.span),
    ]
    has_card = table.standings and period.span is Span.YEAR
    rows = text.keyboard(
        page.buttons(TABLE, game.key, *periods.packed(period)),
        periods.steps(period, since, today, button),
        spans,
        about if game in played else [],
        [year.offer(game, period) if has_card else None],
    )
    return rows + text.in_rows([button(g.name, period, g) for g in played if g is not game], 3)


def _picture(table: Table, page: Page, streaks: Mapping[int, int], high_contrast: bool) -> bytes:
    places = _places(table, page)
    lines = [
        pictures.TableLine(
            rank=each.rank,
            is_tied=each.is_tied,
            name=each.player.name,
            tag=each.player.tag,
            points=each.points if table.is_by_points else None,
            mean=puzzles.mean(table.game, each.mean, places),
            games=each.games,
            streak=streaks[each.player.id],
            helped=each.helped > 0,
        )
        for each in page.of(table.standings)
    ]
    return pictures.leaderboard_picture(
        table.game.name, periods.title(table.period), lines, high_contrast=high_contrast
    )


def _rank(standing: Standing) -> str:
    return f"{'=' * standing.is_tied}{standing.rank}"


def _places(table: Table, page: Page) -> int:
    """Extra decimals, where means that decide the order would look like a tie without them."""
    means = {each.mean for each in page.of(table.standings) if each.rank and not table.is_by_points}
    enough = (
        n for n in (0, 1) if len({puzzles.mean(table.game, m, n) for m in means}) == len(means)
    )
    return next(enough, 2)


def _figures(table: Table, standing: Standing, places: int = 0) -> str:
    figures = text.dotted(
        puzzles.points(standing.points) if table.is_by_points else None,
        puzzles.mean_over(table.game, standing.mean, standing.games, places),
    )
    return f"{figures} {HELP_MARK}{number(standing.helped)}" if standing.helped else figures


def _by_points(game: DailyGame) -> str:
    scoring = game.scoring

    def line(result: str, points: int) -> str:
        return f"{result} → {puzzles.points(points)}"

    worst = puzzles.result(game, None) if scoring.can_lose else _("anything else")
    scale = text.lines(
        *(line(puzzles.up_to(game, step), scoring.points(step)) for step in scoring.steps),
        line(worst, 1),
        line(_("a missed day"), 0),
    )
    return text.paragraphs(scale, _("The most points lead. Equal points are a tie, shown with =."))


def _by_mean() -> str:
    return _(
        "All time goes by the mean, among those with enough games. "
        "The lowest leads. Equal means are a tie, shown with =."
    )


async def _days(
    context: Context, game: DailyGame, span: str, day: int, person_id: int, page_number: int
) -> Screen | None:
    work, group, today = context.work, context.this_group, periods.today_in(context)
    period, roster = periods.unpacked(span, day, today), await roster_of(work, group.id)
    results = await results_in(work, group.id, game, period.puzzles(game, today), person_id)
    if not results or person_id not in roster:
        return None
    table = await read_table(work, group, {person_id: roster[person_id]}, game, period, today)

    def line(result: Result) -> str:
        return text.dotted(
            full_date(game.day_of(result.puzzle)),
            puzzles.result(game, result.guesses, result.hard),
            puzzles.points(result.points) if table.is_by_points else None,
        ) + players.marks(result, group.help_marks)

    page = Page.nearest(page_number, _DAYS_A_PAGE, len(results))
    shown = page.of(results[::-1])
    heading = text.dotted(players.name(roster[person_id]), game.name, periods.title(period))
    body = text.paragraphs(
        text.lines(f"<b>{heading}</b>", *(_figures(table, each) for each in table.standings)),
        text.lines(*map(line, shown)),
        players.key_to_marks(shown, group.help_marks),
    )
    buttons = page.buttons(DAYS, game.key, *periods.packed(period), person_id)
    return Screen(body, text.keyboard(buttons))
