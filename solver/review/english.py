"""A shortfall as the English sentence that the library and the command line call its lesson."""

from solver.game import ordinal
from solver.review import lessons
from words.language import ENGLISH, Language

_PLAIN = {
    lessons.Plain.PLAYED_ALREADY: "It had been played already, so it could tell nothing new.",
    lessons.Plain.ONE_WORD_LEFT: "Only {best} still fitted.",
    lessons.Plain.LAST_GUESS: "On the last guess, only a word that could be the answer can win.",
    lessons.Plain.SAME_HINT: "Every word left would have given it the same hint.",
    lessons.Plain.LESS_LIKELY: "It fitted, but {best} was a likelier answer.",
}


def lesson(shortfall: lessons.Shortfall, best_guess: str, language: Language = ENGLISH) -> str:
    best = language.mask(best_guess).upper()
    match shortfall:
        case lessons.Plain():
            return _PLAIN[shortfall].format(best=best)
        case lessons.Family(pattern, size):
            return f"{size} look-alikes fitted {pattern.upper()}, and {best} splits them better."
        case lessons.RuledOut(letters):
            *others, last = list(letters.upper())
            subject = f"{', '.join(others)} and {last} were" if others else f"{last} was"
            return f"{subject} already ruled out."
        case lessons.NotACandidate(lessons.Misplaced(letter, place)):
            cause = f"{letter.upper()} can't be {ordinal(place)}"
            return f"It could not be the answer ({cause}), but {best} could."
        case lessons.NotACandidate(rule):
            return f"It could not be the answer{f' ({rule})' if rule else ''}, but {best} could."
        case lessons.Risky(risk, least):
            return f"It raised the chance of losing from {least:.0%} to {risk:.0%}."
        case lessons.RepeatsLetters(tested):
            return f"With repeats, it tests only {tested} different letter{'s' * (tested != 1)}."
        case lessons.LargerWorstCase(words, least):
            return f"It could have left {words:,} words; {best} leaves at most {least:,}."
        case lessons.FewerGroups(groups, most):
            return f"It splits the words into {groups} groups, and {best} into {most}."
