"""Help by degrees: how many words are left, a letter worth trying, the word."""

from enum import IntEnum

from bot.views import text
from bot.wording import counted
from solver import Advice, Position

_LIKELIEST_SHOWN = 5

HELP_MARK = "💡"
HELP_MARK_NOTICE = (
    f"<i>In a group's scores, a puzzle is marked {HELP_MARK} as helped "
    "once I've shown you a letter or a word for it.</i>"
)


class Step(IntEnum):
    BOARD = 0
    COUNT = 1
    LETTER = 2
    WORD = 3

    @property
    def field(self) -> str:
        return self.name.lower()

    @classmethod
    def read(cls, field: str) -> "Step":
        return cls[field.upper()]


STEP_FIELDS = tuple(step.field for step in Step)
LABELS = {
    Step.COUNT: "How many words are left?",
    Step.LETTER: "Nudge: a letter",
    Step.WORD: "Show the word",
}


def up_to(step: Step, position: Position, advice: Advice) -> str:
    """All that is known on this step. The top one replaces those below."""
    if step is Step.WORD:
        return text.lines(suggestion(advice), likeliest(position) if position.rows else None)
    return text.lines(*(rung(each, position, advice) for each in LABELS if each <= step))


def rung(step: Step, position: Position, advice: Advice) -> str:
    if step is Step.WORD:
        return suggestion(advice)
    return nudge(position, advice) if step is Step.LETTER else f"{count(position)}."


def suggestion(advice: Advice) -> str:
    line = f"<b>Try {text.word(advice.guess)}</b>"
    if advice.best_candidate == advice.guess:
        return line
    return f"{line} (tests letters; to go for the win, {text.word(advice.best_candidate)})"


def count(position: Position) -> str:
    likely = len(position.likely)
    if likely in (0, position.remaining):
        return f"{counted(position.remaining, 'word')} left"
    return f"{counted(likely, 'likely word')} left, of {position.remaining:,} that fit"


def likeliest(position: Position) -> str:
    shown = position.likely[:_LIKELIEST_SHOWN]
    listed = ", ".join(f"{text.word(word)} {text.percent(share)}" for word, share in shown)
    return f"{count(position)}:\n{text.spoiler(listed)}" if shown else f"{count(position)}."


def nudge(position: Position, advice: Advice) -> str:
    """The suggestion's likeliest new letter, or failing that a new place for an old one."""
    tried = {letter for row in position.rows for letter in row.guess}
    if untried := [letter for letter in advice.guess if letter not in tried]:
        best = max(
            untried,
            key=lambda letter: sum(share for word, share in position.likely if letter in word),
        )
        return f"A letter worth trying: <b>{best.upper()}</b>."
    place = min(
        range(len(advice.guess)),
        key=lambda index: any(row.guess[index] == advice.guess[index] for row in position.rows),
    )
    return f"A letter worth trying: <b>{advice.guess[place].upper()}</b>, in place {place + 1}."
