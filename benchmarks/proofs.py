"""The solver's long proofs: `make proofs`. Run them after a change to `solver/` or `words/`.

Nothing in the bot can affect them, so `.ci/run` leaves them out.
"""

import os
import random
from collections import Counter

import pytest

import words
from solver import (
    AnswerSet,
    Position,
    Rules,
    Solver,
    answer_set,
    daily_answers,
    record,
    simulate,
    strategy,
    summarise,
)
from tests.cli.shell import wordler
from tests.services.history.made_up import history_of, originals
from tests.solver.review.test_rating import mean_skill
from tests.solver.search.test_search import (
    check_against_brute_force,
    check_familiar_against_brute_force,
)
from tests.solver.search.test_strength import guesses_taken, real_answers


@pytest.mark.parametrize(
    ("opener", "hard"),
    [("crane", False), ("raise", False), ("adieu", False), ("learn", True), ("crane", True)],
)
def test_everyday_advice_is_within_a_fifth_of_a_percent_of_the_optimum(
    opener: str, hard: bool
) -> None:
    everyday, exact = (
        guesses_taken(
            Solver(opener=opener, use_book=False, exact=exact), answer_set("classic"), hard=hard
        )
        for exact in (False, True)
    )
    assert sum(everyday.values()) <= 1.002 * sum(exact.values())
    assert max(everyday.values()) <= max(6, *exact.values())


@pytest.mark.parametrize("familiar", [False, True])
@pytest.mark.parametrize("hard", [False, True])
def test_common_wins_every_published_answer_just_as_its_record_says(
    hard: bool, familiar: bool
) -> None:
    taken = guesses_taken(Solver(), answer_set(), hard=hard, familiar=familiar)
    assert Counter(taken.values()) == record(hard, familiar).distribution
    assert record(hard, familiar).wins == record(hard, familiar).games == 3171


@pytest.mark.skipif("WORDLER_TEST_NYT_ANSWERS" not in os.environ, reason="needs the real answers")
def test_familiar_advice_with_history_wins_every_extended_word() -> None:
    history = real_answers()
    daily = daily_answers(history, max(history))
    taken = guesses_taken(Solver(), daily, words.extended_answers(), familiar=True)
    assert max(taken.values()) <= 6


@pytest.mark.parametrize("favoured", [0.02, 0.3])
def test_however_common_is_reweighted_every_extended_word_is_won(favoured: float) -> None:
    chance = random.Random(favoured)
    weights = {word: 30_000 if chance.random() < favoured else 1 for word in words.accepted_words()}
    answers = answer_set().reweighted(weights, name="skewed", opener="tarse")
    assert max(guesses_taken(Solver(), answers, words.extended_answers()).values()) <= 6


@pytest.mark.parametrize(("hard", "share"), [(False, 0.999), (True, 0.96)])
def test_the_books_for_all_avoid_the_traps(hard: bool, share: float) -> None:
    taken = guesses_taken(Solver(), answer_set("all"), hard=hard)
    assert sum(guesses <= 6 for guesses in taken.values()) >= share * len(taken)
    assert max(taken[word] for word in ("glass", "baker")) <= 6


@pytest.mark.parametrize("kind", ["real", "used up", "odd"])
def test_whatever_the_history_every_plausible_word_is_won_within_six(kind: str) -> None:
    if kind == "real" and "WORDLER_TEST_NYT_ANSWERS" not in os.environ:
        pytest.skip("WORDLER_TEST_NYT_ANSWERS is not set")
    history = {
        "real": real_answers,
        "used up": lambda: history_of(originals(2300)),
        "odd": lambda: history_of(["xylyl", "qajaq"] * 100),
    }[kind]()
    start = Position(daily_answers(history, max(history)))
    games = simulate(Solver().choose, start, words.extended_answers())
    assert [game for game in games if len(game.guesses) > 6] == []


@pytest.mark.parametrize(("name", "won"), [("new-letters", 0.870), ("word-frequency", 0.879)])
def test_the_published_figures_are_reproduced_within_their_sampling_error(
    name: str, won: float
) -> None:
    start = Position(answer_set("all"), Rules(candidates_only=True))
    games = simulate(Solver(strategy=strategy(name)).choose, start, start.candidates)
    summary = summarise(game.result for game in games)
    assert summary.won / summary.games == pytest.approx(won, abs=0.02)
    assert summary.mean_when_won == pytest.approx(4.36, abs=0.07)


def test_the_search_finds_the_least_cost_on_many_more_lists() -> None:
    for seed in range(80, 800):
        check_against_brute_force(seed)
        check_familiar_against_brute_force(seed)


def test_the_known_traps_are_avoided_in_a_dictionary_with_no_book() -> None:
    start = Position(AnswerSet.from_words([*words.accepted_words(), "bater"]), Rules(hard=True))
    solver = Solver()
    assert max(len(solver.solve(start, word)) for word in ("glass", "baker", "bater")) <= 6


@pytest.mark.skipif("WORDLER_TEST_NYT_ANSWERS" not in os.environ, reason="needs the real answers")
@pytest.mark.parametrize(("rules", "target"), [([], 3.15), (["--hard"], 3.22)])
def test_real_puzzles_are_all_won_within_the_target(rules: list[str], target: float) -> None:
    answers = os.environ["WORDLER_TEST_NYT_ANSWERS"]
    games = wordler(["backtest", answers, "--from", "2026-02-02", "--json", *rules]).records
    lengths = [len(game["guesses"]) for game in games]
    assert max(lengths) <= 6
    assert sum(lengths) / len(lengths) <= target


def test_weaker_strategies_get_lower_mean_skill_on_the_real_words() -> None:
    names = ("best", "entropy", "random")
    best, entropy, weakest = (mean_skill(name, answer_set("classic"), 60) for name in names)
    assert 99 == best > entropy > weakest
