"""`/today`: who in a group has played, and who hasn't."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.feature import Feature, Listed, Section, Where, Who
from bot.chat.widgets import players, puzzles, text
from bot.chat.widgets.advice import HELP_MARK
from bot.chat.widgets.paging import Page
from bot.games.scoring import Unit
from bot.games.zones import local_date
from bot.locales import N_, _, ngettext
from bot.messages.replies import Reply, Screen
from bot.services.scores.roster import Roster, roster_of
from bot.services.scores.today import Day, day_in
from bot.store.groups import Group
from bot.store.results.scores import Result

_LINES_A_PAGE = 40
_MOST_AHEAD = 10
_MOST_AWAITED = 12

TODAY = Action("today", int)

feature = Feature()


@feature.command(
    "today",
    N_("Who has played today"),
    Section.SCORES,
    where=Where.GROUP,
    who=Who.ANYONE,
    listed=Listed.IN_MENU,
)
@feature.button(TODAY, where=Where.GROUP)
async def today(context: Context, page_number: int = 0) -> list[Reply]:
    work, group = context.work, context.this_group
    roster, notice = await roster_of(work, group.id), await context.privacy_mode_notice()
    days = await day_in(work, group, roster, local_date(context.now, group.zone))
    screen = await context.workers.run(_screen, group, days, roster, page_number, notice)
    return [context.show(screen)]


def _screen(
    group: Group, days: Sequence[Day], roster: Roster, page_number: int, notice: str | None
) -> Screen:
    def lines(longest: int) -> list[tuple[Day, str]]:
        return [(day, line) for day in days for line in _lines(group, day, roster, longest)]

    def body(longest: int) -> str:
        shown = page.of(lines(longest))
        games = (
            text.lines(_heading(day), *(line for _day, line in own))
            for day, own in groupby(shown, key=lambda entry: entry[0])
        )
        has_mark = any(line.endswith(HELP_MARK) for _day, line in shown)
        no_zone = _("<i>Days turn at midnight UTC until an admin sends /timezone.</i>")
        return text.paragraphs(
            *games,
            puzzles.help_key() if has_mark else None,
            None if group.zone else no_zone,
            notice,
        )

    page = Page.nearest(page_number, _LINES_A_PAGE, len(lines(text.LONGEST_NAME)))
    return Screen(players.fitted(body, text.LONGEST_MESSAGE), text.keyboard(page.buttons(TODAY)))


def _heading(day: Day) -> str:
    played = ngettext("{count} played", "{count} played", len(day.results))
    return text.dotted(
        f"📅 <b>{puzzles.title(day.game, day.puzzle)}</b>",
        played if day.results else _("nobody has played yet"),
    )


def _lines(group: Group, day: Day, roster: Roster, longest: int) -> Iterator[str]:
    """At least one, which may be empty, so that the game's heading is shown."""

    def line(result: Result) -> str:
        score = puzzles.result(day.game, result.guesses, result.hard)
        gap = " " if day.game.scoring.unit is Unit.GUESSES else " · "
        mark = f" {HELP_MARK}" * (result.helped and group.help_marks)
        return f"{score}{gap}{players.name(roster[result.person_id], longest)}{mark}"

    yield from map(line, day.results)
    if day.awaited:
        names = [players.name(roster[person_id], longest) for person_id in day.awaited]
        yield _("⏳ Yet to play: {names}", names=players.listed(names, _MOST_AWAITED))
    elif not day.results:
        yield ""
    if day.ahead:
        yield text.lines(_("Already on tomorrow's:"), line(day.ahead[0]))
        yield from map(line, day.ahead[1:_MOST_AHEAD])
