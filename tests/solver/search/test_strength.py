"""Whole benchmarks: how well following the advice plays."""

import csv
import os
from collections import Counter
from datetime import date
from pathlib import Path

import pytest

from solver import Position, Rules, Solver, answer_set, record, simulate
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
def test_chats_advice_wins_every_published_answer_just_as_its_record_says():
    taken = guesses_taken(Solver(), answer_set(), familiar=True)
    assert Counter(taken.values()) == record(familiar=True).distribution
    assert record(familiar=True).wins == record(familiar=True).games == 3171


@pytest.mark.skipif("WORDLER_TEST_NYT_ANSWERS" not in os.environ, reason="needs the real answers")
def test_common_wins_the_real_puzzles_of_2026():
    secrets = list(real_answers().values())[-241:]
    taken = guesses_taken(Solver(), answer_set(), secrets)
    assert max(taken.values()) <= 6
    assert sum(taken[word] for word in secrets) / len(secrets) <= 3.58
