"""Advice in words: the suggestion, the words left and the help mark."""

from bot.chat.widgets import text
from bot.chat.widgets.candidates import past_answers_note
from bot.chat.widgets.puzzles import HELP_MARK
from bot.locales import _, ngettext, number
from bot.services import candidates
from solver import Advice, Position

_LIKELIEST_SHOWN = 5


def help_mark_notice() -> str:
    return _(
        "<i>In a group's scores, a puzzle is marked {mark} as helped "
        "once I've shown you a clue or a word for it.</i>",
        mark=HELP_MARK,
    )


def full_advice(position: Position, advice: Advice, *, every_word: bool) -> str:
    listed = likeliest(position, advice.best_candidate, every_word=every_word)
    return text.lines(suggestion(position, advice), listed if position.rows else None)


def likeliest(position: Position, offered: str | None = None, *, every_word: bool = False) -> str:
    """The list always has `offered`, the word to go for the win."""
    named = candidates.likely(position) if every_word else candidates.worth_naming(position)
    shown = dict(list(named.items())[:_LIKELIEST_SHOWN])
    if not shown:
        return count_sentence(position)
    if offered and offered not in shown:
        if len(shown) == _LIKELIEST_SHOWN:
            shown.popitem()
        shown[offered] = candidates.chance(position, offered)
        shown = dict(sorted(shown.items(), key=lambda each: -each[1]))
    listed = ", ".join(f"{text.word(word)} {text.percent(share)}" for word, share in shown.items())
    if len(shown) < _LIKELIEST_SHOWN and (rare := len(position.likely) - len(shown)) > 0:
        listed += " " + ngettext("and {count} rare word", "and {count} rare words", rare)
    heading = _("{words_left}:", words_left=words_left(position))
    return text.lines(heading, text.spoiler(listed), past_answers_note(position))


def suggestion(position: Position, advice: Advice) -> str:
    guess, candidate = text.word(advice.guess), text.word(advice.best_candidate)
    if advice.best_candidate == advice.guess:
        if position.rows and not candidates.is_a_contender(position, advice.guess):
            return _("<b>Try {guess}</b> (tests letters)", guess=guess)
        return _("<b>Try {guess}</b>", guess=guess)
    return _(
        "<b>Try {guess}</b> (tests letters; to go for the win, {candidate})",
        guess=guess,
        candidate=candidate,
    )


def count_sentence(position: Position) -> str:
    return f"{words_left(position)}."


def words_left(position: Position) -> str:
    likely, fitting = candidates.count_likely(position), candidates.count_fitting(position)
    if likely == fitting:
        return ngettext("{count} word left", "{count} words left", fitting)
    return ngettext(
        "{count} likely word left, of {fitting} that fit",
        "{count} likely words left, of {fitting} that fit",
        likely,
        fitting=number(fitting),
    )
