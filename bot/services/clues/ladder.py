"""Choosing the clues for a position. Each is news, given the rows and the clues below it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, Self

from bot.services.clues.kinds import Clue, Contains, Ending, Placed, Repeats, Vowels
from bot.services.clues.knowledge import Knowledge
from solver import Advice, Position
from words.language import Language

_WORTH_SAYING = 0.5
"""A repeated letter or an ending is mentioned only if it is at least this likely."""
_RIVALS_SHOWN = 3
_NEGLIGIBLE = 0.01


class Step(IntEnum):
    """Boards and games store these numbers."""

    BOARD = 0
    COUNT = 1
    SHAPE = 2
    LETTER = 3
    PLACE = 4
    """The first letter, or if that is known, the first that isn't."""
    WORD = 5

    @property
    def field(self) -> str:
        """Its name in a button's data."""
        return self.name.lower()

    @classmethod
    def read(cls, field: str) -> "Step":
        return cls[field.upper()]


class Tip(NamedTuple):
    step: Step
    clue: Clue
    chance: float | None
    """That it is true. None if it comes from the secret."""
    rivals: tuple[tuple[str, float], ...] = ()
    """For a letter that is less likely than not: the likeliest new ones, or those in its place."""


@dataclass(frozen=True, slots=True)
class Ladder:
    position: Position
    advice: Advice
    tips: tuple[Tip, ...]

    @classmethod
    def of_board(cls, position: Position, advice: Advice, language: Language) -> Self:
        """From the likely words. The clues agree: together they describe one of those."""
        if not position.rows:
            return cls(position, advice, ())
        # The advice's own candidate comes first, so that a tie leads towards it.
        likely = sorted(position.likely, key=lambda each: each[0] != advice.best_candidate)
        weights = position.answers.weights[position.candidate_indices].tolist()
        fitting = dict(zip(position.candidates, weights, strict=True))
        clues = _Chooser(position, language, dict(likely)).clues()
        tried = "".join(row.guess for row in position.rows)
        return cls(position, advice, tuple(_weighed(*each, fitting, tried) for each in clues))

    @classmethod
    def of_secret(cls, position: Position, advice: Advice, language: Language, secret: str) -> Self:
        clues = _Chooser(position, language, {secret: 1.0}).clues()
        return cls(position, advice, tuple(Tip(step, clue, None) for step, clue in clues))

    def above(self, step: int) -> Step:
        """The next step that has something to tell, or else the top one."""
        steps = [Step.COUNT] * bool(self.position.rows) + [tip.step for tip in self.tips]
        return next((each for each in steps if each > step), Step.WORD)

    def up_to(self, step: int) -> list[Tip]:
        return [tip for tip in self.tips if tip.step <= step]


def _weighed(step: Step, clue: Clue, weights: Mapping[str, int], tried: str) -> Tip:
    total = sum(weights.values())
    chance = sum(weight for word, weight in weights.items() if clue.fits(word)) / total
    if not isinstance(clue, Placed | Contains) or chance >= _WORTH_SAYING:
        return Tip(step, clue, chance)
    letters: Counter[str] = Counter()
    for word, weight in weights.items():
        new = (letter for letter in word if letter not in tried)
        rivals = word[clue.index] if isinstance(clue, Placed) else new
        letters.update(dict.fromkeys(rivals, weight))
    shares = ((letter, weight / total) for letter, weight in letters.most_common(_RIVALS_SHOWN))
    return Tip(step, clue, chance, tuple(each for each in shares if each[1] >= _NEGLIGIBLE))


class _Chooser:
    """Takes the likeliest clue of each kind, and then keeps only the words that it fits."""

    def __init__(self, position: Position, language: Language, words: Mapping[str, float]) -> None:
        self._language, self._words = language, words
        self._known = Knowledge(position.rows, language.letters, position.answers.length)
        self._chosen: list[tuple[Step, Clue]] = []

    def clues(self) -> Sequence[tuple[Step, Clue]]:
        self._shape()
        if not self._choose(Step.LETTER, self._letters):
            self._choose(Step.LETTER, self._last_place)
        self._choose(Step.PLACE, self._first_place)
        return self._chosen

    def _shape(self) -> None:
        # Of _OUND, "two vowels" only says that the first letter is no vowel, as anyone can see.
        if len(self._known.open_places) > 1:
            self._choose(Step.SHAPE, self._vowels)
        for kind in (self._repeats, self._endings):
            if self._choose(Step.SHAPE, kind, _WORTH_SAYING):
                return
        if not self._chosen and len(self._known.open_places) > 1:
            self._choose(Step.SHAPE, lambda word: [Repeats(len(set(word)) < len(word))])

    def _vowels(self, word: str) -> list[Clue]:
        vowels = self._language.vowels
        count = sum(letter in vowels for letter in word)
        return [Vowels(count, vowels, all_found=0 < count == self._known.found(vowels))]

    def _repeats(self, word: str) -> list[Clue]:
        return [Repeats(True)] if len(set(word)) < len(word) else []

    def _endings(self, word: str) -> list[Clue]:
        """Only one that leaves two places to fill, or the shape would all but name the word."""
        places = self._known.open_places
        return [
            Ending(ending)
            for ending in self._language.endings
            if word.endswith(ending)
            and sum(index < len(word) - len(ending) for index in places) > 1
        ]

    def _letters(self, word: str) -> list[Clue]:
        """Not the one that the next step would place, unless no other is missing."""
        missing = [letter for letter in word if not self._known.found(letter)]
        saved = [word[index] for index in self._known.open_places[:1]]
        others = [letter for letter in missing if letter not in saved]
        return [Contains(letter) for letter in dict.fromkeys(others or missing)]

    def _last_place(self, word: str) -> list[Clue]:
        return [Placed(word[index], index) for index in self._known.open_places[-1:]]

    def _first_place(self, word: str) -> list[Clue]:
        return [Placed(word[index], index) for index in self._known.open_places[:1]]

    def _choose(
        self, step: Step, clues_of: Callable[[str], Iterable[Clue]], at_least: float = 0
    ) -> bool:
        weights: dict[Clue, float] = defaultdict(float)
        for word, weight in self._words.items():
            for clue in clues_of(word):
                weights[clue] += weight
        news = (clue for clue in weights if not self._known.settles(clue))
        best = max(news, key=weights.__getitem__, default=None)
        if best is None or weights[best] < at_least * sum(self._words.values()):
            return False
        self._words = {word: weight for word, weight in self._words.items() if best.fits(word)}
        self._known.learn(best)
        self._chosen.append((step, best))
        return True
