import os
from pathlib import Path

import pytest

import words
from benchmarks.languages import measure
from solver import (
    MalformedError,
    NoCandidatesError,
    Position,
    Row,
    Rules,
    Solver,
    UnknownWordError,
    answer_set,
    review_game,
    score,
)
from solver.search.books import load_book
from words.language import Language

REAL_GAMES = os.environ.get("WORDLER_TEST_LANGUAGES")
CODES = ("ru", "es", "pt", "de", "fr", "nl")
SOLVER = Solver()


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("familiar", [False, True])
def test_each_game_has_a_book_that_advises_no_name_or_slur_it_can_avoid(code, hard, familiar):
    start = Position(answer_set(language=code), Rules(hard, familiar=familiar))
    unfit = Language(code).slurs | Language(code).avoided
    fit = set(words.familiar_words(language=code))
    book = load_book(start.answers, start.rules)
    opener = book.advice[""].guess
    assert opener in fit
    for hint, left in start.split(opener).items():
        if hint != "ggggg" and (guess := book.advice[f"{opener} {hint}"].guess) in unfit:
            assert guess in left
            assert fit.isdisjoint(left)


@pytest.mark.parametrize("code", CODES)
def test_ordinary_words_are_won(code):
    start = Position(answer_set(language=code), Rules(familiar=True))
    secrets = words.ordinary_words(language=code)[::100]
    assert max(len(SOLVER.solve(start, secret)) for secret in secrets) <= 6


def test_a_dictionary_form_outweighs_an_inflected_or_obscure_word():
    weight = answer_set("common", 5, language="fr").weight
    assert weight("aimer") > weight("aimez") > weight("amuir") > weight("merde") > 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("common", 5, "it"), "no language 'it'"),
        (("common", 6, "de"), "German words have 5 letters, not 6"),
        (("classic", 5, "ru"), "English, not Russian"),
    ],
)
def test_a_set_that_a_language_lacks_is_refused(arguments, message):
    with pytest.raises(MalformedError, match=message):
        answer_set(*arguments)


def test_when_nothing_fits_the_answer_may_be_one_we_lack():
    with pytest.raises(NoCandidatesError, match="may be one we lack"):
        SOLVER.advise(Position(answer_set(language="ru"), rows=(Row("щщщщщ", "gggg."),)))


def won_with(answer, guesses, code):
    rows = tuple(Row(guess, score(guess, answer)) for guess in (*guesses, answer))
    return Position(answer_set(language=code), rows=rows)


def test_a_game_won_with_a_word_we_lack_is_reviewed_without_the_solvers_own():
    review = review_game(SOLVER, won_with("emoji", ["serao", "campo"], "pt"))
    assert [rated.left for rated in review.rows][-1] == 1
    assert review.solver_rows == ()
    with pytest.raises(UnknownWordError):
        review_game(SOLVER, won_with("xampu", ["crane"], "en"))


@pytest.mark.slow
@pytest.mark.skipif(not REAL_GAMES, reason="WORDLER_TEST_LANGUAGES is not set")
@pytest.mark.parametrize(
    ("code", "won", "mean"),
    [
        ("ru", 0.99, 3.57),
        ("es", 0.97, 3.56),
        ("pt", 0.99, 3.60),
        ("de", 0.99, 3.79),
        ("fr", 0.98, 3.56),
        ("nl", 0.99, 3.50),
    ],
)
def test_the_real_games_are_won_in_words_that_they_accept(code, won, mean):
    measured = measure(Path(REAL_GAMES), code)
    assert measured.won >= won
    assert measured.mean <= mean
    assert measured.accepted >= 0.98
