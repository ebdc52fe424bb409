"""A group's daily recap."""

from collections.abc import Iterator, Sequence

from bot.chat.widgets import players, puzzles, text
from bot.features.scores import periods, year
from bot.games.daily_game import WORDLE, DailyGame
from bot.games.periods import Span
from bot.locales import _, in_language, ngettext, number
from bot.messages.events import RecapDue
from bot.messages.replies import Reply, Screen, Send
from bot.services.scores import recaps
from bot.services.scores.recaps import GameNews, PuzzleNews, Reveal
from bot.services.scores.roster import Roster
from bot.services.scores.standings import Table
from bot.services.workers import Workers
from bot.store.db.work import Work
from bot.store.groups import Group
from solver import Solver

_MOST_NAMES = 10
_NOTABLE_STREAK = 2


async def post(work: Work, event: RecapDue, solver: Solver, workers: Workers) -> list[Reply]:
    """One message, unless the group plays so many games that it needs more; and a card."""
    group = await work.get(Group, event.chat.id)
    if group is None or not (recap := await recaps.take_due(work, group, event.at)):
        return []
    messages = [""]
    for each in recap.games:
        reveal = None
        if each.game is WORDLE:
            reveal = await recaps.reveal(work, solver, workers, group, event.at)
        with in_language(group.ui_language):
            section = _section(group, recap.roster, each, reveal, leads=each is recap.games[0])
        if text.length(text.paragraphs(messages[-1], section)) > text.LONGEST_MESSAGE:
            messages.append("")
        messages[-1] = text.paragraphs(messages[-1], section)
    screens = [Screen(message) for message in messages]
    if recap.year:
        with in_language(group.ui_language):
            screens.append(await year.card(recap.year, workers, group.pictures, False))
    return [
        Send(group.id, each, group.recap_topic, spare_topic=group.results_topic) for each in screens
    ]


def _section(
    group: Group, roster: Roster, news: GameNews, reveal: Reveal | None, *, leads: bool
) -> str:
    title, outcome = puzzles.title(news.game, news.puzzle), news.outcome
    return text.lines(
        _("📰 <b>Yesterday: {puzzle}</b>", puzzle=title) if leads else f"<b>{title}</b>",
        *(_results(group, roster, news.game, outcome) if outcome else [_("Nobody played.")]),
        *(_streaks(roster, outcome) if outcome else []),
        _group_streak(outcome) if outcome and leads else None,
        _word(reveal, news.puzzle) if reveal else None,
        *(_champions(roster, table) for table in news.final_tables),
        _("⏳ That can still change, since it isn't too late to post yesterday's result.")
        if news.may_change
        else None,
    )


def _results(group: Group, roster: Roster, game: DailyGame, outcome: PuzzleNews) -> Iterator[str]:
    totals, played = outcome.totals, number(outcome.totals.games)
    if not outcome.winners:
        yield _("{played} played, and it beat everyone.", played=played)
        return
    names = [
        players.name(roster[each.person_id]) + players.marks(each, group.help_marks)
        for each in outcome.winners
    ]
    best = puzzles.result(game, outcome.winners[0].guesses)
    yield f"🏆 {text.dotted(players.listed(names, _MOST_NAMES), best)}"
    if totals.games > 1:
        yield text.sentences(
            _("{solved} of {played} solved it.", solved=number(totals.wins), played=played)
            if game.scoring.can_lose
            else _("{played} played.", played=played),
            _("The group's mean: {mean}", mean=puzzles.mean(game, totals.cost / totals.games)),
        )
    if outcome.is_best_result:
        yield _("⭐ {result} is the best that this group has seen.", result=best)
    if outcome.is_best_mean:
        yield _("⭐ That is the group's best mean yet.")


def _streaks(roster: Roster, outcome: PuzzleNews) -> Iterator[str]:
    if record := outcome.record_streak:
        yield ngettext(
            "⭐ A record streak: {count} day for {names}",
            "⭐ A record streak: {count} days for {names}",
            record.count,
            names=_names(roster, record.people),
        )
    if ended := outcome.ended_streak:
        yield ngettext(
            "💔 A streak of {count} day ended for {names}",
            "💔 A streak of {count} days ended for {names}",
            ended.count,
            names=_names(roster, ended.people),
        )


def _group_streak(outcome: PuzzleNews) -> str | None:
    days = outcome.days_won_before + bool(outcome.winners)
    if days < _NOTABLE_STREAK:
        return None
    if outcome.winners:
        return ngettext(
            "🔥 The group's streak: {count} day", "🔥 The group's streak: {count} days", days
        )
    return ngettext(
        "💔 The group's streak ended after {count} day",
        "💔 The group's streak ended after {count} days",
        days,
    )


def _champions(roster: Roster, table: Table) -> str:
    leaders = table.leaders
    names = _names(roster, [each.player.id for each in leaders])
    points = ngettext("{count} point", "{count} points", leaders[0].points)
    if table.period.span is Span.WEEK:
        return ngettext(
            "👑 <b>Last week's champion</b>: {names}, with {points}",
            "👑 <b>Last week's champions</b>: {names}, with {points}",
            len(leaders),
            names=names,
            points=points,
        )
    return ngettext(
        "👑 <b>Champion of {period}</b>: {names}, with {points}",
        "👑 <b>Champions of {period}</b>: {names}, with {points}",
        len(leaders),
        period=periods.title(table.period),
        names=names,
        points=points,
    )


def _names(roster: Roster, people: Sequence[int]) -> str:
    return players.listed([players.name(roster[each]) for each in people], _MOST_NAMES)


def _word(reveal: Reveal, yesterdays: int) -> str:
    guesses = reveal.solver_guesses if reveal.solver_guesses <= WORDLE.variant.guesses else None
    told = _(
        "{word}, and I scored {result}",
        word=text.word(reveal.answer),
        result=puzzles.result(WORDLE, guesses),
    )
    if reveal.puzzle == yesterdays:
        return _("🤖 The word: {spoiler}", spoiler=text.spoiler(told))
    earlier = puzzles.title(WORDLE, reveal.puzzle)
    return _("🤖 The word of {puzzle}: {spoiler}", puzzle=earlier, spoiler=text.spoiler(told))
