"""How the solver plays `daily`, whose weights are real odds."""

from dataclasses import replace

import pytest

import words
from solver import AnswerSet, Position, Row, Rules, Solver, daily_answers
from tests.services.history.made_up import history_of, originals

HARD = Rules(hard=True, familiar=True)


def daily_after(used):
    history = history_of(used)
    return daily_answers(history, max(history))


@pytest.mark.parametrize(("familiar", "opener"), [(False, "tarse"), (True, "slate")])
def test_under_normal_rules_the_opener_is_fixed(familiar, opener):
    assert Solver().choose(Position(daily_after(["cigar"]), Rules(familiar=familiar))) == opener


@pytest.mark.parametrize("letter", "ea")
def test_in_hard_mode_the_opener_follows_what_is_left(letter):
    used = [word for word in originals(2315) if letter in word]
    opener = Solver().choose(Position(daily_after(used), HARD))
    assert letter not in opener
    assert opener in words.familiar_words()


def test_a_given_opener_is_played_and_a_refused_one_is_replaced():
    solver, start = Solver(), Position(daily_after(originals(1000)), HARD)
    assert solver.cached(start) is None
    advice = solver.advise(start)
    assert solver.cached(start) == advice == Solver().advise(start)
    assert advice.expected < solver.advise(start, "splat").expected
    assert solver.choose(replace(start, refused={advice.guess})) != advice.guess


@pytest.mark.parametrize(
    ("hard", "is_forecast", "odds", "advised"),
    [
        (True, True, 100, "bills"),
        (True, True, 5, "bumfh"),
        (True, False, 100, "bumfh"),
        (False, True, 100, "bumfh"),
    ],
)
def test_only_in_hard_mode_is_a_loss_risked_and_only_at_long_odds(hard, is_forecast, odds, advised):
    weights = {"bills": odds, "fills": 1, "hills": 1}
    answers = AnswerSet.from_words(list(weights), ["bumfh"]).reweighted(weights, name="ills")
    answers = replace(answers, is_forecast=is_forecast)
    position = Position(answers, Rules(hard, guesses=3), (Row("crane", "....."),))
    assert Solver().choose(position) == advised
