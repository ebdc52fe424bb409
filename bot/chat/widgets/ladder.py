"""The steps of help in words: how many words are left, a letter worth trying, the word."""

from bot.chat.widgets import text
from bot.locales import N_, _, ngettext, number
from bot.services.hints import Nudge, Step, nudge
from solver import Advice, Position

_LIKELIEST_SHOWN = 5

HELP_MARK = "💡"
STEP_FIELDS = tuple(step.field for step in Step)
LABELS = {
    Step.COUNT: N_("How many words are left?"),
    Step.LETTER: N_("Nudge: a letter"),
    Step.WORD: N_("Show the word"),
}


def help_mark_notice() -> str:
    return _(
        "<i>In a group's scores, a puzzle is marked {mark} as helped "
        "once I've shown you a letter or a word for it.</i>",
        mark=HELP_MARK,
    )


def up_to(step: Step, position: Position, advice: Advice) -> str:
    """All that is known on this step. The top one replaces those below."""
    if step is Step.WORD:
        return text.lines(_suggestion(advice), likeliest(position) if position.rows else None)
    return text.lines(*(rung(each, position, advice) for each in LABELS if each <= step))


def rung(step: Step, position: Position, advice: Advice) -> str:
    if step is Step.WORD:
        return _suggestion(advice)
    return _letter(nudge(position, advice)) if step is Step.LETTER else f"{_count(position)}."


def likeliest(position: Position) -> str:
    shown = position.likely[:_LIKELIEST_SHOWN]
    listed = ", ".join(f"{text.word(word)} {text.percent(share)}" for word, share in shown)
    return f"{_count(position)}:\n{text.spoiler(listed)}" if shown else f"{_count(position)}."


def _suggestion(advice: Advice) -> str:
    guess, candidate = text.word(advice.guess), text.word(advice.best_candidate)
    if advice.best_candidate == advice.guess:
        return _("<b>Try {guess}</b>", guess=guess)
    return _(
        "<b>Try {guess}</b> (tests letters; to go for the win, {candidate})",
        guess=guess,
        candidate=candidate,
    )


def _count(position: Position) -> str:
    likely = len(position.likely)
    if likely in (0, position.remaining):
        return ngettext("{count} word left", "{count} words left", position.remaining)
    return ngettext(
        "{count} likely word left, of {fitting} that fit",
        "{count} likely words left, of {fitting} that fit",
        likely,
        fitting=number(position.remaining),
    )


def _letter(tip: Nudge) -> str:
    letter = text.word(tip.letter)
    if tip.place is None:
        return _("A letter worth trying: <b>{letter}</b>.", letter=letter)
    return _(
        "A letter worth trying: <b>{letter}</b>, in place {place}.", letter=letter, place=tip.place
    )
