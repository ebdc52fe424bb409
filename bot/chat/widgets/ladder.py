"""Advice in words: the suggestion, the words left and the help mark. `rungs` has the clues."""

from bot.chat.widgets import text
from bot.locales import _, ngettext, number
from solver import Advice, Position

_LIKELIEST_SHOWN = 5

HELP_MARK = "💡"


def help_mark_notice() -> str:
    return _(
        "<i>In a group's scores, a puzzle is marked {mark} as helped "
        "once I've shown you a clue or a word for it.</i>",
        mark=HELP_MARK,
    )


def full_advice(position: Position, advice: Advice) -> str:
    return text.lines(suggestion(advice), likeliest(position) if position.rows else None)


def likeliest(position: Position) -> str:
    shown = position.likely[:_LIKELIEST_SHOWN]
    listed = ", ".join(f"{text.word(word)} {text.percent(share)}" for word, share in shown)
    return (
        f"{words_left(position)}:\n{text.spoiler(listed)}" if shown else f"{words_left(position)}."
    )


def suggestion(advice: Advice) -> str:
    guess, candidate = text.word(advice.guess), text.word(advice.best_candidate)
    if advice.best_candidate == advice.guess:
        return _("<b>Try {guess}</b>", guess=guess)
    return _(
        "<b>Try {guess}</b> (tests letters; to go for the win, {candidate})",
        guess=guess,
        candidate=candidate,
    )


def words_left(position: Position) -> str:
    likely = len(position.likely)
    if likely in (0, position.remaining):
        return ngettext("{count} word left", "{count} words left", position.remaining)
    return ngettext(
        "{count} likely word left, of {fitting} that fit",
        "{count} likely words left, of {fitting} that fit",
        likely,
        fitting=number(position.remaining),
    )
