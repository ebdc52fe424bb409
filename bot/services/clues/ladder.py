"""Choosing the next clue, from the gentlest to the strongest.

Each is at least `SURE` to be true, and is news after the rows and the clues before it. Together
they never spell the whole word. If the word is known, it is the only one that has any chance.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, Self

from bot.services.clues import kinds
from bot.services.clues.kinds import (
    Clue,
    Contains,
    Ending,
    Lacks,
    Placed,
    Repeats,
    Told,
    VowelAt,
    Vowels,
    WorthTesting,
)
from bot.services.clues.rivals import rivals_of
from solver import Position

SURE = 0.9
_MOST_LISTED = 3
"""Letters or endings in one clue about an unknown word."""
_FEW_ENOUGH = 3
"""The last open place is narrowed down until no more words than this are left."""
_COMMON_LETTERS = 18
"""Nobody needs telling that a word has no Q."""


class Topic(StrEnum):
    """What a person asks about, from the gentlest to the strongest."""

    VOWELS = auto()
    REPEATS = auto()
    VOWEL_FIRST = auto()
    """Whether it starts with a vowel. Like the next, this is told only to someone who asks."""
    VOWEL_LAST = auto()
    LETTER = auto()
    FIRST = auto()
    """The first letter that they don't know."""
    LAST = auto()
    NEXT = auto()
    """The gentlest clue that they haven't had."""


class Tip(NamedTuple):
    topic: Topic
    clue: Clue
    chance: float | None
    """That it is true. None if it comes from the word itself."""

    @property
    def place(self) -> int | None:
        """The index whose letter it gives for certain, if it does."""
        match self.clue, self.chance:
            case Placed(letters, index), None if len(letters) == 1:
                return index
            case Ending(letters), None if len(letters) == 1:
                return -1
        return None


@dataclass(frozen=True, slots=True)
class Clues:
    """What a person has been told of one word."""

    tips: tuple[Tip, ...] = ()
    """Oldest first, without those that the rows or later clues have made needless."""
    answer: Tip | None = None
    """To what was just asked. It is among `tips`."""
    outline: str = ""
    """The letters that rows and true clues have placed, with _ for the others."""
    count: int = 0
    """How many have been told. A request that names it can safely be repeated."""
    has_more: bool = False
    board: int = 0
    """Which of several words they are about."""
    puzzle: int | None = None
    """Set if they come from the word of the NYT's puzzle."""
    other_puzzles: tuple[int, ...] = ()
    """Those that the person may be playing instead, while we don't know their time zone."""
    replaces_others: bool = False
    """Earlier clues have proved to be about another word."""


