"""The one sentence that says why a guess fell short of the best."""

from collections import defaultdict
from collections.abc import Callable

from solver.answers.lexicon import MAX_LETTERS
from solver.game import GREEN, ordinal
from solver.review.outlook import Outlook
from words import mask

SMALLEST_FAMILY = 3
FAMILY_SHARE = 0.5
NOTABLE_RISK = 0.01
NOTABLY_LIKELIER = 2
NOTABLY_LARGER = 1.25


def lesson(played: Outlook, best: Outlook) -> str | None:
    """The first of `_LESSONS` that is true of the two guesses, which face the same position."""
    return next(filter(None, (teach(played, best) for teach in _LESSONS)), None)


def _wasted(played: Outlook, best: Outlook) -> str | None:
    if not played.wasted:
        return None
    position = played.position
    if any(row.guess == played.guess for row in position.rows):
        return "It had been played already, so it could tell nothing new."
    if position.remaining == 1:
        return _ruled_out(played, best) or f"Only {_shown(best.guess)} still fitted."
    if position.guesses_left == 1:
        return "On the last guess, only a word that could be the answer can win."
    return _ruled_out(played, best) or "Every word left would have given it the same hint."


def _family(played: Outlook, best: Outlook) -> str | None:
    """Likely words that differ in one place, which `best` tells apart and the guess doesn't."""
    if sum(share for _, share in played.position.likely[:MAX_LETTERS]) < FAMILY_SHARE:
        return None  # a family has a word for each letter at most, so none can matter yet
    families = defaultdict(list)
    likely = dict(played.position.likely)
    for word in likely:
        for place in range(len(word)):
            families[f"{word[:place]}_{word[place + 1 :]}"].append(word)
    for pattern, family in families.items():
        if (
            len(family) >= SMALLEST_FAMILY
            and sum(likely[word] for word in family) >= FAMILY_SHARE
            and best.hints_among(family) > played.hints_among(family)
        ):
            return (
                f"{len(family)} look-alikes fitted {pattern.upper()}, "
                f"and {_shown(best.guess)} splits them better."
            )
    return None


def _ruled_out(played: Outlook, best: Outlook) -> str | None:
    rows = played.position.rows
    absent = {letter for row in rows for letter in row.guess if letter not in row.lit}
    reused = [letter.upper() for letter in dict.fromkeys(played.guess) if letter in absent]
    # A good probe often spends a letter too; it is no fault if the best guess spends as many.
    if len(reused) <= len(absent.intersection(best.guess)):
        return None
    *others, last = reused
    letters = f"{', '.join(others)} and {last} were" if others else f"{last} was"
    return f"{letters} already ruled out."


def _not_a_candidate(played: Outlook, best: Outlook) -> str | None:
    if played.chance_now or not best.chance_now or not played.position.rows:
        return None
    fault = played.position.hard_mode_fault(played.guess) or _misplaced(played)
    reason = f" ({fault})" if fault else ""
    return f"It could not be the answer{reason}, but {_shown(best.guess)} could."


def _misplaced(played: Outlook) -> str | None:
    for row in played.position.rows:
        for place, letter in enumerate(played.guess):
            if row.guess[place] == letter and row.hint[place] != GREEN:
                return f"{letter.upper()} can't be {ordinal(place + 1)}"
    return None


def _unlikely(played: Outlook, best: Outlook) -> str | None:
    # Among many words, what a guess tells matters and its own chance hardly does.
    worth_a_try = best.chance_now >= 1 / 4
    if worth_a_try and 0 < played.chance_now * NOTABLY_LIKELIER <= best.chance_now:
        return f"It fitted, but {_shown(best.guess)} was a likelier answer."
    return None


def _risky(played: Outlook, best: Outlook) -> str | None:
    if played.risk - best.risk < NOTABLE_RISK:
        return None
    return f"It raised the chance of losing from {best.risk:.0%} to {played.risk:.0%}."


def _repeats_letters(played: Outlook, best: Outlook) -> str | None:
    tested = len(set(played.guess))
    if played.position.rows or tested >= len(set(best.guess)):
        return None
    return f"With repeats, it tests only {tested} different letter{'s' * (tested != 1)}."


def _larger_worst_case(played: Outlook, best: Outlook) -> str | None:
    if played.worst.words < best.worst.words * NOTABLY_LARGER:
        return None
    return (
        f"It could have left {played.worst.words:,} words; "
        f"{_shown(best.guess)} leaves at most {best.worst.words:,}."
    )


def _fewer_groups(played: Outlook, best: Outlook) -> str | None:
    if len(played.branches) >= len(best.branches):
        return None
    return (
        f"It splits the words into {len(played.branches)} groups, "
        f"and {_shown(best.guess)} into {len(best.branches)}."
    )


def _shown(word: str) -> str:
    return mask(word).upper()


_LESSONS: tuple[Callable[[Outlook, Outlook], str | None], ...] = (
    _wasted,
    _family,
    _ruled_out,
    _not_a_candidate,
    _unlikely,
    _risky,
    _repeats_letters,
    _larger_worst_case,
    _fewer_groups,
)
