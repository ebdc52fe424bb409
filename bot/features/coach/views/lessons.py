"""Why a guess fell short of the best, in one sentence, and by how much."""

from bot.chat.widgets import hard_mode, text
from bot.locales import _, ngettext, number
from bot.locales.formats import and_list
from solver.game import MissingGreen, MissingLetter
from solver.review import lessons
from solver.search.plan import LOSS_IN_GUESSES


def saving(better: str, given_up: float) -> str:
    saved = number(given_up, 2)
    if round(given_up, 1) <= 1:
        return _("{word} saves {saved} guesses", word=better, saved=saved)
    # Nothing wastes more than a whole guess, so the rest is the price of a likelier loss.
    return _(
        "{word} saves {saved} guesses, counting a loss as {loss}",
        word=better,
        saved=saved,
        loss=LOSS_IN_GUESSES,
    )


def lesson(shortfall: lessons.Shortfall, best: str) -> str:
    return f"<i>{_sentence(shortfall, text.word(best))}</i>"


def _sentence(shortfall: lessons.Shortfall, best: str) -> str:  # noqa: C901 - a branch for each
    match shortfall:
        case lessons.Plain.PLAYED_ALREADY:
            return _("It had been played already, so it could tell nothing new.")
        case lessons.Plain.ONE_WORD_LEFT:
            return _("Only {best} still fitted.", best=best)
        case lessons.Plain.LAST_GUESS:
            return _("On the last guess, only a word that could be the answer can win.")
        case lessons.Plain.SAME_HINT:
            return _("Every word left would have given it the same hint.")
        case lessons.Family(pattern, size):
            return ngettext(
                "{count} look-alike fitted {pattern}, and {best} splits them better.",
                "{count} look-alikes fitted {pattern}, and {best} splits them better.",
                size,
                pattern=pattern.upper(),
                best=best,
            )
        case lessons.RuledOut(letters):
            return ngettext(
                "{letters} was already ruled out.",
                "{letters} were already ruled out.",
                len(letters),
                letters=and_list(letters.upper()),
            )
        case lessons.NotACandidate(None):
            return _("It could not be the answer, but {best} could.", best=best)
        case lessons.NotACandidate(cause):
            assert cause
            return _(
                "It could not be the answer ({cause}), but {best} could.",
                cause=_misfit(cause),
                best=best,
            )
        case lessons.Plain.LESS_LIKELY:
            return _("It fitted, but {best} was a likelier answer.", best=best)
        case lessons.Risky(risk, least):
            return _(
                "It raised the chance of losing from {least} to {risk}.",
                least=f"{least:.0%}",
                risk=f"{risk:.0%}",
            )
        case lessons.RepeatsLetters(tested):
            return ngettext(
                "With repeats, it tests only {count} different letter.",
                "With repeats, it tests only {count} different letters.",
                tested,
            )
        case lessons.LargerWorstCase(words, least):
            return ngettext(
                "It could have left {count} word; {best} leaves at most {least}.",
                "It could have left {count} words; {best} leaves at most {least}.",
                words,
                best=best,
                least=number(least),
            )
        case lessons.FewerGroups(groups, most):
            return ngettext(
                "It splits the words into {count} group, and {best} into {most}.",
                "It splits the words into {count} groups, and {best} into {most}.",
                groups,
                best=best,
                most=number(most),
            )


def _misfit(cause: MissingGreen | MissingLetter | lessons.Misplaced) -> str:
    if isinstance(cause, lessons.Misplaced):
        nth = hard_mode.ordinal(cause.place)
        return _("{letter} can't be {nth}", letter=cause.letter.upper(), nth=nth)
    return hard_mode.describe(cause)