class Ladder:
    def __init__(
        self, position: Position, weights: Mapping[str, int], told: Told, guess: str | None
    ) -> None:
        """Of the clues `told`, it keeps those that still hold."""
        self._position, self._weights, self._guess = position, weights, guess
        self._knows_word = guess is None
        self._language, self._total = position.answers.language, sum(weights.values())
        earlier = (self._sure_tip(Topic(topic), kinds.restored(*clue)) for topic, *clue in told)
        self._tips = [tip for tip in earlier if tip]
        self._word = max(weights, key=weights.__getitem__)
        self._rivals = rivals_of(self._word, position.rows, self._language.letters)

    @classmethod
    def of_word(cls, position: Position, word: str, told: Told) -> Self:
        return cls(position, {word: 1}, told, None)

    @classmethod
    def of_candidates(cls, position: Position, guess: str, told: Told) -> Self:
        """For a word that we don't know. `guess` is the advice, whose letters are worth testing."""
        weights = position.answers.weights[position.candidate_indices].tolist()
        return cls(position, dict(zip(position.candidates, weights, strict=True)), told, guess)

    @property
    def told(self) -> Told:
        return [[tip.topic.value, *kinds.stored(tip.clue)] for tip in self._tips]

    def climb(self, topic: Topic | None) -> Clues:
        """Answer on `topic`, with a new clue unless an earlier one does. None asks nothing."""
        answer = None
        if topic is not Topic.NEXT:
            answer = next((tip for tip in self._worth_showing() if tip.topic is topic), None)
        if topic and not answer and (answer := self._new_tip(topic)):
            self._tips.append(answer)
        return Clues(
            tips=tuple(self._worth_showing()),
            answer=answer,
            outline=self._outline(),
            count=len(self._tips),
            has_more=self._new_tip(Topic.NEXT) is not None,
        )

    def _outline(self) -> str:
        placed = {at for row in self._position.rows for at in row.greens}
        placed |= {tip.place % len(self._word) for tip in self._tips if tip.place is not None}
        return "".join(each if at in placed else "_" for at, each in enumerate(self._word))

    def _chance(self, clue: Clue) -> float:
        return sum(each for word, each in self._weights.items() if clue.fits(word)) / self._total

    def _sure_tip(self, topic: Topic, clue: Clue) -> Tip | None:
        if isinstance(clue, WorthTesting):
            return Tip(topic, clue, None) if clue in self._worth_testing() else None
        chance = self._chance(clue)
        return Tip(topic, clue, None if self._knows_word else chance) if chance >= SURE else None

    def _worth_showing(self) -> list[Tip]:
        shown, rivals = [], self._rivals
        for tip in reversed(self._tips):
            left = list(filter(tip.clue.fits, rivals))
            if len(left) < len(rivals) or isinstance(tip.clue, WorthTesting):
                shown.append(tip)
            rivals = left
        return shown[::-1]

    def _new_tip(self, asked: Topic) -> Tip | None:
        had = [tip.clue for tip in self._tips]
        rivals = [each for each in self._rivals if all(clue.fits(each) for clue in had)]
        covered = {tip.topic for tip in self._tips} - {Topic.NEXT}
        topics = [each for each in Topic if each not in covered] if asked is Topic.NEXT else [asked]
        for topic in topics if rivals else ():
            for clue in self._options(topic, rivals, is_asked=topic is asked):
                # It must rule out a rival to be news, and leave one so as not to spell the word.
                is_fair = 0 < sum(map(clue.fits, rivals)) < len(rivals)
                is_advice = isinstance(clue, WorthTesting) and clue not in had
                if (is_fair or is_advice) and (tip := self._sure_tip(topic, clue)):
                    return tip
        return None

    def _options(self, topic: Topic, rivals: Sequence[str], *, is_asked: bool) -> Iterator[Clue]:
        word, vowels = self._word, self._language.vowels
        places = [at for at in range(len(word)) if any(each[at] != word[at] for each in rivals)]
        # Of _OUND, "two vowels" only says that the first letter is no vowel, as anyone can see.
        has_shape = len(places) > 1 or is_asked
        match topic:
            case Topic.VOWELS if has_shape:
                count = sum(letter in vowels for letter in word)
                yield Vowels(count, count, vowels)
                if is_asked:
                    yield from (Vowels(n, n + 1, vowels) for n in (count - 1, count) if n >= 0)
            case Topic.REPEATS if has_shape:
                yield Repeats(len(set(word)) < len(word))
            case Topic.VOWEL_FIRST | Topic.VOWEL_LAST if is_asked:
                at = 0 if topic is Topic.VOWEL_FIRST else -1
                yield VowelAt(at, word[at] in vowels, vowels)
            case Topic.LETTER:
                # The first of them has a clue of its own to come.
                yield from (Contains(word[at]) for at in [*places[1:], places[0]])
                yield from self._worth_testing()
            case Topic.FIRST:
                yield Placed(word[places[0]], places[0])
                yield from self._narrowed(places[0], rivals)
            case Topic.LAST:
                last = places[-1]
                yield Ending(word[last]) if last == len(word) - 1 else Placed(word[last], last)
                yield from self._endings() if len(places) > 1 and not self._knows_word else ()
                yield from self._narrowed(last, rivals)
            case Topic.NEXT:
                yield from self._worth_testing()
                yield from (Placed(word[at], at) for at in places)
                yield from (Contains(word[at]) for at in places)
                yield from self._lacked(rivals) if len(places) > 1 and not self._knows_word else ()
                yield from self._narrowed(places[0], rivals)

    def _narrowed(self, at: int, rivals: Sequence[str]) -> list[Clue]:
        """Some letters that a place may hold: the likeliest, or the half that has the word's."""
        if not self._knows_word:
            return [Placed("".join(self._likeliest(slice(at, at + 1))), at)]
        words = [each for each in rivals if each in self._position.answers]
        possible = sorted({each[at] for each in (self._word, *words)})
        early, late = possible[: len(possible) // 2], possible[len(possible) // 2 :]
        half = "".join(early if self._word[at] in early else late)
        return [Placed(half, at)] if len(possible) > _FEW_ENOUGH else []

    def _endings(self) -> list[Clue]:
        return [Ending(" ".join(self._likeliest(slice(-size, None)))) for size in (3, 2)]

    def _likeliest(self, part: slice) -> list[str]:
        """The fewest that make a sure clue, if a short list can."""
        shares: Counter[str] = Counter()
        for word, weight in self._weights.items():
            shares[word[part]] += weight
        chosen, weight = [], 0
        for letters, share in shares.most_common(_MOST_LISTED):
            if weight < SURE * self._total:
                chosen.append(letters)
                weight += share
        return sorted(chosen)

    def _worth_testing(self) -> list[Clue]:
        """The advice's letters that are most in doubt."""
        if self._guess is None or self._position.guesses_left == 1:
            return []
        doubts = {each: 0.5 - abs(self._chance(Contains(each)) - 0.5) for each in self._guess}
        in_doubt = [each for each in doubts if doubts[each] > 1 - SURE]
        best = sorted(in_doubt, key=doubts.__getitem__)[-_MOST_LISTED:]
        return [WorthTesting("".join(sorted(best)))] if len(best) > 1 else []

    def _lacked(self, rivals: Sequence[str]) -> list[Clue]:
        """Once only: the commonest letters that the rows allow, and no likely word has."""
        if any(isinstance(tip.clue, Lacks) for tip in self._tips):
            return []
        likely = "".join(word for word, _ in self._position.likely)
        unused = set("".join(rivals)) - set(likely)
        usage = Counter("".join(self._position.answers.words)).most_common(_COMMON_LETTERS)
        letters = [letter for letter, _ in usage if letter in unused][:_MOST_LISTED]
        return [Lacks("".join(sorted(letters)))] if letters and likely else []
