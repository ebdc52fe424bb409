import pytest

from solver import AnswerSet, Branch, Position, Row, Rules, Solver, answer_set, explain

SOLVER = Solver()
RILL = AnswerSet.from_words({"drill": 4, "frill": 3, "grill": 2, "krill": 1}, ["fudge"])


def test_an_outlook_gives_the_split_the_worst_case_and_the_chance_of_each_length():
    outlook = explain(SOLVER, Position(RILL, Rules(hard=True, guesses=3)), "drill")
    assert outlook.branches == (Branch(".gggg", 3, 0.6, 10 / 6), Branch("ggggg", 1, 0.4, 0))
    assert outlook.worst.words == 3
    assert outlook.finishes == (0.4, 0.3, 0.2, 0.1)
    assert (outlook.chance_now, outlook.risk) == (0.4, 0.1)
    assert outlook.expected == pytest.approx(2)


def test_a_probe_cannot_finish_at_once():
    outlook = explain(SOLVER, Position(RILL), "fudge")
    assert (outlook.finishes, outlook.worst.words, outlook.risk) == ((0, 1), 1, 0)


def test_an_outlook_agrees_with_the_solver():
    position = Position(answer_set(), rows=[Row("learn", ".g.y.")])
    outlook = explain(SOLVER, position, "tiger")
    assert outlook.expected == pytest.approx(SOLVER.expected(position, "tiger"))
    assert sum(outlook.finishes) == pytest.approx(1)
    assert sum(branch.words for branch in outlook.branches) == position.remaining
    further = sum(branch.chance * branch.needed for branch in outlook.branches)
    assert 1 + further == pytest.approx(outlook.expected)
