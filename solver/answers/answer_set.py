"""Answer sets: the accepted guesses, and how likely each is to be the answer."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from solver.answers.lexicon import Lexicon, Mask
from solver.errors import MalformedError, UnknownWordError
from solver.game import Rules
from words.language import ENGLISH, Language

MAX_TOTAL_WEIGHT = 2**32
"""The weights of a set add up to at most this, so that every cost fits 64 bits."""


@dataclass(frozen=True, eq=False)
class AnswerSet:
    """Immutable, and equal to any set with the same fingerprint, whatever its name.

    Get one from `answer_set`, `from_words` or `reweighted`. The arrays are indexed like `words`.
    """

    name: str
    lexicon: Lexicon = field(repr=False)
    weights: NDArray[np.int64] = field(repr=False)
    protected: Mask = field(repr=False)
    """Answers that the search avoids losing, however many guesses that costs on average."""
    shunned: Mask = field(repr=False)
    """Words that are advised only when nothing else fits."""
    opener: str | None = None
    """A fixed first guess, for a set that has no book and is too large to search each time."""
    familiar_opener: str | None = None
    """What replaces `opener` under `Rules.familiar`."""
    is_forecast: bool = False
    """Whether the weights are real odds. Hard mode then goes by them alone, from the opener on."""

    def __post_init__(self) -> None:
        for array in (self.weights, self.protected, self.shunned):
            array.setflags(write=False)

    @classmethod
    def from_words(
        cls,
        answers: Iterable[str] | Mapping[str, int],
        guesses: Iterable[str] = (),
        *,
        name: str = "custom",
        language: Language = ENGLISH,
    ) -> Self:
        """A set of lower-case words of one length; `guesses` are accepted besides the answers.

        Plain words are equally likely and none may be lost. With a mapping to whole-number
        weights, losing a word costs ten guesses.
        """
        weighted = isinstance(answers, Mapping)
        weights = dict(answers) if isinstance(answers, Mapping) else dict.fromkeys(answers, 1)
        lexicon = Lexicon([*weights, *guesses], language)
        protected = lexicon.mask(() if weighted else weights)
        return cls(name, lexicon, weight_array(lexicon, weights), protected, lexicon.mask(()))

    def reweighted(
        self, weights: Mapping[str, int], *, name: str, opener: str | None = None
    ) -> Self:
        """The same guesses, protected words and shunned words, with new whole-number weights.

        A word that `weights` leaves out, or gives 0, can't be the answer.
        """
        if opener is not None and opener not in self:
            raise UnknownWordError(f"{opener.upper()} is not in the word list.")
        return replace(
            self,
            name=name,
            weights=weight_array(self.lexicon, weights),
            opener=opener,
            familiar_opener=None,
            is_forecast=False,
        )

    def goes_by_odds(self, rules: Rules) -> bool:
        """Whether a protected word may be lost like any other, and the opener is searched for.

        In hard mode, insuring every protected word takes guesses from every game.
        """
        return self.is_forecast and rules.hard

    def opener_for(self, rules: Rules) -> str | None:
        if self.goes_by_odds(rules):
            return None
        return (rules.familiar and self.familiar_opener) or self.opener

    def including(self, word: str, opener: str) -> Self:
        """The same set and one more answer, as unlikely as any. No book fits it, hence `opener`."""
        lexicon = Lexicon([*self.words, word], self.language)
        place = lexicon.index[word]
        return replace(
            self,
            lexicon=lexicon,
            weights=np.insert(self.weights, place, self.weights[self.weights > 0].min()),
            protected=np.insert(self.protected, place, False),
            shunned=np.insert(self.shunned, place, True),
            opener=opener,
            familiar_opener=None,
        )

    def likeliest(self, share: float) -> Self:
        """The same set with only the heaviest answers, which hold this share of the weight."""
        weights = np.sort(self.weights)[::-1]
        lightest = weights[np.searchsorted(weights.cumsum(), share * weights.sum())]
        return replace(self, weights=np.where(self.weights >= lightest, self.weights, 0))

    @property
    def words(self) -> tuple[str, ...]:
        """Every accepted guess, sorted."""
        return self.lexicon.words

    @property
    def length(self) -> int:
        return self.lexicon.length

    @property
    def language(self) -> Language:
        return self.lexicon.language

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the words, weights and opener. It is the same on every machine."""
        arrays = (self.weights.astype("<i8"), self.protected, self.shunned)
        content = self.lexicon.digest + b"".join(array.tobytes() for array in arrays)
        content += (self.opener or "").encode() + b"forecast" * self.is_forecast
        return hashlib.sha256(content).hexdigest()[:16]

    def weight(self, word: str) -> int:
        """How likely `word` is, in proportion to the others; 0 if it can't be the answer."""
        index = self.lexicon.index.get(word)
        return 0 if index is None else int(self.weights[index])

    def __contains__(self, word: object) -> bool:
        """Whether `word` is an accepted guess."""
        return word in self.lexicon.index

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AnswerSet) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)


def weight_array(lexicon: Lexicon, weights: Mapping[str, int]) -> NDArray[np.int64]:
    for word, weight in weights.items():
        if word not in lexicon.index:
            raise UnknownWordError(f"{word.upper()} is not in the word list.")
        if not isinstance(weight, int | np.integer) or weight < 0:
            raise MalformedError(f"A weight is a whole number, 0 or more, unlike {weight!r}.")
    if not 0 < sum(map(int, weights.values())) <= MAX_TOTAL_WEIGHT:
        raise MalformedError(f"The weights must add up to between 1 and {MAX_TOTAL_WEIGHT:,}.")
    return np.array([weights.get(word, 0) for word in lexicon.words], dtype=np.int64)
