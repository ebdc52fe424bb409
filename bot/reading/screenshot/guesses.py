"""Settles doubtful letters by a word list, and by the rows' agreement with each other."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.reading.screenshot.glyphs import Pixels
from bot.reading.screenshot.letters import NOT_A_LETTER, shapes_of
from bot.reading.screenshot.result import Board
from solver import AnswerSet, Row, answer_set, score
from solver.errors import MalformedError
from words.language import Language, language_codes

_CHOICES = 12
_UNLISTED = 1e-4  # The odds of a guess that a complete list lacks, against an obscure one in it.
_UNLISTED_AS_USUAL = 0.05  # The same, where the game accepts more words than the list has.
_DISAGREEING = 1e-4  # The odds of a row that doesn't fit the answer.
_SURE_OF_WORD = 0.97
_LEAST_LIKENESS = 0.1
_LEAST_UNLISTED_LIKENESS = 0.9
_FOREIGN = 0.9  # The chance from which a tile plainly holds another alphabet's letter.

Odds = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class WordList:
    """A language that a picture may be in."""

    language: str
    alphabet: str
    """Its tiles' letters, in lower case."""
    words: Callable[[int], AnswerSet]
    """The words of a length. Raises `MalformedError` if there are none."""
    complete: bool = False
    """The games accept no other guess, so one that isn't listed was probably misread."""
    expected: bool = True
    """If not, it is tried only on letters that no expected language has."""


ENGLISH = WordList("en", ascii_lowercase, partial(answer_set, "common"), complete=True)


def word_lists(expected: Iterable[Language]) -> list[WordList]:
    """These languages, the likeliest first, and then those that have letters which they lack."""
    lists = [_word_list(language, True) for language in dict.fromkeys(expected)]
    for language in map(Language, language_codes()):
        if not any(set(language.letters) <= set(each.alphabet) for each in lists):
            lists.append(_word_list(language, False))
    return lists


def _word_list(language: Language, expected: bool) -> WordList:
    words = partial(answer_set, "common", language=language.code)
    return WordList(language.code, language.letters, words, language.knows_every_guess, expected)


class Guesses(NamedTuple):
    words: tuple[str, ...]
    language: str
    sure: bool
    """Every word looks like its tiles and has no close rival."""
    odds: float
    """The logarithm of how well the words explain the tiles, to compare languages by."""
    answers: AnswerSet

    def board(self, hints: Sequence[str]) -> Board:
        return tuple(map(Row, self.words, hints))

    def has_answer(self, board: Board) -> bool:
        """Whether some word gives all of the board's hints, and only its last row is solved."""
        if any(row.solved for row in board[:-1]):
            return False
        if board[-1].solved:
            return all(score(row.guess, board[-1].guess) == row.hint for row in board)
        return bool(np.all([self.answers.lexicon.fitting(row) for row in board], axis=0).any())


def read_guesses(
    chances: Pixels, boards: Sequence[Sequence[str]], lists: Sequence[WordList]
) -> Guesses | None:
    """The likeliest words, given `chances[row, place, shape]` and each board's hints.

    They come from the first list that has them all, or else from the one that explains them best.
    None if no list has words of this length.
    """
    readings = []
    able = [each for each in lists if _can_spell(each, chances)]
    for each in _expected(able) or able or _expected(lists):
        try:
            answers = each.words(chances.shape[1])
        except MalformedError:
            continue
        reading = _read(chances, boards, each, answers)
        if reading.sure and all(word in answers for word in reading.words):
            return reading
        readings.append(reading)
    return max(readings, key=lambda reading: reading.odds, default=None)


def _expected(lists: Sequence[WordList]) -> list[WordList]:
    return [each for each in lists if each.expected]


def _can_spell(words: WordList, chances: Pixels) -> bool:
    """A list that can't is never loaded."""
    foreign = np.delete(chances, [*shapes_of(words.alphabet), NOT_A_LETTER], axis=2)
    return bool(foreign.sum(axis=2).max() < _FOREIGN)


def _read(
    chances: Pixels, boards: Sequence[Sequence[str]], words: WordList, answers: AnswerSet
) -> Guesses:
    seen = chances[:, :, shapes_of(words.alphabet)].astype(np.float64)
    # What doesn't look like a letter could be any.
    possible = seen + chances[:, :, NOT_A_LETTER:] / len(words.alphabet) + 1e-6
    choices = [_choices(row, words, answers) for row in possible]
    odds = [np.array(list(each.values())) for each in choices]
    for hints in boards:
        for number, backing in enumerate(_backing(choices, hints, answers)):
            odds[number] = odds[number] * backing / backing.max()
    chosen, sure, total = [], True, 0.0
    for number, each in enumerate(choices):
        word = list(each)[odds[number].argmax()]
        tiles = (number, range(len(word)), [words.alphabet.index(letter) for letter in word])
        is_listed = word in answers
        sure &= is_listed or not words.complete
        sure &= seen[tiles].min() >= (_LEAST_LIKENESS if is_listed else _LEAST_UNLISTED_LIKENESS)
        sure &= odds[number].max() >= _SURE_OF_WORD * odds[number].sum()
        total += np.log(possible[tiles].prod() * (1 if is_listed else _UNLISTED_AS_USUAL))
        chosen.append(word)
    return Guesses(tuple(chosen), words.language, bool(sure), round(total, 2), answers)


def _choices(letters: Odds, words: WordList, answers: AnswerSet) -> dict[str, float]:
    """The words that a row looks most like, and its letters as they stand, with their odds."""
    by_code = np.zeros((len(letters), 256))
    by_code[:, answers.lexicon.encode(words.alphabet)] = letters
    odds = np.sqrt(np.sqrt(np.maximum(answers.weights, 1)))
    if not words.complete:
        odds /= odds.mean()  # Each list has its own scale of weights.
    for place, column in zip(by_code, answers.lexicon.columns, strict=True):
        odds *= place.take(column)
    as_seen = "".join(words.alphabet[index] for index in letters.argmax(axis=1))
    unlisted = _UNLISTED if words.complete else _UNLISTED_AS_USUAL
    choices = {as_seen: unlisted * letters.max(axis=1).prod()}
    likeliest = np.argpartition(-odds, min(_CHOICES, len(odds) - 1))[:_CHOICES]
    choices |= {answers.words[at]: odds[at] for at in likeliest}
    best = max(choices.values())
    return {word: each / best for word, each in choices.items() if each > best * 1e-7}


def _backing(
    choices: list[dict[str, float]], hints: Sequence[str], answers: AnswerSet
) -> list[Odds]:
    """For each choice of each row, how well it fits the answers that the board's other rows do."""
    # agreement[row][choice, answer]
    agreement = [
        np.where([answers.lexicon.fitting(Row(word, hint)) for word in each], 1, _DISAGREEING)
        for each, hint in zip(choices, hints, strict=False)
    ]
    support = [
        np.array(list(each.values())) @ fits for each, fits in zip(choices, agreement, strict=False)
    ]
    answer_odds = np.prod(support, axis=0) * answers.weights
    return [fits @ (answer_odds / own) for fits, own in zip(agreement, support, strict=True)]
