"""The words that fit a position, as people are told of them. No slur is listed or counted."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import compress

import numpy as np

from bot.services.history.daily import days_used
from solver import Advice, Position, score
from solver.answers.lexicon import Mask, spell_hint

LONG_SHOT = 0.01
"""A guess with less chance than this is worth playing only for the letters that it tests."""
_RARE_BUT_LIKELY = 0.1
"""With this much chance, even a word that few people know is worth naming."""
_RECENT = 128


@lru_cache(_RECENT)
def reused(position: Position) -> Position:
    """An equal one from a moment ago, if there is one: it has worked out its words already."""
    return position


def count_fitting(position: Position) -> int:
    """Slurs count only where nothing else fits."""
    return position.remaining - int(_slurs(position).sum()) or position.remaining


def group_sizes(position: Position, guess: str) -> Counter[str]:
    """How many of the words that `count_fitting` counts would give each hint."""
    words = list(compress(position.candidates, ~_slurs(position))) or position.candidates
    return Counter(score(guess, word) for word in words)


def _slurs(position: Position) -> Mask:
    answers = position.answers
    return answers.lexicon.mask(answers.language.slurs)[position.candidate_indices]


@lru_cache(_RECENT)
def hint_chances(position: Position, guess: str) -> Mapping[str, float]:
    """Each hint that the guess could get, with its chance, likeliest first."""
    answers, indices = position.answers, position.candidate_indices
    codes, groups = np.unique(answers.lexicon.hints(guess, indices), return_inverse=True)
    weights = np.bincount(groups, answers.weights[indices])
    order = np.argsort(-weights, kind="stable")
    shares = zip(codes[order].tolist(), (weights[order] / weights.sum()).tolist(), strict=True)
    return {spell_hint(code, len(guess)): share for code, share in shares}


def count_likely(position: Position) -> int:
    return len(position.likely) or position.remaining


def likely(position: Position) -> dict[str, float]:
    """With their chances: likeliest first, and then commonest first."""
    return dict(position.chances[: len(position.likely)])


def worth_naming(position: Position) -> dict[str, float]:
    """`likely`, without the obscure words that have only an outside chance."""
    lexicon = position.answers.lexicon
    known = {
        word: share
        for word, share in likely(position).items()
        if share >= _RARE_BUT_LIKELY or lexicon.familiar[lexicon.index[word]]
    }
    return known or likely(position)


def chance(position: Position, word: str) -> float:
    answers, indices = position.answers, position.candidate_indices
    fits = word in answers and answers.lexicon.index[word] in indices
    return answers.weight(word) / int(answers.weights[indices].sum()) if fits else 0.0


def is_a_contender(position: Position, word: str) -> bool:
    """Whether guessing it is a fair try at the answer."""
    share = chance(position, word)
    if position.guesses_left == 1 or not position.likely:
        return share > 0
    return share >= LONG_SHOT and share >= position.likely[-1][1]


def past_answers(position: Position) -> list[str]:
    """The words that fit and have been the answer. None, if the position ignores the history."""
    used = days_used(position.answers)
    return [word for word, _ in position.chances if word in used] if used else []


def with_a_contender(position: Position, advice: Advice) -> Advice:
    """The advice, with no long shot offered as the word to go for the win."""
    if not position.rows or not position.likely or is_a_contender(position, advice.guess):
        return advice
    likeliest, most = position.chances[0]
    offered = advice.best_candidate
    if is_a_contender(position, offered) and chance(position, offered) >= most / 2:
        return advice
    return replace(advice, best_candidate=likeliest)
