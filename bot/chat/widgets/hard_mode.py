"""The rule of hard mode that a guess breaks, as a clause to put in a sentence."""

from bot.locales import _, ngettext
from solver.game import BrokenRule, MissingGreen


def describe(rule: BrokenRule) -> str:
    letter = rule.letter.upper()
    if isinstance(rule, MissingGreen):
        return _("{nth} letter must be {letter}", nth=ordinal(rule.place), letter=letter)
    if rule.count == 1:
        return _("it must contain {letter}", letter=letter)
    if rule.count == 2:
        return _("it must contain {letter} twice", letter=letter)
    return ngettext(
        "it must contain {letter} {count} time",
        "it must contain {letter} {count} times",
        rule.count,
        letter=letter,
    )


def ordinal(place: int) -> str:
    """A letter's place in a word, which has at most eleven."""
    return {1: _("1st"), 2: _("2nd"), 3: _("3rd")}.get(place) or _("{place}th", place=place)
