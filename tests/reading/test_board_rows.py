import pytest

from bot.games.turns import Turn
from bot.reading.board_rows import ConflictError, turns_in, with_turns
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
    assert turns_in(text) == (Turn("crane", (".g...", "ggggg")), Turn("moist", ("....y",)))


def test_hints_alone_colour_the_suggestion():
    assert turns_in(".g... y....", "crane") == (Turn("crane", (".g...", "y....")),)
    assert turns_in(".g... y....") == ()


@pytest.mark.parametrize("text", ["crane .g... y..z.", "crane .g... " * 9999])
def test_what_is_not_rows_is_a_problem(text):
    assert isinstance(turns_in(text), Problem)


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
        with_turns(START, turns_in(text))
