"""The rules of a game against us, in chat and on the command line alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

import words
from solver import AnswerSet, Position
from solver.game import BrokenRule, broken_rule
from solver.study.simulation import benchmark_words
from words.language import Language


class GuessFault(Enum):
    WRONG_LENGTH = auto()
    UNKNOWN = auto()
    REPEATED = auto()
    NOT_A_CANDIDATE = auto()


@dataclass(frozen=True)
class IllegalGuess:
    guess: str
    fault: GuessFault | BrokenRule
    length: int
    """That of the game's words."""


def fair_secrets(answers: AnswerSet) -> Sequence[str]:
    language = answers.language
    if answers.name in ("common", "daily"):
        return words.ordinary_words(answers.length, language.code)
    possible, unfair = benchmark_words(answers), language.slurs | language.avoided
    return [word for word in possible if word not in unfair] or list(possible)


def judge(position: Position, guess: str, *, allow_repeats: bool = False) -> IllegalGuess | None:
    """Why `guess` may not be played; None if it may."""
    fault: GuessFault | BrokenRule | None = None
    if len(guess) != position.answers.length:
        fault = GuessFault.WRONG_LENGTH
    elif not _may_be_a_word(guess, position.answers):
        fault = GuessFault.UNKNOWN
    elif not allow_repeats and any(row.guess == guess for row in position.rows):
        fault = GuessFault.REPEATED
    elif position.rules.hard and (rule := broken_rule(guess, position.rows)):
        fault = rule
    elif position.rules.candidates_only and guess not in position.candidates:
        fault = GuessFault.NOT_A_CANDIDATE
    return IllegalGuess(guess, fault, position.answers.length) if fault else None


def _may_be_a_word(guess: str, answers: AnswerSet) -> bool:
    """Where our list lacks many real words, the player is trusted."""
    language = answers.language
    return guess in answers or (not language.knows_every_guess and language.spells(guess))


def untried_letters(position: Position, language: Language) -> list[str]:
    tried = {letter for row in position.rows for letter in row.guess}
    return [letter for letter in language.letters if letter not in tried]
