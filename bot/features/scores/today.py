"""`/today`: who in a group has played and who hasn't, or who played on another day."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section, Where, Who
from bot.chat.widgets import players, puzzles, text
from bot.chat.widgets.paging import Page
from bot.features.scores import periods
from bot.games.daily_game import GAMES, WORDLE
from bot.games.periods import Period, Span
from bot.games.scoring import Unit
from bot.locales import N_, _, ngettext
from bot.locales.formats import day_and_month, full_date
from bot.messages.replies import Button, Reply, Screen
from bot.reading.periods import YESTERDAY, example, read_period
from bot.services.scores.roster import Roster, games_played, roster_of
from bot.services.scores.standings import main_game
from bot.services.scores.today import Day, day_in
from bot.store.groups import Group
from bot.store.results.scores import Result

_LINES_A_PAGE = 40
_MOST_AHEAD = 10
_MOST_AWAITED = 12
_EVERY_GAME = "all"
_PUZZLE = re.compile(r"(?:#|№|no\.?)? ?(\d{1,3}[,.' ]\d{3}|\d{1,5})", re.IGNORECASE)

DAY = Action("day", [*GAMES, _EVERY_GAME], int, int)

feature = Feature()


@feature.command(
    "today",
    N_("Who has played today"),
    Section.SCORES,
    where=Where.GROUP,
    who=Who.ANYONE,
    listed=Listed.IN_MENU,
)
async def show_today(context: Context) -> list[Reply]:
    """A game's name may follow, and a day or a puzzle's number."""
    today = periods.today_in(context)
    asked = periods.game_and(context.text, lambda typed: _day_or_puzzle(typed, today))
    if asked is None:
        examples = example(YESTERDAY), day_and_month(today), str(WORDLE.puzzle_on(today))
        raise periods.not_understood("today", *examples)
    game, day = asked
    if isinstance(day, int):
        played = await games_played(context.work, context.this_group)
        numbered = game or main_game({g: p for g, p in played.items() if g.is_numbered}, today)
        if not numbered.is_numbered:
            raise periods.not_understood("today", f"{numbered.key} {day_and_month(today)}")
        day = numbered.day_of(day)
    if day and day > today + timedelta(days=1):
        raise ErrorReply(_("That puzzle isn't out until {date}.", date=full_date(day)), public=True)
    return await show_day(context, game.key if game else _EVERY_GAME, (day or today).toordinal(), 0)


@feature.button(DAY, where=Where.GROUP)
async def show_day(context: Context, key: str, ordinal: int, page_number: int) -> list[Reply]:
    work, group, today = context.work, context.this_group, periods.today_in(context)
    game, period = GAMES.get(key), periods.unpacked(Span.DAY, ordinal, today)
    if game and game not in group.counted_games:
        raise ErrorReply(puzzles.turned_off(), public=True)
    roster, notice = await roster_of(work, group.id), await context.privacy_mode_notice()
    days = await day_in(work, group, roster, period.first, today, game)
    body, page = await context.workers.run(_page, group, days, roster, today, page_number, notice)

    def button(label: str, to: Period) -> Button:
        return DAY.button(label, key, to.first.toordinal(), 0)

    played = await games_played(work, group)
    since = min((g.day_of(each[0]) for g, each in played.items()), default=today)
    steps = periods.steps(period, since, today, button)
    return [context.show(Screen(body, text.keyboard(page.buttons(DAY, key, ordinal), steps)))]


def _day_or_puzzle(typed: str, today: date) -> date | int | None:
    if number := _PUZZLE.fullmatch(typed):
        return int(re.sub(r"\D", "", number[1]))
    period = read_period(typed, today)
    return period.first if period and period.span is Span.DAY else None


def _page(
    group: Group,
    days: Sequence[Day],
    roster: Roster,
    today: date,
    page_number: int,
    notice: str | None,
) -> tuple[str, Page]:
    def lines(longest: int) -> list[tuple[Day, str]]:
        return [(day, line) for day in days for line in _lines(group, day, roster, longest)]

    def body(longest: int) -> str:
        games = (
            text.lines(_heading(day, today), *(line for _day, line in own))
            for day, own in groupby(page.of(lines(longest)), key=lambda entry: entry[0])
        )
        results = [result for day in days for result in (*day.results, *day.ahead)]
        no_zone = _("<i>Days turn at midnight UTC until an admin sends /timezone.</i>")
        key = players.key_to_marks(results, group.help_marks)
        return text.paragraphs(*games, key, None if group.zone else no_zone, notice)

    page = Page.nearest(page_number, _LINES_A_PAGE, len(lines(text.LONGEST_NAME)))
    return players.fitted(body, text.LONGEST_MESSAGE), page


def _heading(day: Day, today: date) -> str:
    game, count = day.game, sum(not result.late for result in day.results)
    on = game.day_of(day.puzzle)
    nobody = _("nobody played") if on < today else _("nobody has played yet")
    played = ngettext("{count} played", "{count} played", count)
    # A day before the game began has a date but no puzzle.
    has_number = game.is_numbered and day.puzzle >= 0
    return text.dotted(
        f"📅 <b>{puzzles.title(game, day.puzzle) if has_number else game.name}</b>",
        None if has_number and on == today else full_date(on),
        played if count else None if day.results else nobody,
    )


def _lines(group: Group, day: Day, roster: Roster, longest: int) -> Iterator[str]:
    """At least one, which may be empty, so that the game's heading is shown."""

    def line(result: Result) -> str:
        score = puzzles.result(day.game, result.guesses, result.hard)
        gap = " " if day.game.scoring.unit is Unit.GUESSES else " · "
        name = players.name(roster[result.person_id], longest)
        return f"{score}{gap}{name}{players.marks(result, group.help_marks)}"

    yield from map(line, day.results)
    if day.awaited:
        names = [players.name(roster[person_id], longest) for person_id in day.awaited]
        yield _("⏳ Yet to play: {names}", names=players.listed(names, _MOST_AWAITED))
    elif not day.results:
        yield ""
    if day.ahead:
        yield text.lines(_("Already on tomorrow's:"), line(day.ahead[0]))
        yield from map(line, day.ahead[1:_MOST_AHEAD])
