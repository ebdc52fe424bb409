"""A group's results for today, and its leaderboard. Names are plain text, so nobody is pinged."""

from collections.abc import Sequence
from datetime import date

from bot import pictures
from bot.chat.actions import Action
from bot.chat.replies import Screen
from bot.chat.widgets import text
from bot.chat.widgets.ladder import HELP_MARK
from bot.chat.widgets.paging import Page
from bot.features.scores.views.results import out_of_six
from bot.games.daily_game import WORDLE
from bot.locales import N_, _, ngettext, number
from bot.locales.formats import month_and_year
from bot.services.scores.standings import PENALTY, Standing
from bot.store.groups import Group
from bot.store.scores import Result

_PERIODS = {"week": N_("Last seven"), "month": N_("Month"), "all": N_("All time")}
_MOST_AHEAD = 10

TODAY = Action("today", int)
LEADERBOARD = Action("table", _PERIODS, int)


def today(
    group: Group,
    puzzle: int,
    results: Sequence[Result],
    page: Page,
    *,
    ahead: Sequence[Result],
    notice: str | None,
) -> Screen:
    def line(result: Result) -> str:
        mark = f" {HELP_MARK}" * (result.helped and group.help_marks)
        return f"{out_of_six(result)} {text.name(result.name)}{mark}"

    shown = page.of(sorted(results, key=lambda result: WORDLE.scoring.cost(result.guesses)))
    early = ahead[:_MOST_AHEAD]
    played = ngettext("{count} played", "{count} played", len(results))
    heading = text.dotted(
        _("📅 <b>Wordle {puzzle}</b>", puzzle=number(puzzle)),
        played if results else _("nobody has played yet"),
    )
    body = text.paragraphs(
        text.lines(heading, *map(line, shown)),
        text.lines(_("Already on tomorrow's:"), *map(line, early)) if early else None,
        _key() if group.help_marks and any(result.helped for result in (*shown, *early)) else None,
        None
        if group.zone
        else _("<i>Days turn at midnight UTC until an admin sends /timezone.</i>"),
        notice,
    )
    return Screen(body, text.keyboard(page.buttons(TODAY)))


def leaderboard(period: str, day: date, shown: Sequence[Standing], page: Page) -> Screen:
    rule = _(
        "<i>Mean guesses. A loss counts {penalty}, as does a day missed since your first.</i>",
        penalty=PENALTY,
    )
    body = text.paragraphs(
        f"🏆 <b>{_title(period, day)}</b>",
        text.lines(*map(_line, shown)) or _("No results yet. Paste yours here."),
        text.lines(rule, _key() if any(standing.helped for standing in shown) else None),
    )
    others = [
        LEADERBOARD.button(_(name), key, 0) for key, name in _PERIODS.items() if key != period
    ]
    return Screen(body, text.keyboard(page.buttons(LEADERBOARD, period), others))


def picture(period: str, day: date, shown: Sequence[Standing], high_contrast: bool) -> bytes:
    lines = [
        pictures.Standing(
            each.rank,
            each.name,
            float(each.mean),
            each.games,
            each.wins,
            each.streak,
            each.helped > 0,
        )
        for each in shown
    ]
    return pictures.leaderboard_picture(_title(period, day), lines, high_contrast=high_contrast)


def _key() -> str:
    return _("<i>{mark} had my help</i>", mark=HELP_MARK)


def _title(period: str, day: date) -> str:
    if period == "month":
        return month_and_year(day)
    return _("Last seven puzzles") if period == "week" else _("All time")


def _line(standing: Standing) -> str:
    record = ngettext(
        "{count} game, {wins} won, streak {streak}",
        "{count} games, {wins} won, streak {streak}",
        standing.games,
        wins=number(standing.wins),
        streak=number(standing.streak),
    )
    helped = f"{HELP_MARK}{number(standing.helped)}" if standing.helped else None
    return text.lines(
        f"{standing.rank}. <b>{text.name(standing.name)}</b> {number(float(standing.mean), 2)}",
        f"    {text.dotted(record, helped)}",
    )
