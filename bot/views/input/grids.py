"""Asking for the other half of a board: a grid's guesses, or the guesses' grid."""

from collections.abc import Sequence

from bot.store.people import Person
from bot.views import text
from bot.views.errors import EXAMPLE
from bot.wording import counted

ASK_FOR_GRID = (
    "I see no colours in that. If those are your guesses, paste your share grid next. "
    f"Or send each with its colours, like {EXAMPLE}."
)


def ask_for_guesses(person: Person, hints: Sequence[str]) -> str:
    return text.paragraphs(
        text.grid(hints, person.high_contrast),
        f"Each row needs its word. Send the {len(hints)} guesses in one message, in order.",
    )


def miscounted(rows: int, guesses: int) -> str:
    return (
        f"Your grid has {counted(rows, 'row')}, but that is {guesses} guesses. "
        "Send one for each row, the last included."
    )
