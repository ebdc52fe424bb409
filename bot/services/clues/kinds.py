"""What can be said of a word without naming it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Vowels:
    count: int
    vowels: str
    """The letters that count as one."""
    all_found: bool = False

    def fits(self, word: str) -> bool:
        return sum(letter in self.vowels for letter in word) == self.count


@dataclass(frozen=True, slots=True)
class Repeats:
    """Whether some letter comes more than once."""

    does: bool

    def fits(self, word: str) -> bool:
        return (len(set(word)) < len(word)) == self.does


@dataclass(frozen=True, slots=True)
class Ending:
    letters: str

    def fits(self, word: str) -> bool:
        return word.endswith(self.letters)


@dataclass(frozen=True, slots=True)
class Contains:
    letter: str

    def fits(self, word: str) -> bool:
        return self.letter in word


@dataclass(frozen=True, slots=True)
class Placed:
    letter: str
    index: int

    def fits(self, word: str) -> bool:
        return word[self.index] == self.letter


Clue = Vowels | Repeats | Ending | Contains | Placed
