"""What is being played: the words, the boards and the rules."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, Self

from solver import AnswerSet, Position, Row, Rules, answer_set
from solver.boards import guesses_allowed
from words import NYT_LENGTH
from words.language import ENGLISH, Language

Answers = Literal["daily", "common"]
"""`daily` allows for the NYT's past answers, and `common` suits any other puzzle."""


@dataclass(frozen=True, slots=True)
class Variant:
    language: Language = ENGLISH
    length: int = NYT_LENGTH
    boards: int = 1
    hard: bool = False
    answers: Answers = "common"

    @property
    def guesses(self) -> int:
        """How many are allowed."""
        return guesses_allowed(self.boards)

    @property
    def rules(self) -> Rules:
        return Rules(self.hard, self.guesses)

    @property
    def lengths(self) -> range:
        """The word lengths that the language has lists for."""
        return self.language.lengths

    @property
    def words(self) -> AnswerSet:
        """Every accepted word, weighted without regard to past answers."""
        return answer_set("common", self.length, self.language.code)

    @property
    def has_history(self) -> bool:
        """Whether its words are those of the NYT's puzzle, whose past answers we keep."""
        return self.language == ENGLISH and self.length == NYT_LENGTH

    @property
    def is_nyt(self) -> bool:
        """Whether it is the NYT's daily puzzle, so that its past answers are allowed for."""
        return self.answers == "daily" and self.has_history and self.boards == 1

    def for_word(self, word: str) -> Self:
        """The same game, with words as long as this one."""
        return replace(self, length=len(word))

    def position(self, rows: Iterable[Row] = ()) -> Position:
        """Without regard to past answers."""
        return Position(self.words, self.rules, tuple(rows))
