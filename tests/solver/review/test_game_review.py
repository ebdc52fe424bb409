from dataclasses import replace

import pytest

from solver import (
    IllegalGuessError,
    MalformedError,
    NoCandidatesError,
    Position,
    Row,
    Rules,
    Solver,
    UnknownWordError,
    answer_set,
    score,
)
from solver.review.game_review import MAX_ROWS, review_game

SOLVER = Solver()
START = Position(answer_set("classic"))
LOST = "raise mount bound found hound wound"


def game(played, answer=None, **rules):
    guesses = played.split()
    rows = [Row(guess, score(guess, answer or guesses[-1])) for guess in guesses]
    return Position(START.answers, Rules(**rules), rows)


def test_each_row_counts_the_words_before_and_after_it():
    review = review_game(SOLVER, game("raise mount pound"))
    assert [(rated.before, rated.left) for rated in review.rows] == [(2315, 168), (168, 6), (6, 1)]
    assert review.won


def test_the_best_guess_is_the_advice_and_the_solver_plays_the_same_word():
    played = game("raise mount pound")
    review = review_game(SOLVER, played)
    advised = [SOLVER.choose(replace(played, rows=played.rows[:turn])) for turn in range(3)]
    assert [rated.best for rated in review.rows] == advised
    assert review.solver_rows == SOLVER.solve(START, "pound")
    assert review.answer == "pound"


def test_the_opener_is_rated_but_kept_out_of_the_overall_skill():
    fuzzy = game("fuzzy", "merit")
    review = review_game(SOLVER, replace(fuzzy, rows=fuzzy.rows + SOLVER.solve(fuzzy, "merit")))
    assert review.rows[0].skill < 60
    assert review.skill == 99


def test_a_win_in_one_is_all_luck():
    review = review_game(SOLVER, game("raise"))
    assert (review.skill, review.luck) == (None, 99)


def test_a_lost_game_is_rated_the_same_with_or_without_its_answer():
    lost = game("raise mount bound found", "pound", guesses=4)
    told, untold = review_game(SOLVER, lost, "POUND"), review_game(SOLVER, lost)
    assert told.rows == untold.rows
    assert (told.answer, told.won, untold.answer, untold.solver_rows) == ("pound", False, None, ())


def test_the_only_word_left_is_taken_for_the_answer():
    assert review_game(SOLVER, game(LOST, "pound")).answer == "pound"


def test_a_win_past_the_last_guess_is_a_loss():
    review = review_game(SOLVER, game(f"{LOST} pound"))
    assert (len(review.rows), review.won) == (7, False)


def test_following_the_advice_round_a_refused_word_is_99():
    position = game("raise", "merit")
    position = replace(position, refused=frozenset({SOLVER.choose(position)}))
    followed = replace(position, rows=position.rows + SOLVER.solve(position, "merit"))
    review = review_game(SOLVER, followed)
    assert [rated.best for rated in review.rows[1:]] == [row.guess for row in followed.rows[1:]]
    assert review.rows[0].before == 2315


def test_a_guess_outside_the_list_is_rated():
    assert 0 < review_game(SOLVER, game("raise mxunt pound")).rows[1].skill < 99


def test_threads_change_nothing():
    played = game("raise mount pound")
    assert review_game(Solver(), played, threads=1) == review_game(Solver(), played, threads=4)


@pytest.mark.parametrize(
    ("played", "answer", "error", "cause"),
    [
        (START, None, MalformedError, "1 to 20 guesses, not 0"),
        (game("raise " * MAX_ROWS + "pound"), None, MalformedError, "not 21"),
        (game("pound raise", "pound"), None, MalformedError, "RAISE comes after the answer"),
        (game("mount raise pound", hard=True), None, IllegalGuessError, "RAISE: 2nd letter must"),
        (game("raise", "pound"), "merit", NoCandidatesError, "MERIT doesn't fit"),
        (game("raise zzzzz"), None, UnknownWordError, "ZZZZZ is not in the word list"),
        (game("raise", "zzzzr"), "prill", UnknownWordError, "not one of the classic answers"),
        (game("fuzzy", "fuzzz"), None, NoCandidatesError, "No word of classic fits"),
    ],
)
def test_a_game_that_cannot_be_rated_says_why(played, answer, error, cause):
    with pytest.raises(error, match=cause):
        review_game(SOLVER, played, answer)


def test_advice_followed_under_other_settings_counts_as_the_best():
    played = game("raise mount pound")
    assert review_game(SOLVER, played).rows[1].skill < 99
    followed = review_game(SOLVER, played, followed={1}).rows[1]
    assert (followed.skill, followed.best) == (99, "mount")
