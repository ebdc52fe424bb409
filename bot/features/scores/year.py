"""`/year`: the card of a group's year, or in private of a person's own."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.widgets import players, puzzles, text
from bot.chat.widgets.puzzles import OWN_YEAR
from bot.features.scores import periods
from bot.games.daily_game import GAMES, WORDLE, DailyGame
from bot.games.periods import EARLIEST_DAY, Period, Span
from bot.games.records import Holders, wins
from bot.locales import N_, _, ngettext, number, percent
from bot.locales.formats import date_range, day_and_month, labelled, month_name
from bot.messages.replies import Button, File, Keyboard, Reply, Screen
from bot.pictures.year import Fact, group_year_picture, own_year_picture
from bot.reading.periods import read_period
from bot.services.scores import years
from bot.services.scores.roster import games_played, roster_of
from bot.services.scores.standings import main_game, read_table
from bot.services.scores.years import GroupYear, NotableDay, OwnYear
from bot.services.workers import Workers

OPEN_CARD = Action("openyear", GAMES, int)
CARD = Action("year", GAMES, int)
_MOST_NAMES = 3

feature = Feature()


def offer(game: DailyGame, year: Period) -> Button:
    return OPEN_CARD.button(_("🎉 The year's card"), game.key, year.first.year)


@feature.command(
    "year", N_("The group's year on a card"), Section.SCORES, where=Where.GROUP, who=Who.ANYONE
)
async def group_year(context: Context) -> list[Reply]:
    game, year = _asked(context)
    played = await games_played(context.work, context.this_group)
    today = periods.today_in(context)
    game = game or main_game(played, min(year.last, today) if year else today)
    year = year or _latest([game.day_of(each) for each in played.get(game, ())[-1:]], today)
    return [context.send(await _group_screen(context, game, year))]


@feature.button(OPEN_CARD, where=Where.GROUP)
async def open_group_year(context: Context, key: str, which: int) -> list[Reply]:
    """In a new message, so that the table stays."""
    return [context.send(await _group_screen(context, GAMES[key], _year(which)))]


@feature.button(CARD, where=Where.GROUP)
async def show_group_year(context: Context, key: str, which: int) -> list[Reply]:
    return [context.show(await _group_screen(context, GAMES[key], _year(which)))]


@feature.command("year", N_("Your year on a card"), Section.SCORES)
async def own_year(context: Context) -> list[Reply]:
    return [context.send(await _own_screen(context, *_asked(context)))]


@feature.button(OWN_YEAR)
async def show_own_year(context: Context, key: str, which: int) -> list[Reply]:
    """The button under `/stats` names no game or year, and leaves those stats standing."""
    if key not in GAMES:
        return [context.send(await _own_screen(context, None, None))]
    return [context.show(await _own_screen(context, GAMES[key], _year(which)))]


async def card(year: GroupYear, workers: Workers, as_picture: bool, high_contrast: bool) -> Screen:
    table, facts = year.table, _group_facts(year)
    summary = text.dotted(
        ngettext("{count} player", "{count} players", len(table.standings)),
        ngettext("{count} result", "{count} results", sum(s.games for s in table.standings)),
    )
    champion = Fact(
        ngettext("Champion", "Champions", len(table.leaders))
        if table.is_over
        else _("In the lead"),
        puzzles.points(table.leaders[0].points),
        [each.player for each in table.leaders],
    )
    heading = text.lines(
        f"🎉 <b>{text.dotted(table.game.name, periods.title(table.period))}</b>", summary
    )

    def line(fact: Fact, longest: int) -> str:
        names = [players.name(each, longest) for each in fact.players]
        who = players.listed(names, _MOST_NAMES) if names else None
        figure = text.spoiler(text.word(fact.figure)) if fact.is_answer else fact.figure
        parts = (who, text.sentences(figure, fact.note)) if who else (figure, fact.note)
        return labelled(fact.label, text.dotted(*parts))

    def body(longest: int, brief: bool = False) -> str:
        lines = [line(fact, longest) for fact in facts]
        if rivalry := year.rivalry:
            first, second = (players.name(p, longest) for p in (rivalry.first, rivalry.second))
            score = f"{rivalry.score.wins}:{rivalry.score.losses}"
            lines.append(labelled(_("Closest rivalry"), text.sentences(first, score, second)))
        months = (
            line(Fact(month_name(m.period.first), "", [s.player for s in m.leaders]), longest)
            for m in year.months
            if m.leaders and m.is_over and not brief
        )
        details = text.paragraphs(text.lines(*lines), text.lines(*months))
        return text.paragraphs(
            heading,
            f"👑 <b>{line(champion, longest)}</b>",
            f"<blockquote expandable>{details}</blockquote>" if as_picture and details else details,
        )

    if not as_picture:
        return Screen(players.fitted(body, text.LONGEST_MESSAGE))
    caption = body(text.LONGEST_NAME)
    if text.length(caption) > text.LONGEST_CAPTION:  # The months are in the picture.
        caption = players.fitted(lambda longest: body(longest, brief=True), text.LONGEST_CAPTION)
    png = await workers.run(group_year_picture, year, summary, champion, facts, high_contrast)
    return Screen(caption, picture=File("year.png", png))


async def _group_screen(context: Context, game: DailyGame, year: Period) -> Screen:
    work, group = context.work, context.this_group
    if game not in group.counted_games:
        raise ErrorReply(puzzles.turned_off(), public=True)
    roster, played = await roster_of(work, group.id), await games_played(work, group)
    table = await read_table(work, group, roster, game, year, periods.today_in(context))
    since = game.day_of(played[game][0]) if game in played else date.max
    others = [
        g
        for g, p in played.items()
        if g.day_of(p[0]) <= year.last and g.day_of(p[-1]) >= year.first
    ]
    screen = _empty(game, year)
    if table.standings:
        found = await years.group_year(work, group, table, context.now)
        screen = await card(found, context.workers, group.pictures, context.person.high_contrast)
    keyboard = _keyboard(context, CARD, game, year, since, others)
    return replace(screen, keyboard=keyboard)


async def _own_screen(context: Context, game: DailyGame | None, year: Period | None) -> Screen:
    played, person = await years.own_histories(context), context.person
    last_days = [g.day_of(max(own)) for g, own in played.items() if game in (None, g)]
    year = year or _latest(last_days, periods.today_in(context))
    found = {each.game: each for each in years.own_years(played, year)}
    game = game or next(iter(found or played), WORDLE)
    screen = _empty(game, year)
    if own := found.get(game):
        facts = _own_facts(own)
        heading = f"🎉 <b>{text.dotted(game.name, periods.title(year))}</b>"
        lines = (labelled(fact.label, text.escape(fact.figure)) for fact in facts)
        screen = Screen(text.paragraphs(heading, text.lines(*lines)))
        if context.wants_pictures:
            png = await context.workers.run(
                own_year_picture, own, person.name, facts, person.high_contrast
            )
            screen = replace(screen, picture=File("year.png", png))
    since = game.day_of(min(played[game])) if game in played else date.max
    keyboard = _keyboard(context, OWN_YEAR, game, year, since, found)
    return replace(screen, keyboard=keyboard)


def _asked(context: Context) -> tuple[DailyGame | None, Period | None]:
    today = periods.today_in(context)
    asked = periods.game_and(context.text, lambda typed: read_period(typed, today))
    if asked is None or (asked[1] and asked[1].span is not Span.YEAR):
        raise periods.not_understood("year", str(today.year - 1), f"wordle {today.year}")
    return asked


def _latest(days: Iterable[date], today: date) -> Period:
    """The year of the last day played, so that New Year's morning has a card."""
    return Period.of(Span.YEAR, min(max(days, default=today), today))


