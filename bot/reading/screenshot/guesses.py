"""Chooses the words, their language and the colours' meanings that together make a game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import prod

import numpy as np
from numpy.typing import NDArray

from bot.reading.screenshot.colours import Colours
from bot.reading.screenshot.glyphs import Pixels
from bot.reading.screenshot.letters import NOT_A_LETTER, shapes_of
from bot.reading.screenshot.result import Board, Reading, Screenshot
from solver import AnswerSet, Row, answer_set, score
from solver.game import GREEN
from words.language import Language, language_codes

_CHOICES = 12
_UNLISTED = 1e-4  # The odds of a guess that a complete list lacks, against an obscure one in it.
_UNLISTED_AS_USUAL = 0.05  # The same, where the game accepts more words than the list has.
_DISAGREEING = 1e-4  # The odds of a row that doesn't fit the answer.
_IMPOSSIBLE = 1e-7  # The odds of a board that no answer fits.
_RAREST = 1e-5  # Those of an obscure answer, or of one that an incomplete list lacks.
_FAR_LIKELIER = 100  # A palette that fits the rows has no rival among those this much rarer.
_SURE = 0.97
_LEAST_LIKENESS = 0.1
_PLAIN = 0.9  # The chance from which a tile plainly holds a letter.

Odds = NDArray[np.float64]
Choices = dict[str, float]
"""The words that a row may be, with their odds."""


@dataclass(frozen=True, slots=True)
class Guesses:
    words: tuple[str, ...]
    hints: list[list[str]]
    """Each board's."""
    language: Language
    answers: AnswerSet
    sure: bool
    """Every word looks like its tiles, and neither it nor a colour's meaning has a close rival."""
    odds: float
    """The logarithm of how well the words explain the tiles, to compare languages by."""
    suggested_language: str | None = None

    @property
    def boards(self) -> list[Board]:
        return [tuple(map(Row, self.words, hints)) for hints in self.hints]

    def reading(self, boards: Sequence[Board], is_clear: bool, partial: bool = False) -> Reading:
        """Sure if the picture `is_clear` and the boards make a game."""
        is_game = self.sure and all(_share_fitting(board, self.answers) for board in boards)
        languages = self.language.code, self.suggested_language
        return Reading(
            Screenshot(tuple(boards), is_game and is_clear, partial, *languages), is_game
        )


def read_guesses(
    chances: Pixels, colours: Colours, depths: Sequence[int], expected: Sequence[Language]
) -> Guesses | None:
    """The likeliest rows, given `chances[row, place, shape]` and how many rows each board has.

    They are in the first `expected` language that has them all, or else in the one that explains
    them best. Another is taken only for letters that none of those has, and else suggested.
    None if no language has words of this length.
    """
    read = partial(_read, chances, colours, depths)
    known = dict.fromkeys([*expected, *map(Language, language_codes())])
    languages = [each for each in known if chances.shape[1] in each.lengths]
    usual = [each for each in languages if each in expected]
    able = [each for each in languages if _can_spell(each, chances)]
    # A smudge can pass for a foreign letter, so the expected languages always have their turn.
    tried = [each for each in usual if each in able] or able + usual
    readings = []
    for reading in map(read, tried):
        if reading.sure and all(word in reading.answers for word in reading.words):
            return reading
        readings.append(reading)
    if not readings:
        return None
    best = max(readings, key=lambda reading: reading.odds)
    others = _clearly_better(chances, best.language, [each for each in able if each not in tried])
    if other := max(map(read, others), key=_commonness, default=None):
        suggested = other.language.code
        return replace(other, language=best.language, sure=False, suggested_language=suggested)
    return best


def _can_spell(language: Language, chances: Pixels) -> bool:
    """The words of one that can't are never loaded."""
    foreign = np.delete(chances, [*shapes_of(language.letters), NOT_A_LETTER], axis=2)
    return bool(foreign.sum(axis=2).max() < _PLAIN)


def _clearly_better(chances: Pixels, best: Language, others: list[Language]) -> list[Language]:
    """Those that have more of the plainly written rows than one odd guess would explain."""

    def listed(language: Language) -> int:
        seen = chances[:, :, shapes_of(language.letters)]
        plain = [row.argmax(axis=1) for row in seen if row.max(axis=1).min() > _PLAIN]
        answers = answer_set("common", chances.shape[1], language.code)
        return sum("".join(language.letters[at] for at in row) in answers for row in plain)

    rows = int((chances[:, :, :NOT_A_LETTER].max(axis=2).min(axis=1) > _PLAIN).sum())
    lead = 1 if best.knows_every_guess and len(chances) <= 2 else 2
    needed = max(listed(best) + lead, len(chances) / 2)
    return [each for each in others if needed <= rows and listed(each) >= needed]


def _commonness(reading: Guesses) -> tuple[float, bool, float]:
    """Spanish and Portuguese share many words, but use them more or less often."""
    weights, words = reading.answers.weights, reading.answers.words
    shares = [weights[words.index(word)] / weights.sum() for word in reading.words if word in words]
    is_game = all(_share_fitting(board, reading.answers) for board in reading.boards)
    return len(shares), is_game, float(np.prod(shares))


