import pytest

from solver import MalformedError, Position, Row, Rules, answer_set, score


@pytest.mark.parametrize(
    ("guess", "answer", "hint"),
    [
        ("geese", "those", "...gg"),
        ("added", "dread", "yy.yg"),
        ("adore", "award", "gy.g."),
        ("balsa", "float", ".yy.."),
        ("sease", "essay", "yyyy."),
        ("CRANE", "crane", "ggggg"),
    ],
)
def test_repeated_letters_are_scored_as_in_the_real_game(guess, answer, hint):
    assert score(guess, answer) == hint


@pytest.mark.parametrize(
    ("row", "guess", "fault"),
    [
        (Row("cacti", "ggyy."), "caput", "it must contain C twice"),
        (Row("cecum", "g.y.."), "candy", "it must contain C twice"),
        (Row("alley", ".yy.."), "slows", "it must contain L twice"),
        (Row("learn", ".g.y."), "crane", "2nd letter must be E"),
        (Row("learn", ".g.y."), "teddy", "it must contain R"),
        (Row("tarse", ".g..y"), "pagle", None),
    ],
)
def test_hard_mode_keeps_greens_and_counts_lit_letters(row, guess, fault):
    position = Position(answer_set(), Rules(hard=True), (row,))
    assert position.hard_mode_fault(guess) == fault
    assert (guess in position.guesses) == (fault is None)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Row("learn", ".g.y"),
        lambda: Row("learn", ".g.x."),
        lambda: Row("le4rn", ".g.y."),
        lambda: Row("", ""),
        lambda: Rules(guesses=0),
        lambda: score("learn", "learns"),
    ],
)
def test_nonsense_is_refused(make):
    with pytest.raises(MalformedError):
        make()
