"""Why a guess fell short of the best, in one sentence, and by how much."""

from bot.chat.widgets import hard_mode, text
from bot.chat.widgets.candidates import used_before
from bot.locales import _, ngettext, number
from bot.locales.formats import and_list
from bot.services.candidates import chance
from solver import Position
from solver.game import MissingGreen, MissingLetter
from solver.review import lessons


def saving(position: Position, guess: str, best: str, given_up: float, shown: str) -> str:
    """`shown` is `best` as it is to appear."""
    if position.guesses_left == 1:
        own, most = (text.percent(chance(position, word)) for word in (guess, best))
        return _("{word} is likelier: {most} against {own}", word=shown, most=most, own=own)
    if round(given_up, 1) > 1:  # Nothing wastes over a guess, so the rest is the risk of a loss.
        return _("{word} is safer", word=shown)
    return _("{word} saves {saved} guesses", word=shown, saved=number(given_up, 2))


def lesson(
    position: Position, guess: str, best: str, shortfall: lessons.Shortfall | None
) -> str | None:
    if shortfall is None:
        return None
    own = chance(position, guess)
    is_passed_over = position.rows and position.likely and own < position.likely[0][1]
    if is_passed_over and (used := used_before(position, guess)):
        return f"<i>{used}</i>"
    if position.guesses_left == 1 and own:
        return None  # `saving` has given the two chances, and nothing else matters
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
                least=text.percent(least),
                risk=text.percent(risk),
            )
        case lessons.RepeatsLetters(tested):
            return ngettext(
                "With repeats, it tests only {count} different letter.",
                "With repeats, it tests only {count} different letters.",
                tested,
            )
        # These two count every word that fits, which would jar beside a count of the likely ones.
        case lessons.LargerWorstCase():
            return _("It leaves more words than {best} when the hint is unlucky.", best=best)
        case lessons.FewerGroups():
            return _("It tells fewer of the words apart than {best}.", best=best)


def _misfit(cause: MissingGreen | MissingLetter | lessons.Misplaced) -> str:
    if isinstance(cause, lessons.Misplaced):
        nth = hard_mode.ordinal(cause.place)
        return _("{letter} can't be {nth}", letter=cause.letter.upper(), nth=nth)
    return hard_mode.describe(cause)