def _year(which: int) -> Period:
    """From a button, which may hold any number."""
    return Period.of(Span.YEAR, date(max(EARLIEST_DAY.year, min(which, date.max.year)), 1, 1))


def _keyboard(
    context: Context,
    action: Action,
    game: DailyGame,
    year: Period,
    since: date,
    games: Iterable[DailyGame],
) -> Keyboard:
    def button(label: str, year: Period, game: DailyGame = game) -> Button:
        return action.button(label, game.key, year.first.year)

    steps = periods.steps(year, since, periods.today_in(context), button)
    others = [button(each.name, year, each) for each in games if each is not game]
    return text.keyboard(steps) + text.in_rows(others, 3)


def _empty(game: DailyGame, year: Period) -> Screen:
    heading = f"<b>{text.dotted(game.name, periods.title(year))}</b>"
    return Screen(text.paragraphs(heading, _("No results for this period.")))


def _group_facts(year: GroupYear) -> list[Fact]:
    game, roster = year.table.game, {s.player.id: s.player for s in year.table.standings}

    def held(label: str, figure: str, holders: Holders, note: str = "") -> Fact:
        return Fact(label, figure, [roster[each] for each in holders.people], note)

    def day(label: str, notable: NotableDay) -> Fact:
        when = day_and_month(notable.day)
        mean = _("mean {mean}", mean=puzzles.mean(game, notable.mean))
        if notable.answer:
            short = date_range(notable.day, notable.day, with_year=False)
            return Fact(label, notable.answer, note=text.dotted(short, mean), is_answer=True)
        return Fact(label, when, note=mean)

    in_all = _("of {count} in all", count=number(year.aces)) if year.aces > 1 else ""
    facts = [
        held(_("Longest streak"), _days(year.streak.count), year.streak),
        held(_aces(game), number(year.most_aces.count), year.most_aces, in_all),
    ]
    return [*facts, *map(day, (_("Hardest day"), _("Easiest day")), year.extremes)]


def _own_facts(year: OwnYear) -> list[Fact]:
    game, games = year.game, len(year.results)
    won = Fact(_("Solved"), percent(len(wins(year.results)) / games))
    best = Fact(
        _("Best result"), puzzles.result(game, min(year.results.values(), key=game.scoring.cost))
    )
    return [
        Fact(_("Days played"), number(games)),
        won if game.scoring.can_lose else best,
        Fact(_("Mean score"), puzzles.mean(game, year.mean)),
        Fact(_("Longest streak"), _days(year.streak)),
        Fact(_aces(game), number(year.aces)),
        Fact(_("Best month"), month_name(year.best_month.first)),
    ]


def _aces(game: DailyGame) -> str:
    return _("Aces ({result})", result=puzzles.up_to(game, game.scoring.steps[0]))


def _days(count: int) -> str:
    return ngettext("{count} day", "{count} days", count)
