import pickle

import pytest

from solver import (
    AnswerSet,
    Boards,
    HintCountError,
    MalformedError,
    NoFitError,
    Position,
    Row,
    Rules,
    SolvedError,
    Solver,
    answer_set,
    strategy,
)

WORDS = AnswerSet.from_words(["bat", "cat", "hat", "dog", "dig"], guesses=["cub"], name="pets")
START = Boards.start(WORDS, 3)


@pytest.mark.parametrize(("count", "allowed"), [(1, 6), (2, 7), (4, 9), (8, 13), (32, 37)])
def test_five_guesses_are_spare(count, allowed):
    assert Boards.start(WORDS, count).guesses_left == allowed


@pytest.mark.parametrize("count", [-1, 0, 33, 10**12])
def test_the_number_of_boards_is_limited(count):
    with pytest.raises(MalformedError, match="1 to 32"):
        Boards.start(WORDS, count)


def test_hints_go_to_the_open_boards_in_order():
    boards = START.after("CAT", [".gg", "GGG", "..."]).after("dog", ["...", "g.g"])
    assert (boards.played, boards.open, boards.guesses_left) == (("cat", "dog"), (0, 2), 6)
    assert boards.remaining == (2, 0, 1)
    assert boards.sure == (None, None, "dig")
    answers = ["bat", "cat", "dig"]
    assert boards == START.against("cat", answers).against("dog", answers)


def test_a_solved_board_may_repeat_its_greens():
    boards = START.after("cat", [".gg", "ggg", "..."])
    assert boards.after("dog", ["...", "ggg", "g.g"]) == boards.after("dog", ["...", "g.g"])


@pytest.mark.parametrize("hints", [[], ["..."], ["...", "...", "g.g"]])
def test_a_wrong_number_of_hints_names_the_open_boards(hints):
    with pytest.raises(HintCountError, match="DOG needs 2 hints, for boards 1 and 3") as caught:
        START.after("cat", [".gg", "ggg", "..."]).after("dog", hints)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.open_boards, copy.given) == ((0, 2), len(hints))


def test_a_bad_hint_and_an_impossible_one_name_their_board():
    with pytest.raises(MalformedError, match="Board 2: The hint for CAT needs 3 tiles"):
        START.after("cat", ["...", "..", "..."])
    with pytest.raises(NoFitError, match="No word of pets fits board 3") as caught:
        START.after("cat", ["...", "...", "yyy"]).check_fit()
    assert caught.value.board == 2


def test_one_guess_solves_every_board_that_hides_it():
    boards = START.against("cat", ["cat"] * 3)
    assert boards.solved
    with pytest.raises(SolvedError):
        boards.after("dog", [])


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (Position(WORDS), "Board 2 doesn't have the same guesses"),
        (Position(WORDS, rows=(Row("dog", "ggg"),)), "Board 2 doesn't have the same guesses"),
        (Position(WORDS, rows=(Row("cat", "ggg"), Row("dog", "..."))), "Board 1 doesn't"),
        (Position(WORDS, Rules(guesses=9), (Row("cat", "..."),)), "must share"),
    ],
)
def test_boards_must_belong_to_one_game(other, cause):
    with pytest.raises(MalformedError, match=cause):
        Boards((Position(WORDS, rows=(Row("cat", "..."),)), other))


def test_hard_mode_is_refused():
    with pytest.raises(MalformedError, match="Hard mode is for one board"):
        Boards.start(WORDS, 2, Rules(hard=True))


@pytest.mark.parametrize("rules", [Rules(), Rules(hard=True), Rules(familiar=True)])
@pytest.mark.parametrize("rows", [(), (Row("pound", ".gggg"),)])
def test_one_board_gets_the_advice_of_its_position(rules, rows):
    position, solver = Position(answer_set(), rules, rows), Solver()
    boards = Boards((position,))
    assert (solver.cached_boards(boards) is None) == (solver.cached(position) is None)
    advice, alone = solver.advise_boards(boards), solver.advise(position)
    for field in ("guess", "expected", "proven", "best_candidate"):
        assert getattr(advice, field) == getattr(alone, field)
    assert advice.remaining == (alone.remaining,)
    assert solver.cached_boards(boards) == advice
    [solved] = solver.solve_boards(boards, ["wound"]).positions
    assert solved.rows == rows + solver.solve(position, "wound")


def test_one_board_takes_a_strategy_and_a_given_guess():
    boards = Boards.start(WORDS, 1)
    assert Solver(strategy("new-letters")).solve_boards(boards, ["dig"]).solved
    advice = Solver().advise_boards(boards, "cub")
    assert (advice.guess, advice.expected) == ("cub", Solver().expected(boards.positions[0], "cub"))


def test_a_refused_word_leaves_every_board():
    assert START.without("cat").remaining == (4, 4, 4)
