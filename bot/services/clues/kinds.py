"""What can be said of a word without naming it."""

from dataclasses import astuple, dataclass
from typing import Any, get_args


@dataclass(frozen=True, slots=True)
class Vowels:
    least: int
    most: int
    vowels: str
    """The letters that count as one."""

    def fits(self, word: str) -> bool:
        return self.least <= sum(letter in self.vowels for letter in word) <= self.most


@dataclass(frozen=True, slots=True)
class Repeats:
    """Whether some letter comes more than once."""

    does: bool

    def fits(self, word: str) -> bool:
        return (len(set(word)) < len(word)) == self.does


@dataclass(frozen=True, slots=True)
class VowelAt:
    """Whether the first letter (index 0) or the last (-1) is a vowel."""

    index: int
    is_one: bool
    vowels: str

    def fits(self, word: str) -> bool:
        return (word[self.index] in self.vowels) == self.is_one


@dataclass(frozen=True, slots=True)
class Ending:
    endings: str
    """It has one of these, which have spaces between them."""

    def fits(self, word: str) -> bool:
        return word.endswith(tuple(self.endings.split()))


@dataclass(frozen=True, slots=True)
class Contains:
    letter: str

    def fits(self, word: str) -> bool:
        return self.letter in word


@dataclass(frozen=True, slots=True)
class Lacks:
    letters: str

    def fits(self, word: str) -> bool:
        return set(self.letters).isdisjoint(word)


@dataclass(frozen=True, slots=True)
class Placed:
    letters: str
    """One of these is in that place."""
    index: int

    def fits(self, word: str) -> bool:
        return self.index < len(word) and word[self.index] in self.letters


@dataclass(frozen=True, slots=True)
class WorthTesting:
    """Letters for the next guess. It claims nothing, so every word fits it."""

    letters: str

    def fits(self, word: str) -> bool:
        return True


Clue = Vowels | Repeats | VowelAt | Ending | Contains | Lacks | Placed | WorthTesting
Told = list[list[Any]]
"""As boards and games store it: each clue's topic, and then the clue."""

_BY_NAME: dict[str, type[Clue]] = {kind.__name__: kind for kind in get_args(Clue)}


def stored(clue: Clue) -> list[Any]:
    """Boards and games keep this, so a kind's name and fields must not change."""
    return [type(clue).__name__, *astuple(clue)]


def restored(name: str, *fields: Any) -> Clue:
    return _BY_NAME[name](*fields)
