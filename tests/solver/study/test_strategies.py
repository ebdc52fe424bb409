import math
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import AnswerSet, Position, Row, Rules, answer_set, score
from solver.study.simulation import benchmark_words, simulate
from solver.study.strategies import STRATEGIES, entropy, fewest_remaining, strategy

SIMPLE = STRATEGIES[1:]
WEIGHTED_WORDS = st.dictionaries(
    st.text("abcde", min_size=4, max_size=4), st.integers(1, 50), min_size=1, max_size=25
)


def parts(weights, guess):
    """Each hint's probability and number of words."""
    chances, sizes = Counter(), Counter()
    for word, weight in weights.items():
        chances[score(guess, word)] += weight / sum(weights.values())
        sizes[score(guess, word)] += 1
    return [(chances[hint], sizes[hint]) for hint in sizes]


@pytest.mark.parametrize(
    ("choose", "cost"),
    [(fewest_remaining, lambda p, size: p * size), (entropy, lambda p, size: p * math.log(p))],
)
@settings(max_examples=40)
@given(WEIGHTED_WORDS)
def test_a_splitting_strategy_agrees_with_its_definition(choose, cost, weights):
    position = Position(AnswerSet.from_words(weights, guesses=["abcd", "bcde"]))
    costs = {word: sum(cost(*part) for part in parts(weights, word)) for word in position.guesses}
    assert costs[choose(position)] == pytest.approx(min(costs.values()))


def test_fewest_remaining_opens_classic_with_roate():
    position = Position(answer_set("classic"))
    assert fewest_remaining(position) == "roate"
    left = sum(len(part) ** 2 for part in position.split("roate").values()) / position.remaining
    assert round(left, 1) == 60.4


def test_the_frequency_strategies_differ_in_how_they_count_repeats():
    position = Position(AnswerSet.from_words(["aaaa", "aefg", "bcde", "bcdd"]))
    assert strategy("letter-frequency")(position) == "aaaa"
    assert strategy("new-letters")(position) == "aefg"
    assert strategy("word-frequency")(position) == "bcde"


@pytest.mark.parametrize("name", SIMPLE)
@settings(max_examples=15)
@given(WEIGHTED_WORDS, st.builds(Rules, hard=st.booleans(), candidates_only=st.booleans()))
def test_every_strategy_finds_every_word_by_legal_guesses(name, weights, rules):
    start = Position(AnswerSet.from_words(weights, guesses=["abcd"]), rules)
    games = list(simulate(strategy(name, seed=0), start, weights, threads=2))
    assert sorted(game.answer for game in games) == sorted(weights)
    for game in games:
        position = start
        for guess in game.guesses:
            assert guess in position.guesses
            position = position.after(Row(guess, score(guess, game.answer)))
        assert position.solved


@pytest.mark.parametrize(
    ("name", "count"), [("classic", 2315), ("extended", 3158), ("common", 3171), ("all", 12972)]
)
def test_a_benchmark_plays_every_answer_or_every_plausible_one(name, count):
    assert len(benchmark_words(answer_set(name))) == count
