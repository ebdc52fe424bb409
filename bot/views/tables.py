"""A group's results for today, and its leaderboard. Names are plain text, so nobody is pinged."""

from collections.abc import Sequence
from datetime import date

from bot.replies import Screen
from bot.scoring.standings import PENALTY, Standing
from bot.store.scores import Result
from bot.views import pictures, text
from bot.views.actions import Action
from bot.views.ladder import HELP_MARK
from bot.views.paging import Page
from bot.views.scores import out_of_six
from bot.wording import counted

_PERIODS = {"week": "Last seven", "month": "Month", "all": "All time"}
_RULE = f"<i>Mean guesses. A loss counts {PENALTY}, as does a day missed since your first.</i>"
_KEY = f"<i>{HELP_MARK} had my help</i>"
_NO_ZONE = "<i>Days turn at midnight UTC until an admin sends /timezone.</i>"
_MOST_AHEAD = 10

TODAY = Action("today", int)
LEADERBOARD = Action("table", _PERIODS, int)


def today(
    puzzle: int,
    results: Sequence[Result],
    page: Page,
    *,
    ahead: Sequence[Result],
    help_marks: bool,
    zone_is_set: bool,
    blind_notice: str | None,
) -> Screen:
    def line(result: Result) -> str:
        mark = f" {HELP_MARK}" * (result.helped and help_marks)
        return f"{out_of_six(result.guesses, result.hard)} {text.name(result.name)}{mark}"

    shown = page.of(sorted(results, key=lambda result: result.guesses or PENALTY))
    early = ahead[:_MOST_AHEAD]
    played = f"{len(results):,} played" if results else "nobody has played yet"
    body = text.paragraphs(
        text.lines(f"📅 <b>Wordle {puzzle:,}</b> · {played}", *map(line, shown)),
        text.lines("Already on tomorrow's:", *map(line, early)) if early else None,
        _KEY if help_marks and any(result.helped for result in (*shown, *early)) else None,
        None if zone_is_set else _NO_ZONE,
        blind_notice,
    )
    return Screen(body, text.keyboard(page.buttons(TODAY)))


def leaderboard(period: str, day: date, shown: Sequence[Standing], page: Page) -> Screen:
    body = text.paragraphs(
        f"🏆 <b>{_title(period, day)}</b>",
        text.lines(*map(_line, shown)) or "No results yet. Paste yours here.",
        text.lines(_RULE, _KEY if any(standing.helped for standing in shown) else None),
    )
    others = [LEADERBOARD.button(label, key, 0) for key, label in _PERIODS.items() if key != period]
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


def _title(period: str, day: date) -> str:
    return {"week": "Last seven puzzles", "month": f"{day:%B %Y}", "all": "All time"}[period]


def _line(standing: Standing) -> str:
    mark = f" · {HELP_MARK}{standing.helped:,}" * (standing.helped > 0)
    return text.lines(
        f"{standing.rank}. <b>{text.name(standing.name)}</b> {float(standing.mean):.2f}",
        f"    {counted(standing.games, 'game')}, {standing.wins:,} won, "
        f"streak {standing.streak:,}{mark}",
    )
