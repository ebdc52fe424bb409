"""The daily recap."""

from collections.abc import Sequence

from bot.scoring.standings import Standing, winners
from bot.store.scores import Result
from bot.views import text
from bot.views.ladder import HELP_MARK
from bot.wording import counted

_MOST_NAMES = 10


def recap(
    puzzle: int,
    results: Sequence[Result],
    streak: int,
    champions: Sequence[Standing],
    help_marks: bool,
) -> str:
    return text.paragraphs(
        text.lines(
            f"📰 <b>Yesterday's Wordle {puzzle:,}</b>",
            _outcome(results, help_marks),
            f"🔥 The group's streak: {counted(streak, 'day')}" if streak else None,
        ),
        _champions(champions) if champions else None,
    )


def _outcome(results: Sequence[Result], help_marks: bool) -> str:
    best = winners(results)
    if not best:
        return f"{len(results):,} played, and it beat everyone." if results else "Nobody played."
    names = [
        text.name(result.name) + f" {HELP_MARK}" * (result.helped and help_marks) for result in best
    ]
    solved = sum(result.guesses is not None for result in results)
    return text.lines(
        f"🏆 {_listed(names)}, in {best[0].guesses}", f"{solved:,} of {len(results):,} solved it."
    )


def _champions(champions: Sequence[Standing]) -> str:
    names = _listed([text.name(champion.name) for champion in champions])
    title = "Last week's champion" + "s" * (len(champions) > 1)
    return f"👑 <b>{title}</b>: {names}, with a mean of {float(champions[0].mean):.2f}"


def _listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMES:
        names = [*names[: _MOST_NAMES - 1], f"{len(names) - _MOST_NAMES + 1:,} others"]
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
