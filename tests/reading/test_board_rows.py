import pytest

from bot.reading.board_rows import ConflictError, read_shared_rows, with_shared_rows
from bot.reading.reasons import Problem
from solver import Boards, HintCountError, NoFitError, answer_set

START = Boards.start(answer_set("classic"), 2)


@pytest.mark.parametrize(
    "text",
    [
        "crane .g... ggggg moist ....y",
        "CRANE: bgbbb, ggggg\nMOIST: 00001",
        "1) crane -g--- / ggggg 2) moist ----y",
        "⬛🟩⬛⬛⬛ 🟩🟩🟩🟩🟩 CRANE\n⬛⬛⬛⬛🟨            MOIST",
    ],
)
def test_any_notation_gives_the_same_rows(text):
    assert read_shared_rows(text) == (("crane", (".g...", "ggggg")), ("moist", ("....y",)))


def test_hints_alone_colour_the_suggestion():
    assert read_shared_rows(".g... y....", "crane") == (("crane", (".g...", "y....")),)
    assert read_shared_rows(".g... y....") == ()


@pytest.mark.parametrize("text", ["crane .g... y..z.", "crane .g... " * 9999])
def test_what_is_not_rows_is_a_problem(text):
    assert isinstance(read_shared_rows(text), Problem)


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("crane .g...", HintCountError, "CRANE needs 2 hints, for boards 1 and 2, but has 1"),
        ("crane ggggg ..... moist ..... .....", HintCountError, "1 hint, for board 2, but has 2"),
        ("crane ..... g.... cloud ..... .....", ConflictError, "board 2"),
        ("fuzzy ..... gg.g.", NoFitError, "No word of classic fits board 2"),
    ],
)
def test_a_fault_names_its_board(text, error, cause):
    with pytest.raises(error, match=cause):
        with_shared_rows(START, read_shared_rows(text))
