"""The rules of Wordle, and a solver. docs/library.md shows how to use what is exported here."""

from solver.advice import Advice
from solver.answers.answer_set import AnswerSet
from solver.answers.daily import daily_answers
from solver.answers.dictionary import Dictionary, read_dictionary
from solver.answers.shipped import ANSWER_SETS, answer_set
from solver.boards import Boards, BoardsAdvice
from solver.engine import Solver
from solver.errors import (
    HintCountError,
    IllegalGuessError,
    MalformedError,
    NoCandidatesError,
    NoFitError,
    SolvedError,
    StoppedError,
    UnknownWordError,
    WordlerError,
)
from solver.game import Row, Rules, score
from solver.position import Position, Strategy
from solver.review.game_review import RatedRow, Review, review_game
from solver.review.outlook import Branch, Outlook, explain
from solver.search.books import Record, record
from solver.study.results import Result, Summary, summarise
from solver.study.simulation import Game, simulate
from solver.study.strategies import STRATEGIES, strategy

__all__ = [
    "ANSWER_SETS",
    "STRATEGIES",
    "Advice",
    "AnswerSet",
    "Boards",
    "BoardsAdvice",
    "Branch",
    "Dictionary",
    "Game",
    "HintCountError",
    "IllegalGuessError",
    "MalformedError",
    "NoCandidatesError",
    "NoFitError",
    "Outlook",
    "Position",
    "RatedRow",
    "Record",
    "Result",
    "Review",
    "Row",
    "Rules",
    "SolvedError",
    "Solver",
    "StoppedError",
    "Strategy",
    "Summary",
    "UnknownWordError",
    "WordlerError",
    "answer_set",
    "daily_answers",
    "explain",
    "read_dictionary",
    "record",
    "review_game",
    "score",
    "simulate",
    "strategy",
    "summarise",
]