def _read(chances: Pixels, colours: Colours, depths: Sequence[int], language: Language) -> Guesses:
    answers = answer_set("common", chances.shape[1], language.code)
    seen = chances[:, :, shapes_of(language.letters)].astype(np.float64)
    # What doesn't look like a letter could be any.
    possible = seen + chances[:, :, NOT_A_LETTER:] / len(language.letters) + 1e-6
    choices = [_choices(row, answers) for row in possible]
    likeliest = [max(each, key=each.__getitem__) for each in choices]
    boards, sure = _hints(likeliest, colours, depths, answers)
    odds = [np.array(list(each.values())) for each in choices]
    for hints in boards:
        for number, backing in enumerate(_backing(choices, hints, answers)):
            odds[number] = odds[number] * backing / backing.max()
    chosen, total = [], 0.0
    for number, each in enumerate(choices):
        word = list(each)[odds[number].argmax()]
        tiles = (number, range(len(word)), [language.letters.index(letter) for letter in word])
        is_listed = word in answers
        sure &= is_listed or not language.knows_every_guess
        sure &= seen[tiles].min() >= (_LEAST_LIKENESS if is_listed else _PLAIN)
        sure &= odds[number].max() >= _SURE * odds[number].sum()
        total += np.log(possible[tiles].prod() * (1 if is_listed else _UNLISTED_AS_USUAL))
        chosen.append(word)
    return Guesses(tuple(chosen), boards, language, answers, bool(sure), round(total, 2))


def _hints(
    words: list[str], colours: Colours, depths: Sequence[int], answers: AnswerSet
) -> tuple[list[list[str]], bool]:
    """Each board's hints by the likeliest meanings of the colours, and whether those are sure."""
    length = len(words[0])
    impossible = _IMPOSSIBLE if answers.language.knows_every_guess else _RAREST
    tried: list[tuple[float, int, bool, list[list[str]]]] = []
    enough = 0.0
    for marks, odds, is_known in colours.colourings(answers.language.code):
        if odds < enough:
            break
        rows = (marks[at : at + length] for at in range(0, len(marks), length))
        boards = [[next(rows) for _ in range(depth)] for depth in depths]
        shares = [_share_fitting(tuple(map(Row, words, hints)), answers) for hints in boards]
        fit = prod(share or impossible for share in shares)
        tried.append((odds * fit, shares.count(0), is_known, boards))
        if is_known and all(shares):
            enough = max(enough, odds / _FAR_LIKELIER)
    (_, faults, is_known, boards), *rivals = sorted(tried, reverse=True)
    is_won = any(len(hints) > 1 and set(hints[-1]) == {GREEN} for hints in boards)
    # Only the rows can rule a rival out, and only a win can rule out a known palette.
    sure = all(more > faults and (is_known or is_won or not known) for _, more, known, _ in rivals)
    return boards, sure and not colours.are_faded


def _share_fitting(board: Board, answers: AnswerSet) -> float:
    """The share of the answers that give all the board's hints. A win names its own answer."""
    if any(row.solved for row in board[:-1]):
        return 0
    if board[-1].solved:
        return all(score(row.guess, board[-1].guess) == row.hint for row in board)
    fits = np.all([answers.lexicon.fitting(row) for row in board], axis=0)
    share = float(answers.weights[fits].sum() / answers.weights.sum())
    return max(share, _RAREST) if fits.any() else 0


def _choices(letters: Odds, answers: AnswerSet) -> Choices:
    """The listed words that a row looks most like, and the likeliest spellings of its letters."""
    language, by_code = answers.language, np.zeros((len(letters), 256))
    by_code[:, answers.lexicon.encode(language.letters)] = letters
    odds = np.sqrt(np.sqrt(np.maximum(answers.weights, 1)))
    if not language.knows_every_guess:
        odds /= odds.mean()  # Each list has its own scale of weights.
    for place, column in zip(by_code, answers.lexicon.columns, strict=True):
        odds *= place.take(column)
    unlisted = _UNLISTED if language.knows_every_guess else _UNLISTED_AS_USUAL
    choices = {word: unlisted * each for word, each in _spellings(letters, language.letters)}
    likeliest = np.argpartition(-odds, min(_CHOICES, len(odds) - 1))[:_CHOICES]
    choices |= {answers.words[at]: odds[at] for at in likeliest}
    best = max(choices.values())
    return {word: each / best for word, each in choices.items() if each > best * 1e-7}


def _spellings(letters: Odds, alphabet: str) -> Iterable[tuple[str, float]]:
    spellings = [("", 1.0)]
    for place in letters:
        likely = np.flatnonzero(place > place.max() / 1000)
        longer = [
            (word + alphabet[at], odds * place[at]) for word, odds in spellings for at in likely
        ]
        spellings = sorted(longer, key=lambda each: -each[1])[: _CHOICES // 2]
    return spellings


def _backing(choices: list[Choices], hints: Sequence[str], answers: AnswerSet) -> list[Odds]:
    """For each choice of each row, how well it fits the answers that the board's other rows do."""
    rows = [[Row(word, hint) for word in each] for each, hint in zip(choices, hints, strict=False)]
    if rows[-1][0].solved:
        # The answer is the last guess, whether it is listed or not.
        wins, weights = [row.guess for row in rows[-1]], np.ones(len(rows[-1]))
        fits = [[[score(row.guess, win) == row.hint for win in wins] for row in r] for r in rows]
        agreement = [np.where(each, 1, _DISAGREEING) for each in fits]
    else:
        weights = answers.weights.astype(np.float64)
        agreement = [np.where([*map(answers.lexicon.fitting, r)], 1, _DISAGREEING) for r in rows]
    # agreement[row][choice, answer]
    support = [
        np.array(list(each.values())) @ own for each, own in zip(choices, agreement, strict=False)
    ]
    answer_odds = np.prod(support, axis=0) * weights
    return [each @ (answer_odds / own) for each, own in zip(agreement, support, strict=True)]
