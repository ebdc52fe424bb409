from datetime import timedelta

import pytest

from solver import AnswerSet, Position
from solver.study.backtest import Calibration, Claim, calibration, claims_in, known_on
from solver.study.simulation import Game
from tests.services.history.made_up import history_of, originals


def test_a_puzzle_knows_the_answers_up_to_two_days_before():
    history = history_of(originals(100))
    day = max(history) - timedelta(days=5)
    moves_weights = [
        known_on(day, history | {day + timedelta(days): "fuzzy"}) != known_on(day, history)
        for days in (-2, -1, 0, 1)
    ]
    assert moves_weights == [True, False, False, False]


def test_claims_are_the_likelihoods_shown_before_the_last_guess():
    start = Position(AnswerSet.from_words({"baker": 5, "maker": 9, "taker": 1}))
    claims = claims_in(Game("maker", ("baker", "maker")), start)
    assert claims == [Claim(0.9, came_true=True), Claim(0.1, came_true=False)]


def test_calibration_sets_what_was_claimed_beside_what_happened():
    claims = [Claim(0.4, True), Claim(0.6, False), Claim(0.5, False), Claim(0.25, True)]
    assert calibration(claims) == {"50%": Calibration(3, pytest.approx(0.5), pytest.approx(1 / 3))}
