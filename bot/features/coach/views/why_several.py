"""What a guess would do on each of several boards."""

from collections.abc import Mapping, Sequence

from bot.chat.widgets import text
from bot.chat.widgets.several import about
from bot.locales import _, number
from bot.services.advice import Effect


def why_several(best: str, effects: Mapping[str, Sequence[Effect]], *, hidden: bool) -> str:
    """`effects` are by guess: the person's idea, if they gave one, and then `best`."""
    mine = text.lines(_("I would play <b>{word}</b>.", word=text.word(best)), reason(effects[best]))
    theirs = (effects_of(guess, each) for guess, each in effects.items() if guess != best)
    advice = text.paragraphs(mine, effects_of(best, effects[best]))
    return text.paragraphs(*theirs, text.spoiler(advice) if hidden else advice)


def reason(effects: Sequence[Effect]) -> str:
    """For the advised guess, which has these effects."""
    if not any(effect.solves == 1 for effect in effects):
        return _("Of the guesses I tried, it finishes all the boards soonest on average.")
    sure = _("A sure answer has to be played anyway, and its colours help on the other boards.")
    return sure if len(effects) > 1 else ""


def effects_of(guess: str, each: Sequence[Effect]) -> str:
    heading = _("<b>{word}</b> leaves, on average:", word=text.word(guess))
    return text.lines(heading, *(about(effect.board, _effect(effect)) for effect in each))


def _effect(effect: Effect) -> str:
    if effect.solves == 1:
        return _("it is the answer")
    left = _(
        "{after} of {now} words", after=number(effect.words_after, 1), now=number(effect.words_now)
    )
    if effect.solves < 0.005:
        return left
    return text.dotted(left, _("{chance} to solve it", chance=text.percent(effect.solves)))
