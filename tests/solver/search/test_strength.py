"""Whole benchmarks: how well following the advice plays."""

import csv
import os
import random
from collections import Counter
from datetime import date
from pathlib import Path

import pytest

import words
from solver import Position, Rules, Solver, answer_set, daily_answers, record, simulate
from solver.study.simulation import benchmark_words


def guesses_taken(solver, answers, secrets=None, hard=False, familiar=False):
    secrets = secrets or benchmark_words(answers)
    games = simulate(solver.choose, Position(answers, Rules(hard, familiar=familiar)), secrets)
    return {game.answer: len(game.guesses) for game in games}


def real_answers():
    with Path(os.environ["WORDLER_TEST_NYT_ANSWERS"]).open(encoding="utf-8") as file:
        return {
            date.fromisoformat(row["date"]): row["answer"].lower() for row in csv.DictReader(file)
        }


def test_the_signature_total_has_not_moved():
    """A refactoring must leave this alone. A change of method moves it on purpose."""
    taken = guesses_taken(Solver(opener="learn", use_book=False), answer_set("classic"))
    assert sum(taken.values()) == 8035


@pytest.mark.parametrize(
    ("name", "hard", "total"),
    [
        ("classic", False, 7920),
        pytest.param("classic", True, 8122, marks=pytest.mark.slow),
        pytest.param("extended", False, 11219, marks=pytest.mark.slow),
        pytest.param("extended", True, 11627, marks=pytest.mark.slow),
    ],
)
def test_the_whole_tree_books_reach_the_proven_optimum(name, hard, total):
    solver, answers = Solver(), answer_set(name)

    def from_the_book(position):
        advice = solver.cached(position) if position.remaining > 2 else solver.advise(position)
        assert advice.proven or not position.rows
        assert not (hard and position.hard_mode_fault(advice.guess))
        return advice.guess

    start = Position(answers, Rules(hard))
    taken = [len(game.guesses) for game in simulate(from_the_book, start, start.candidates)]
    assert sum(taken) == total
    assert max(taken) <= 6
    assert solver.advise(start).expected == total / start.remaining


@pytest.mark.slow
@pytest.mark.parametrize(
    ("opener", "hard"),
    [("crane", False), ("raise", False), ("adieu", False), ("learn", True), ("crane", True)],
)
def test_everyday_advice_is_within_a_fifth_of_a_percent_of_the_optimum(opener, hard):
    everyday, exact = (
        guesses_taken(
            Solver(opener=opener, use_book=False, exact=exact), answer_set("classic"), hard=hard
        )
        for exact in (False, True)
    )
    assert sum(everyday.values()) <= 1.002 * sum(exact.values())
    assert max(everyday.values()) <= max(6, *exact.values())


@pytest.mark.slow
@pytest.mark.parametrize("familiar", [False, True])
@pytest.mark.parametrize("hard", [False, True])
def test_common_wins_every_published_answer_just_as_its_record_says(hard, familiar):
    taken = guesses_taken(Solver(), answer_set(), hard=hard, familiar=familiar)
    assert Counter(taken.values()) == record(hard, familiar).distribution
    assert record(hard, familiar).wins == record(hard, familiar).games == 3171


@pytest.mark.slow
@pytest.mark.skipif("WORDLER_TEST_NYT_ANSWERS" not in os.environ, reason="needs the real answers")
@pytest.mark.parametrize("hard", [False, True])
def test_familiar_advice_with_history_wins_every_extended_word(hard):
    history = real_answers()
    daily = daily_answers(history, max(history))
    taken = guesses_taken(Solver(), daily, words.extended_answers(), hard, familiar=True)
    assert max(taken.values()) <= 6


@pytest.mark.slow
@pytest.mark.parametrize("favoured", [0.02, 0.3])
def test_however_common_is_reweighted_every_extended_word_is_won(favoured):
    chance = random.Random(favoured)
    weights = {word: 30_000 if chance.random() < favoured else 1 for word in words.accepted_words()}
    answers = answer_set().reweighted(weights, name="skewed", opener="tarse")
    assert max(guesses_taken(Solver(), answers, words.extended_answers()).values()) <= 6


@pytest.mark.slow
@pytest.mark.parametrize(("hard", "share"), [(False, 0.999), (True, 0.96)])
def test_the_books_for_all_avoid_the_traps(hard, share):
    taken = guesses_taken(Solver(), answer_set("all"), hard=hard)
    assert sum(guesses <= 6 for guesses in taken.values()) >= share * len(taken)
    assert max(taken[word] for word in ("glass", "baker")) <= 6


@pytest.mark.skipif("WORDLER_TEST_NYT_ANSWERS" not in os.environ, reason="needs the real answers")
def test_common_wins_the_real_puzzles_of_2026():
    secrets = list(real_answers().values())[-241:]
    taken = guesses_taken(Solver(), answer_set(), secrets)
    assert max(taken.values()) <= 6
    assert sum(taken[word] for word in secrets) / len(secrets) <= 3.58
