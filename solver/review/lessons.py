"""The plainest reason why a guess fell short of the best."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from solver.answers.lexicon import MAX_LETTERS
from solver.game import GREEN, BrokenRule, broken_rule
from solver.review.outlook import Outlook

SMALLEST_FAMILY = 3
FAMILY_SHARE = 0.5
NOTABLE_RISK = 0.01
NOTABLY_LIKELIER = 2
NOTABLY_LARGER = 1.25


class Plain(Enum):
    """The shortfalls that need no figures."""

    PLAYED_ALREADY = auto()
    ONE_WORD_LEFT = auto()
    LAST_GUESS = auto()
    SAME_HINT = auto()
    LESS_LIKELY = auto()


@dataclass(frozen=True)
class Family:
    pattern: str
    size: int


@dataclass(frozen=True)
class RuledOut:
    letters: str


@dataclass(frozen=True)
class Misplaced:
    letter: str
    place: int


@dataclass(frozen=True)
class NotACandidate:
    cause: BrokenRule | Misplaced | None


@dataclass(frozen=True)
class Risky:
    risk: float
    least: float


@dataclass(frozen=True)
class RepeatsLetters:
    tested: int


@dataclass(frozen=True)
class LargerWorstCase:
    words: int
    least: int


@dataclass(frozen=True)
class FewerGroups:
    groups: int
    most: int


Shortfall = (
    Plain
    | Family
    | RuledOut
    | NotACandidate
    | Risky
    | RepeatsLetters
    | LargerWorstCase
    | FewerGroups
)


def shortfall(played: Outlook, best: Outlook) -> Shortfall | None:
    """The first of `_CHECKS` that is true of the two guesses, which face the same position."""
    return next(filter(None, (check(played, best) for check in _CHECKS)), None)


def _wasted(played: Outlook, best: Outlook) -> Shortfall | None:
    if not played.wasted:
        return None
    position = played.position
    if any(row.guess == played.guess for row in position.rows):
        return Plain.PLAYED_ALREADY
    if position.remaining == 1:
        return _ruled_out(played, best) or Plain.ONE_WORD_LEFT
    if position.guesses_left == 1:
        return Plain.LAST_GUESS
    return _ruled_out(played, best) or Plain.SAME_HINT


def _family(played: Outlook, best: Outlook) -> Family | None:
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
            return Family(pattern, len(family))
    return None


def _ruled_out(played: Outlook, best: Outlook) -> RuledOut | None:
    rows = played.position.rows
    absent = {letter for row in rows for letter in row.guess if letter not in row.lit}
    reused = "".join(letter for letter in dict.fromkeys(played.guess) if letter in absent)
    # A good probe often spends a letter too; it is no fault if the best guess spends as many.
    return RuledOut(reused) if len(reused) > len(absent.intersection(best.guess)) else None


def _not_a_candidate(played: Outlook, best: Outlook) -> NotACandidate | None:
    if played.chance_now or not best.chance_now or not played.position.rows:
        return None
    return NotACandidate(broken_rule(played.guess, played.position.rows) or _misplaced(played))


def _misplaced(played: Outlook) -> Misplaced | None:
    for row in played.position.rows:
        for index, letter in enumerate(played.guess):
            if row.guess[index] == letter and row.hint[index] != GREEN:
                return Misplaced(letter, index + 1)
    return None


def _unlikely(played: Outlook, best: Outlook) -> Plain | None:
    # Among many words, what a guess tells matters and its own chance hardly does.
    worth_a_try = best.chance_now >= 1 / 4
    if worth_a_try and 0 < played.chance_now * NOTABLY_LIKELIER <= best.chance_now:
        return Plain.LESS_LIKELY
    return None


def _risky(played: Outlook, best: Outlook) -> Risky | None:
    return Risky(played.risk, best.risk) if played.risk - best.risk >= NOTABLE_RISK else None


def _repeats_letters(played: Outlook, best: Outlook) -> RepeatsLetters | None:
    tested = len(set(played.guess))
    if played.position.rows or tested >= len(set(best.guess)):
        return None
    return RepeatsLetters(tested)


def _larger_worst_case(played: Outlook, best: Outlook) -> LargerWorstCase | None:
    words, least = played.worst.words, best.worst.words
    return LargerWorstCase(words, least) if words >= least * NOTABLY_LARGER else None


def _fewer_groups(played: Outlook, best: Outlook) -> FewerGroups | None:
    groups, most = len(played.branches), len(best.branches)
    return FewerGroups(groups, most) if groups < most else None


_CHECKS: tuple[Callable[[Outlook, Outlook], Shortfall | None], ...] = (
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
