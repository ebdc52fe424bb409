"""Lists of the words that fit, and why a past answer comes low in them."""

from collections.abc import Sequence

from bot.chat.widgets import text
from bot.locales import _, ngettext
from bot.locales.formats import full_date
from bot.services import candidates
from bot.services.history.daily import days_used
from solver import Position

_PAST_ANSWERS_NAMED = 8


def past_answers_note(position: Position) -> str | None:
    used = candidates.past_answers(position)
    if not used:
        return None
    named = text.spoiler(", ".join(map(text.word, used)))
    if used[0] == position.chances[0][0]:
        return _(
            "{word} has been the answer before, but answers can repeat.",
            word=text.spoiler(text.word(used[0])),
        )
    if len(used) <= _PAST_ANSWERS_NAMED:
        return ngettext(
            "Less likely, as it has been the answer: {words}",
            "Less likely, as they have been the answer: {words}",
            len(used),
            words=named,
        )
    return ngettext(
        "{count} of those that fit has been the answer, so is less likely.",
        "{count} of those that fit have been the answer, so are less likely.",
        len(used),
    )


def used_before(position: Position, word: str) -> str | None:
    """For a word that fits, and has been the answer."""
    days = days_used(position.answers).get(word)
    if not days or not candidates.chance(position, word):
        return None
    return _(
        "{word} was the answer on {date}, which makes it less likely.",
        word=text.word(word),
        date=full_date(days[-1]),
    )


def starred(position: Position, listed: Sequence[str]) -> str:
    """The words, with a star on each past answer."""
    used = days_used(position.answers)
    return " ".join(text.word(word) + "*" * (word in used) for word in listed)


def star_legend(position: Position, listed: Sequence[str]) -> str | None:
    if days_used(position.answers).keys().isdisjoint(listed):
        return None
    return _("<i>* Less likely, as it has been the answer.</i>")
