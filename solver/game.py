"""The rules of the game: how a guess is scored, and what hard mode demands."""

from collections import Counter
from dataclasses import dataclass

from solver.errors import MalformedError

GREEN, YELLOW, GREY = "g", "y", "."
MAX_GUESSES = 100


def score(guess: str, answer: str) -> str:
    """The hint that `guess` gets, as in the real game.

    Greens are settled first. The answer's other letters then light one yellow each, from the left.
    """
    if len(guess) != len(answer):
        raise MalformedError(f"{guess.upper()} and {answer.upper()} differ in length.")
    pairs = list(zip(guess.lower(), answer.lower(), strict=True))
    unmatched = [wanted for letter, wanted in pairs if letter != wanted]
    hint = ""
    for letter, wanted in pairs:
        if letter == wanted:
            hint += GREEN
        elif letter in unmatched:
            unmatched.remove(letter)
            hint += YELLOW
        else:
            hint += GREY
    return hint


@dataclass(frozen=True, slots=True)
class Row:
    """A guess and its hint, both kept in lower case. The guess need not be in any list."""

    guess: str
    hint: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "guess", self.guess.lower())
        object.__setattr__(self, "hint", self.hint.lower())
        if not self.guess.isalpha():
            raise MalformedError(f"A guess is made of letters, unlike {self.guess!r}.")
        if len(self.hint) != len(self.guess) or set(self.hint) - {GREEN, YELLOW, GREY}:
            raise MalformedError(
                f"The hint for {self.guess.upper()} needs {len(self.guess)} tiles, "
                f"each g, y or a dot, unlike {self.hint!r}."
            )

    @property
    def solved(self) -> bool:
        return set(self.hint) == {GREEN}

    @property
    def greens(self) -> dict[int, str]:
        """The letters found in place, by their index."""
        return {place: self.guess[place] for place, tile in enumerate(self.hint) if tile == GREEN}

    @property
    def lit(self) -> Counter[str]:
        """How many times each letter is green or yellow."""
        return Counter(self.guess[place] for place, tile in enumerate(self.hint) if tile != GREY)


@dataclass(frozen=True, slots=True)
class Rules:
    hard: bool = False
    """Greens stay in place, and a letter lit n times in a row is used at least n times."""
    guesses: int = 6
    candidates_only: bool = False
    """Stricter than `hard`: every guess must be a word that could be the answer."""
    familiar: bool = False
    """The solver keeps to words that people know. It limits advice, not what a person may play."""

    def __post_init__(self) -> None:
        if not 1 <= self.guesses <= MAX_GUESSES:
            raise MalformedError(f"A game allows 1 to {MAX_GUESSES} guesses, not {self.guesses}.")


@dataclass(frozen=True, slots=True)
class MissingGreen:
    letter: str
    place: int
    """Counted from 1."""

    def __str__(self) -> str:
        return f"{ordinal(self.place)} letter must be {self.letter.upper()}"


@dataclass(frozen=True, slots=True)
class MissingLetter:
    letter: str
    count: int

    def __str__(self) -> str:
        times = {1: "", 2: " twice"}.get(self.count, f" {self.count} times")
        return f"it must contain {self.letter.upper()}{times}"


BrokenRule = MissingGreen | MissingLetter
"""Its `str` is the English of the library and the command line. Chat words it for itself."""


def broken_rule(guess: str, rows: tuple[Row, ...]) -> BrokenRule | None:
    """Why hard mode forbids `guess` after `rows`, or None. Greens are named first."""
    for row in rows:
        for index, letter in row.greens.items():
            if guess[index : index + 1] != letter:
                return MissingGreen(letter, index + 1)
    for row in rows:
        for letter, count in row.lit.items():
            if guess.count(letter) < count:
                return MissingLetter(letter, count)
    return None


def ordinal(number: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(number, f"{number}th")
