"""Settles doubtful letters by the word list, and by the rows' agreement with each other."""

from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.reading.screenshot.glyphs import Pixels
from bot.reading.screenshot.letters import NOT_A_LETTER
from solver import AnswerSet, Row, answer_set

_CHOICES = 12
_UNLISTED = 1e-4  # The odds of a guess that is in no list, against an obscure one that is.
_DISAGREEING = 1e-4  # The odds of a row that doesn't fit the answer.
_SURE_OF_WORD = 0.97
_LEAST_LIKENESS = 0.1


class Guesses(NamedTuple):
    rows: tuple[Row, ...]
    sure: bool


def read_guesses(chances: Pixels, hints: list[str]) -> Guesses:
    """The likeliest rows, given `chances[row, place, letter]`.

    Sure only if every guess is an accepted word that looks like its tiles, has no close rival, and
    some answer fits them all.
    """
    answers = answer_set("common")
    choices = [_choices(row, hint, answers) for row, hint in zip(chances, hints, strict=True)]
    # support[row][choice, answer]: the odds of that reading of the row, were that the answer.
    support = [
        np.array([odds * _agreement(row, answers) for row, odds in each.items()])
        for each in choices
    ]
    answer_odds = np.prod([each.sum(axis=0) for each in support], axis=0) * answers.weights
    rows, sure = [], True
    fits = np.ones(len(answers.words), dtype=np.bool_)
    for each, backing, letters in zip(choices, support, chances, strict=True):
        odds = backing / backing.sum(axis=0) @ answer_odds
        row = list(each)[odds.argmax()]
        likeness = min(letters[at, ascii_lowercase.index(c)] for at, c in enumerate(row.guess))
        sure &= row.guess in answers and likeness >= _LEAST_LIKENESS
        sure &= odds.max() >= _SURE_OF_WORD * odds.sum()
        fits &= answers.lexicon.fitting(row)
        rows.append(row)
    return Guesses(tuple(rows), bool(sure and fits.any()))


def _choices(chances: Pixels, hint: str, answers: AnswerSet) -> dict[Row, float]:
    """The words that a row looks most like, and its letters as they stand, with their odds."""
    # What doesn't look like a letter could be any.
    letters = chances[:, :NOT_A_LETTER] + chances[:, NOT_A_LETTER:] / NOT_A_LETTER
    letters = letters.astype(np.float64) + 1e-6
    by_code = np.empty_like(letters)
    by_code[:, answers.lexicon.encode(ascii_lowercase)] = letters
    likeness = np.take_along_axis(by_code, answers.lexicon.columns, axis=1).prod(axis=0)
    odds = likeness * answers.weights**0.25
    as_seen = "".join(ascii_lowercase[index] for index in letters.argmax(axis=1))
    choices = {as_seen: _UNLISTED * letters.max(axis=1).prod()}
    choices |= {answers.words[at]: odds[at] for at in np.argpartition(-odds, _CHOICES)[:_CHOICES]}
    best = max(choices.values())
    return {Row(word, hint): each / best for word, each in choices.items() if each > best * 1e-7}


def _agreement(row: Row, answers: AnswerSet) -> NDArray[np.float64]:
    return np.where(answers.lexicon.fitting(row), 1, _DISAGREEING)
