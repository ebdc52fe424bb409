import pytest

from solver import AnswerSet, Position, Row, Rules, Solver, answer_set, score
from solver.review.rating import GuessToRate, rate

SOLVER = Solver()


def lesson(position, guess):
    [rating] = rate(SOLVER, [GuessToRate(position, guess)])
    return rating.lesson


def after(played, answer, **rules):
    rows = [Row(guess, score(guess, answer)) for guess in played.split()]
    return Position(answer_set("classic"), Rules(**rules), rows)


@pytest.mark.parametrize(
    ("position", "guess", "expected"),
    [
        (after("learn", "merit"), "learn", "It had been played already"),
        (after("learn", "merit"), "nylon", "N and L were already ruled out."),
        (after("raise mount", "pound"), "bound", "5 look-alikes fitted _OUND, and"),
        (after("raise mount", "pound", guesses=3), "wharf", "On the last guess, only a word that"),
        (
            after("tarse", "those"),
            "chump",
            "It could not be the answer (1st letter must be T), but",
        ),
        (after("tarse these", "those"), "thyme", "Only THOSE still fitted."),
        (after("", "merit"), "fuzzy", "With repeats, it tests only 4 different letters."),
        (after("", "merit"), "audio", "It could have left 435 words; SALET leaves at most 221."),
    ],
)
def test_a_weak_guess_is_told_its_plainest_fault(position, guess, expected):
    assert lesson(position, guess).startswith(expected)


def test_a_yellow_left_where_it_was_is_pointed_out():
    position = Position(AnswerSet.from_words(["oboe", "trio"]), rows=[Row("coax", ".y..")])
    assert "(O can't be 2nd)" in lesson(position, "robe")


def test_an_obscure_candidate_is_told_of_the_likelier_one():
    position = Position(AnswerSet.from_words({"drill": 9, "prill": 1}))
    assert lesson(position, "prill") == "It fitted, but DRILL was a likelier answer."


def test_a_risk_is_given_in_figures():
    position = Position(AnswerSet.from_words(["aabb", "ccdd", "eeff"], ["acxx"]), Rules(guesses=2))
    assert lesson(position, "aabb") == "It raised the chance of losing from 0% to 33%."


def test_a_grey_twin_of_a_lit_letter_is_not_called_ruled_out():
    answers = AnswerSet.from_words(["those", "whose"])
    told = lesson(Position(answers, rows=[Row("geese", "...gg")]), "edify")
    assert told == "Every word left would have given it the same hint."


def test_a_good_guess_gets_no_lesson_even_if_it_spends_a_letter_ruled_out():
    answers = AnswerSet.from_words(["drill", "frill", "grill", "krill"], ["tfdgx", "fudge"])
    assert lesson(Position(answers, rows=[Row("trill", ".gggg")]), "tfdgx") is None


def test_with_no_larger_a_worst_case_the_lesson_counts_the_groups():
    answers = AnswerSet.from_words(
        ["aacc", "aadd", "bbee", "bbff", "gghh", "iijj"], ["abyz", "cedf"]
    )
    assert (
        lesson(Position(answers), "abyz") == "It splits the words into 3 groups, and CEDF into 5."
    )
