"""The daily recap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.chat.widgets import players, puzzles, text
from bot.chat.widgets.ladder import HELP_MARK
from bot.games.daily_game import WORDLE
from bot.locales import _, ngettext, number
from bot.services.scores.news import GameNews, Recap, Reveal
from bot.services.scores.roster import Roster

_MOST_NAMES = 10
_NOTABLE_STREAK = 2


def recap(facts: Recap, reveal: Reveal | None, help_marks: bool) -> list[str]:
    """One message, unless the group plays so many games that it needs more."""
    messages = [""]
    for news in facts.games:
        section = _Section(news, facts.roster, help_marks, leads=news is facts.games[0])
        written = section.written(reveal if news.game is WORDLE else None)
        if text.length(text.paragraphs(messages[-1], written)) > text.LONGEST_MESSAGE:
            messages.append("")
        messages[-1] = text.paragraphs(messages[-1], written)
    return messages


@dataclass(frozen=True, slots=True)
class _Section:
    news: GameNews
    roster: Roster
    help_marks: bool
    leads: bool

    def written(self, reveal: Reveal | None) -> str:
        title = puzzles.title(self.news.game, self.news.puzzle)
        return text.lines(
            _("📰 <b>Yesterday: {puzzle}</b>", puzzle=title) if self.leads else f"<b>{title}</b>",
            *self._outcome(),
            *self._streaks(),
            _word(reveal, self.news.puzzle) if reveal else None,
            self._champions() if self.news.champions else None,
        )

    def _outcome(self) -> Iterator[str]:
        news, played = self.news, len(self.news.results)
        if not played:
            yield _("Nobody played.")
            return
        if not (winners := news.winners):
            yield _("{played} played, and it beat everyone.", played=number(played))
            return
        names = [
            players.name(self.roster[each.person_id])
            + f" {HELP_MARK}" * (each.helped and self.help_marks)
            for each in winners
        ]
        best = puzzles.result(news.game, winners[0].guesses)
        yield f"🏆 {text.dotted(players.listed(names, _MOST_NAMES), best)}"
        if played > 1:
            solved = number(sum(result.guesses is not None for result in news.results))
            yield text.sentences(
                _("{solved} of {played} solved it.", solved=solved, played=number(played))
                if news.game.scoring.can_lose
                else _("{played} played.", played=number(played)),
                _("The group's mean: {mean}", mean=puzzles.mean(news.game, news.mean)),
            )
        if news.highlights.best_result:
            yield _("⭐ {result} is the best that this group has seen.", result=best)
        if news.highlights.best_mean:
            yield _("⭐ That is the group's best mean yet.")

    def _streaks(self) -> Iterator[str]:
        news = self.news
        if record := news.highlights.record_streak:
            yield ngettext(
                "⭐ A record streak: {count} day for {names}",
                "⭐ A record streak: {count} days for {names}",
                record.days,
                names=self._names(record.people),
            )
        if ended := news.highlights.ended_streak:
            yield ngettext(
                "💔 A streak of {count} day ended for {names}",
                "💔 A streak of {count} days ended for {names}",
                ended.days,
                names=self._names(ended.people),
            )
        if not self.leads:
            return
        if news.streak >= _NOTABLE_STREAK:
            yield ngettext(
                "🔥 The group's streak: {count} day",
                "🔥 The group's streak: {count} days",
                news.streak,
            )
        elif news.ended_streak >= _NOTABLE_STREAK:
            yield ngettext(
                "💔 The group's streak ended after {count} day",
                "💔 The group's streak ended after {count} days",
                news.ended_streak,
            )

    def _champions(self) -> str:
        champions = self.news.champions
        return ngettext(
            "👑 <b>Last week's champion</b>: {names}, with {points}",
            "👑 <b>Last week's champions</b>: {names}, with {points}",
            len(champions),
            names=self._names([each.player.id for each in champions]),
            points=ngettext("{count} point", "{count} points", champions[0].points or 0),
        )

    def _names(self, people: Sequence[int]) -> str:
        return players.listed([players.name(self.roster[each]) for each in people], _MOST_NAMES)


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
