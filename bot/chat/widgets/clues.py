"""The ladder of hints in words: how many words are left, the clues, and the buttons that climb."""

from collections.abc import Sequence

from bot.chat.widgets import advice, text
from bot.locales import N_, _, ngettext
from bot.services.clues import Ladder, Step
from bot.services.clues.kinds import Clue, Contains, Ending, Placed, Repeats, Vowels
from bot.services.clues.ladder import Tip

STEP_FIELDS = tuple(step.field for step in Step)
LABELS = {
    Step.COUNT: N_("How many words are left?"),
    Step.SHAPE: N_("Nudge: its shape"),
    Step.LETTER: N_("Nudge: a letter"),
    Step.PLACE: N_("Nudge: the first letter"),
    Step.WORD: N_("Show the word"),
}


def label(hints: Ladder, step: Step) -> str:
    clues = (tip.clue for tip in hints.tips if tip.step is step is Step.PLACE)
    if any(isinstance(clue, Placed) and clue.index for clue in clues):
        return _("Nudge: a letter in its place")
    return _(LABELS[step])


def up_to(hints: Ladder, step: int) -> str:
    """The count and the clues, as far as this step."""
    counted = step >= Step.COUNT and hints.position.rows
    return text.lines(_count(hints) if counted else None, *map(_tip, hints.up_to(step)))


def alone(hints: Ladder, step: Step) -> str:
    """One rung, short enough for an alert."""
    if step is Step.WORD:
        return advice.suggestion(hints.position, hints.advice)
    if step is Step.COUNT:
        return _count(hints)
    tips = text.lines(*(_tip(tip) for tip in hints.tips if tip.step is step))
    return tips or _("That would tell you nothing new. Try another hint.")


def _count(hints: Ladder) -> str:
    return f"{advice.words_left(hints.position)}."


def _tip(tip: Tip) -> str:
    """What is more likely false than true is not put as a fact."""
    if tip.chance is None:
        return _clue(tip.clue)
    if tip.rivals:
        return _rivals(tip.clue, tip.rivals)
    chance = text.percent(tip.chance)
    sureness = _("(certain)") if tip.chance == 1 else _("({chance} sure)", chance=chance)
    return f"{_clue(tip.clue)} <i>{sureness}</i>"


def _rivals(clue: Clue, rivals: Sequence[tuple[str, float]]) -> str:
    letters = ", ".join(f"<b>{text.word(each)}</b> {text.percent(share)}" for each, share in rivals)
    if not isinstance(clue, Placed):
        return _("Likeliest new letters: {letters}.", letters=letters)
    if clue.index:
        return _("Likeliest in place {place}: {letters}.", place=clue.index + 1, letters=letters)
    return _("Likeliest first letters: {letters}.", letters=letters)


def _clue(clue: Clue) -> str:
    match clue:
        case Vowels(all_found=True):
            return _("You have found <b>all its vowels</b>.")
        case Vowels(0, vowels):
            return _("It has none of {vowels}.", vowels=text.word(" ".join(vowels)))
        case Vowels(count, vowels):
            return ngettext(
                "It has <b>{count} vowel</b>, counting {vowels}.",
                "It has <b>{count} vowels</b>, counting {vowels}.",
                count,
                vowels=text.word(vowels),
            )
        case Repeats(does):
            return _("It <b>repeats a letter</b>.") if does else _("No letter comes twice.")
        case Ending(letters):
            return _("It ends in <b>{letters}</b>.", letters=text.word(letters))
        case Contains(letter):
            return _("It has the letter <b>{letter}</b>.", letter=text.word(letter))
        case Placed(letter, 0):
            return _("It starts with <b>{letter}</b>.", letter=text.word(letter))
        case Placed(letter, index):
            return _(
                "It has <b>{letter}</b> in place {place}.",
                letter=text.word(letter),
                place=index + 1,
            )
