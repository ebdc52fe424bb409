"""A group's leaderboard."""

from collections.abc import Collection, Mapping

from bot import pictures
from bot.chat.actions import Action
from bot.chat.replies import Screen
from bot.chat.widgets import players, puzzles, text
from bot.chat.widgets.ladder import HELP_MARK
from bot.chat.widgets.paging import Page
from bot.features.scores.views.results import help_key
from bot.games.daily_game import GAMES, DailyGame
from bot.locales import N_, _, ngettext, number
from bot.locales.formats import and_list, month_and_year
from bot.services.scores.standings import Standing, Table

_PERIODS = {"week": N_("Last seven"), "month": N_("Month"), "all": N_("All time")}

TABLE = Action("gametable", GAMES, _PERIODS, int)
WORDLE_TABLE = Action("table", _PERIODS, int)
"""Sent before there were other games."""


def leaderboard(table: Table, page: Page, played: Collection[DailyGame]) -> Screen:
    shown, game = page.of(table.standings), table.game

    def body(longest: int) -> str:
        ranked = [_line(game, each, longest) for each in shown if each.rank]
        rest = [_line(game, each, longest) for each in shown if not each.rank]
        return text.paragraphs(
            f"🏆 <b>{text.dotted(game.name, _title(table))}</b>",
            text.lines(*ranked) if shown else _("No results yet. Paste yours here."),
            text.lines(_("Too few games so far:"), *rest) if rest else None,
            text.lines(
                f"<i>{_rule(table)}</i>" if shown else None,
                help_key() if any(each.helped for each in shown) else None,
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


def picture(table: Table, page: Page, streaks: Mapping[int, int], high_contrast: bool) -> bytes:
    lines = [
        pictures.Standing(
            rank=each.rank,
            name=each.player.name,
            tag=each.player.tag,
            points=each.points,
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


def no_such_game(played: Collection[DailyGame]) -> str:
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


def _line(game: DailyGame, standing: Standing, longest: int) -> str:
    points = standing.points and ngettext("{count} pt", "{count} pts", standing.points)
    figures = text.dotted(points or None, puzzles.mean_over(game, standing.mean, standing.games))
    return text.sentences(
        f"{standing.rank}." if standing.rank else "–",
        f"<b>{players.name(standing.player, longest)}</b>",
        figures,
        f"{HELP_MARK}{number(standing.helped)}" if standing.helped else None,
    )
