"""A position: an answer set, the rules, and the rows so far."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from solver.answers.answer_set import AnswerSet
from solver.answers.lexicon import Mask, spell_hint
from solver.errors import MalformedError, NoCandidatesError, UnknownWordError
from solver.game import GREY, Row, Rules, broken_rule, score

LIKELY_SHARE = 0.95
LIKELY_ODDS = 3  # an unfamiliar word may be advised once its chance is one in this many
FEW = 16  # up to this many candidates, plain Python beats setting up arrays


@dataclass(frozen=True)
class Position:
    """Immutable and hashable. Rows may break the rules, pass the limit, or fit no word."""

    answers: AnswerSet
    rules: Rules = field(default_factory=Rules)
    rows: tuple[Row, ...] = ()
    refused: frozenset[str] = frozenset()
    """Words that the person's game doesn't accept: neither guesses nor candidates."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "rows", tuple(self.rows))
        object.__setattr__(self, "refused", frozenset(self.refused))
        for row in self.rows:
            self.check_length(row.guess)

    def after(self, row: Row) -> Self:
        following = replace(self, rows=(*self.rows, row))
        known = vars(self).get("candidate_indices")
        if known is not None:  # spares a simulation from checking every earlier row again
            vars(following)["candidate_indices"] = known[self._fitting(row)]
        return following

    @property
    def solved(self) -> bool:
        return any(row.solved for row in self.rows)

    @property
    def guesses_left(self) -> int:
        return max(self.rules.guesses - len(self.rows), 0)

    @property
    def remaining(self) -> int:
        """How many words of the answer set fit the rows."""
        return len(self.candidate_indices)

    @property
    def candidates(self) -> tuple[str, ...]:
        """The words that fit, likeliest first and then alphabetically. Slurs are included."""
        return self._spell(self.candidate_indices)

    @cached_property
    def likely(self) -> tuple[tuple[str, float], ...]:
        """The candidates that hold 95% of the weight, with their probabilities, and no slur.

        Words of equal weight are either all listed or all left out.
        """
        if not self.remaining:
            return ()
        weights = self.answers.weights[self.candidate_indices]
        shares = weights / weights.sum()
        last = np.searchsorted(shares.cumsum(), LIKELY_SHARE)
        count = np.count_nonzero(weights >= weights[last])
        pairs = zip(
            self._spell(self.candidate_indices[:count]), shares[:count].tolist(), strict=True
        )
        slurs = self.answers.language.slurs
        return tuple((word, share) for word, share in pairs if word not in slurs)

    @cached_property
    def chances(self) -> tuple[tuple[str, float], ...]:
        """Every candidate but a slur, with its probability: likeliest first, then commonest first.

        It begins with the words of `likely`.
        """
        indices = self.candidate_indices
        weights = self.answers.weights[indices]
        order = np.lexsort((self.answers.lexicon.rarity[indices], -weights))
        shares = weights[order] / weights.sum()
        pairs = zip(self._spell(indices[order]), shares.tolist(), strict=True)
        slurs = self.answers.language.slurs
        return tuple((word, share) for word, share in pairs if word not in slurs)

    @property
    def guesses(self) -> tuple[str, ...]:
        """The words that a strategy may choose from, alphabetically."""
        return self._spell(self.guess_indices)

    def split(self, guess: str) -> dict[str, tuple[str, ...]]:
        """The candidates that each hint would leave. `guess` need not be in the list."""
        self.check_length(guess)
        codes = self.answers.lexicon.hints(guess.lower(), self.candidate_indices)
        parts = defaultdict(list)
        for code, word in zip(codes.tolist(), self.candidates, strict=True):
            parts[code].append(word)
        return {spell_hint(code, len(guess)): tuple(part) for code, part in parts.items()}

    def hard_mode_fault(self, guess: str) -> str | None:
        """Why hard mode would forbid `guess` here, whatever the rules in force; or None."""
        rule = broken_rule(guess.lower(), self.rows)
        return str(rule) if rule else None

    def check_length(self, word: str) -> None:
        if len(word) != self.answers.length:
            raise MalformedError(
                f"{word.upper()} has {len(word)} letters, not {self.answers.length}."
            )

    def check_guess(self, word: str) -> None:
        """Raises `MalformedError` unless `word` is the right number of letters."""
        self.check_length(Row(word, GREY * len(word)).guess)

    def check_answer(self, word: str) -> None:
        """Raises an error that says why, unless `word` is a candidate."""
        self.check_guess(word)
        if word not in self.answers:
            raise UnknownWordError(f"{word.upper()} is not in the word list.")
        if not self.answers.weight(word):
            raise UnknownWordError(f"{word.upper()} is not one of the {self.answers.name} answers.")
        if self.answers.lexicon.index[word] not in self.candidate_indices:
            raise NoCandidatesError(f"{word.upper()} doesn't fit those rows.")

    @cached_property
    def candidate_indices(self) -> NDArray[np.int32]:
        """`candidates`, as indices into `answers.words`."""
        fits = self._accepted() & (self.answers.weights > 0)
        for row in self.rows:
            fits &= self.answers.lexicon.fitting(row)
        indices = np.flatnonzero(fits).astype(np.int32)
        return indices[np.argsort(-self.answers.weights[indices], kind="stable")]

    @property
    def guess_indices(self) -> NDArray[np.int32]:
        """`guesses`, as indices into `answers.words`."""
        candidates = np.sort(self.candidate_indices[self.playable])
        if len(candidates) and self.answers.shunned[self.candidate_indices].all():
            return candidates
        if self.rules.candidates_only:
            return candidates[~self.answers.shunned[candidates]]
        legal = self._accepted() & ~self.answers.shunned
        if self.rules.familiar:
            allowed = self.answers.lexicon.familiar.copy()
            allowed[candidates] = True
            legal &= allowed
        for row in self.rows if self.rules.hard else ():
            legal &= self.answers.lexicon.obeying(row)
        return np.flatnonzero(legal).astype(np.int32)

    @cached_property
    def playable(self) -> Mask:
        """Which of `candidate_indices` the vocabulary lets the solver guess.

        Under `Rules.familiar`, an unfamiliar word must have a chance of one in `LIKELY_ODDS`, or
        be likelier than every familiar candidate. On the last guess any candidate will do.
        """
        return self.playable_among(self.candidate_indices, self.guesses_left)

    def playable_among(self, indices: NDArray[np.int32], guesses_left: int) -> Mask:
        """What `playable` will be when only these candidates and guesses are left."""
        if not self.rules.familiar or guesses_left == 1:
            return np.ones(len(indices), dtype=np.bool_)
        weights, familiar = self.answers.weights[indices], self.answers.lexicon.familiar[indices]
        likely = weights * LIKELY_ODDS >= weights.sum()
        likeliest = weights > weights[familiar].max(initial=0)
        return np.asarray(familiar | likely | likeliest)

    @property
    def tie_breaks(self) -> NDArray[np.int64]:
        """By word: of two equally good guesses, the one with the lower number is advised."""
        lexicon = self.answers.lexicon
        return lexicon.rarity if self.rules.familiar else lexicon.obscurity

    def with_every_word(self) -> Self:
        """The same position without `Rules.familiar`."""
        return replace(self, rules=replace(self.rules, familiar=False))

    def _fitting(self, row: Row) -> Mask:
        """Which of the candidates would give this row."""
        if self.remaining > FEW:
            return self.answers.lexicon.fitting(row)[self.candidate_indices]
        return np.array([score(row.guess, word) == row.hint for word in self.candidates], np.bool_)

    def _accepted(self) -> Mask:
        return ~self.answers.lexicon.mask(self.refused)

    def _spell(self, indices: NDArray[np.int32]) -> tuple[str, ...]:
        return tuple(map(self.answers.words.__getitem__, indices.tolist()))


Strategy = Callable[[Position], str]
"""Chooses one of a position's `guesses`. The position is unsolved and has candidates."""
