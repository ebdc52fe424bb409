"""The daily recap."""

from collections.abc import Sequence

from bot.chat.widgets import text
from bot.chat.widgets.ladder import HELP_MARK
from bot.locales import _, ngettext, number
from bot.locales.formats import and_list
from bot.services.scores.recaps import Recap
from bot.services.scores.standings import Standing, winners
from bot.store.scores import Result

_MOST_NAMES = 10


def recap(facts: Recap, help_marks: bool) -> str:
    streak = ngettext(
        "🔥 The group's streak: {count} day", "🔥 The group's streak: {count} days", facts.streak
    )
    return text.paragraphs(
        text.lines(
            _("📰 <b>Yesterday's Wordle {puzzle}</b>", puzzle=number(facts.puzzle)),
            _outcome(facts.results, help_marks) if facts.results else _("Nobody played."),
            streak if facts.streak else None,
        ),
        _champions(facts.champions) if facts.champions else None,
    )


def _outcome(results: Sequence[Result], help_marks: bool) -> str:
    best, played = winners(results), number(len(results))
    if not best:
        return _("{played} played, and it beat everyone.", played=played)
    names = [
        text.name(result.name) + f" {HELP_MARK}" * (result.helped and help_marks) for result in best
    ]
    solved = number(sum(result.guesses is not None for result in results))
    return text.lines(
        _("🏆 {names}, in {guesses}", names=_listed(names), guesses=best[0].guesses),
        _("{solved} of {played} solved it.", solved=solved, played=played),
    )


def _champions(champions: Sequence[Standing]) -> str:
    return ngettext(
        "👑 <b>Last week's champion</b>: {names}, with a mean of {mean}",
        "👑 <b>Last week's champions</b>: {names}, with a mean of {mean}",
        len(champions),
        names=_listed([text.name(champion.name) for champion in champions]),
        mean=number(float(champions[0].mean), 2),
    )


def _listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMES:
        others = ngettext("{count} other", "{count} others", len(names) - _MOST_NAMES + 1)
        names = [*names[: _MOST_NAMES - 1], others]
    return and_list(names)
