"""Wordle and how to win it. docs/library.md shows how to use what is exported here."""

from solver.advice import Advice
from solver.answers import AnswerSet
from solver.books import Record, record
from solver.catalogue import ANSWER_SETS, answer_set
from solver.engine import Solver
from solver.errors import (
    IllegalGuessError,
    MalformedError,
    NoCandidatesError,
    SolvedError,
    StoppedError,
    UnknownWordError,
    WordlerError,
)
from solver.game import Row, Rules, score
from solver.position import Position, Strategy

__all__ = [
    "ANSWER_SETS",
    "Advice",
    "AnswerSet",
    "IllegalGuessError",
    "MalformedError",
    "NoCandidatesError",
    "Position",
    "Record",
    "Row",
    "Rules",
    "SolvedError",
    "Solver",
    "StoppedError",
    "Strategy",
    "UnknownWordError",
    "WordlerError",
    "answer_set",
    "record",
    "score",
]
