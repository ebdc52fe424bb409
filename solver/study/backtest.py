"""Replaying real puzzles with only what was known on the day, and checking the odds we gave."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from solver.answers.answer_set import AnswerSet
from solver.answers.daily import History, daily_answers
from solver.game import Row, score
from solver.position import Position
from solver.study.simulation import Game

DELAY = timedelta(days=2)
"""The age of the newest usable answer: yesterday's puzzle is still open in some time zone."""

BANDS = {"10%": (0.05, 0.15), "50%": (0.40, 0.60), "90%": (0.80, 0.97)}


def known_on(day: date, history: History) -> AnswerSet:
    """The `daily` set that the bot would have had for the puzzle of `day`."""
    return daily_answers(history, day - DELAY)


@dataclass(frozen=True, slots=True)
class Claim:
    """One word listed as likely, at one point in one game."""

    probability: float
    came_true: bool


@dataclass(frozen=True, slots=True)
class Calibration:
    claims: int
    claimed: float
    """Their mean probability."""
    came_true: float
    """The share that were the answer."""


def claims_in(game: Game, start: Position) -> list[Claim]:
    """The likelihoods that a person would have been shown after each row but the last."""
    claims, position = [], start
    for guess in game.guesses[:-1]:
        position = position.after(Row(guess, score(guess, game.answer)))
        claims += [Claim(chance, word == game.answer) for word, chance in position.likely]
    return claims


def calibration(claims: Iterable[Claim]) -> dict[str, Calibration]:
    """How the claims in each of `BANDS` turned out. A band with none is left out."""
    claims = list(claims)
    bands = {}
    for name, (low, high) in BANDS.items():
        if within := [claim for claim in claims if low <= claim.probability <= high]:
            claimed = sum(claim.probability for claim in within) / len(within)
            came_true = sum(claim.came_true for claim in within) / len(within)
            bands[name] = Calibration(len(within), claimed, came_true)
    return bands
