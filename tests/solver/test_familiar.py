"""`Rules.familiar`: advice in words that people know."""

from dataclasses import replace

import pytest

import words
from solver import AnswerSet, Position, Row, Rules, Solver, answer_set, explain, review_game, score

FAMILIAR = Rules(familiar=True)
START = Position(answer_set(), FAMILIAR)
KNOWN = set(words.familiar_words())
ILLS = ["bills", "fills", "hills", "kills"]


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("length", words.LENGTHS)
def test_every_length_opens_with_a_familiar_word_from_its_book(length, hard):
    advice = Solver().cached(Position(answer_set("common", length), Rules(hard, familiar=True)))
    assert {advice.guess, advice.best_candidate} <= set(words.familiar_words(length))


def test_advice_and_its_alternatives_are_familiar_where_the_strongest_word_is_not():
    solver, position = Solver(), START.after(Row("adieu", "....."))
    assert solver.choose(position.with_every_word()) not in KNOWN
    advice = solver.advise(position)
    others = [guess for guess, _ in solver.alternatives(position, 5)]
    assert len(others) == 5
    assert {advice.guess, advice.best_candidate, *others} <= KNOWN


def test_a_review_rates_an_obscure_guess_against_the_best_familiar_one():
    rows = [Row(guess, score(guess, "spoil")) for guess in ("crane", "sloot", "spoil")]
    review = review_game(Solver(), replace(START, rows=rows))
    assert {row.best for row in review.rows} | {row.guess for row in review.solver_rows} <= KNOWN
    assert 0 < review.rows[1].skill <= 99


@pytest.mark.parametrize(("weight", "advised"), [(1, "light"), (9, "bight")])
def test_an_unfamiliar_word_is_advised_when_it_is_the_likely_answer(weight, advised):
    answers = AnswerSet.from_words({"bight": weight, "light": 1})
    assert Solver().choose(Position(answers, FAMILIAR)) == advised


def test_an_unfamiliar_probe_is_advised_only_to_avoid_a_loss():
    answers, solver = AnswerSet.from_words(ILLS, guesses=["khafs"]), Solver()
    assert solver.choose(Position(answers)) == "khafs"
    assert solver.choose(Position(answers, FAMILIAR)) in ILLS
    desperate = Position(answers, Rules(guesses=2, familiar=True))
    advice = solver.advise(desperate)
    assert (advice.guess, advice.proven, advice.best_candidate in ILLS) == ("khafs", False, True)


def test_an_unfamiliar_probe_waits_while_it_can_and_the_outlook_counts_on_it():
    answers, solver = AnswerSet.from_words(ILLS, guesses=["khafs"]), Solver()
    position = Position(answers, Rules(guesses=3, familiar=True))
    guess = solver.choose(position)
    assert guess in ILLS
    assert explain(solver, position, guess).risk == 0
    assert max(len(solver.solve(position, answer)) for answer in ILLS) == 3


def test_a_list_with_no_familiar_word_is_played_with_all_of_them():
    answers = AnswerSet.from_words(["bat", "cat", "hat", "vat"], ["bch"])
    assert Solver().advise(Position(answers, FAMILIAR)) == Solver().advise(Position(answers))


def test_chances_put_the_commonest_of_equally_likely_words_first():
    position = START.after(Row("pound", ".gggg"))
    assert [word for word, _ in position.chances[:2]] == ["found", "sound"]
    assert position.candidates[:2] == ("bound", "found")
    assert sorted(position.chances[: len(position.likely)]) == sorted(position.likely)
    assert sum(chance for _, chance in position.chances) == pytest.approx(1)
