"""A person's record, as text and as a picture."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.scoring.records import Tally
from bot.store.people import Person
from bot.views import text
from bot.views.pictures import Distribution, stats_picture
from bot.wording import counted

_MEANINGS = {
    "Played": "games against me",
    "Assisted": "boards I advised on",
    "NYT": "results you shared",
}


@dataclass(frozen=True, slots=True)
class Report:
    person: Person
    tallies: Mapping[str, Tally]
    solver: Tally
    skills: Sequence[int]
    finds: int


def summary(report: Report, *, in_group: bool) -> str:
    heading = f"{text.name(report.person.name)}'s record here" if in_group else "Your record"
    solver = report.solver
    rules = ", in hard mode" * report.person.hard
    return text.paragraphs(
        f"📊 <b>{heading}</b>",
        *(_section(label, tally) for label, tally in report.tallies.items()),
        f"Words found in shared games: {report.finds:,}" if report.finds else None,
        _skill(report.skills),
        text.lines(f"<b>Mine</b>, on every likely answer{rules}", _results(solver)),
    )


def picture(report: Report) -> bytes:
    def column(label: str, tally: Tally) -> Distribution:
        return Distribution(label, tally.distribution, tally.games - tally.wins)

    return stats_picture(
        report.person.name,
        [column(label, tally) for label, tally in report.tallies.items()],
        column("Solver", report.solver),
        report.skills,
        high_contrast=report.person.high_contrast,
    )


def _section(label: str, tally: Tally) -> str:
    heading = f"<b>{label}</b>, {_MEANINGS[label]}"
    if not tally.games:
        return f"{heading}: none yet"
    return text.lines(heading, _results(tally), f"Streak {tally.streak}, best {tally.best_streak}")


def _results(tally: Tally) -> str:
    counts = f"{counted(tally.games, 'game')}, {tally.wins:,} won"
    if not tally.wins:
        return counts
    won_in = (
        f"{count:,} in {guesses}" for guesses, count in enumerate(tally.distribution, 1) if count
    )
    return text.lines(f"{counts}, in {tally.mean:.2f} on average", " · ".join(won_in))


def _skill(skills: Sequence[int]) -> str | None:
    if not skills:
        return None
    reviews = counted(len(skills), "review")
    return f"<b>Skill</b>: {sum(skills) / len(skills):.0f} over {reviews}, and lately {skills[-1]}"
