from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import AnswerSet, MalformedError, Position, Row, Rules, answer_set, score

EVERY_WORD = AnswerSet.from_words(map("".join, product("abé", repeat=4)))
rows = st.builds(
    Row, st.text("abéz", min_size=4, max_size=4), st.text("gy.", min_size=4, max_size=4)
)


@given(rows)
def test_candidates_are_the_words_that_would_give_the_row(row):
    fitting = tuple(word for word in EVERY_WORD.words if score(row.guess, word) == row.hint)
    assert Position(EVERY_WORD).after(row).candidates == fitting


@given(st.lists(rows, max_size=3))
def test_rows_added_one_by_one_leave_the_same_candidates(rows):
    position = Position(EVERY_WORD)
    for row in rows:
        assert position.remaining >= position.after(row).remaining
        position = position.after(row)
    assert position.candidates == Position(EVERY_WORD, rows=rows).candidates


@given(rows)
def test_a_split_files_each_candidate_under_its_hint(row):
    parts = Position(EVERY_WORD).split(row.guess)
    filed = {word: hint for hint, part in parts.items() for word in part}
    assert filed == {word: score(row.guess, word) for word in EVERY_WORD.words}


@given(st.lists(rows, max_size=2))
def test_hard_guesses_are_those_without_a_fault(rows):
    position = Position(EVERY_WORD, Rules(hard=True), rows)
    assert position.guesses == tuple(w for w in EVERY_WORD.words if not position.hard_mode_fault(w))


def test_a_refused_word_is_neither_guess_nor_candidate():
    position = Position(answer_set("classic"), rows=(Row("learn", ".g.y."),), refused={"berth"})
    assert position.remaining == 39
    assert "berth" not in position.guesses


def test_likely_words_hold_nearly_all_the_weight_and_ties_stay_together():
    answers = AnswerSet.from_words({"cat": 90, "bat": 4, "hat": 4, "vat": 2})
    assert Position(answers).likely == (("cat", 0.9), ("bat", 0.04), ("hat", 0.04))
    assert Position(answers).after(Row("dog", "ggg")).likely == ()


def test_a_slur_is_guessed_only_when_nothing_else_fits_and_is_never_listed():
    start = Position(answer_set())
    assert "squaw" not in start.guesses
    cornered = start.after(Row("squat", "gggg.")).after(Row("wrung", "y.g.."))
    assert cornered.guesses == cornered.candidates == ("squaw",)
    assert cornered.likely == ()


def test_a_row_of_another_length_is_refused():
    with pytest.raises(MalformedError, match="PLANET has 6 letters, not 5"):
        Position(answer_set()).after(Row("planet", "......"))
