import random
from collections import defaultdict
from itertools import product

import pytest

from bot.chat.widgets.problems import describe
from bot.reading.conflicts import conflict
from bot.reading.text import read
from solver import Row, score


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("learn ggggy", "Four greens and a yellow can't happen"),
        ("learn .g.y. metes .....", "place 2, E is green in row 1 (LEARN), but E is grey in row 2"),
        ("learn .g.y. moist .g...", "E is green in row 1 (LEARN), but O is green in row 2"),
        ("learn .g.y. berry .g...", "R is yellow in place 4 of row 1 (LEARN), but grey in place 3"),
        ("speed ...y.", "E is grey in place 3 but yellow in place 4"),
        ("geese .yy.. elder y....", "E is lit twice in row 1 (GEESE)"),
        ("crane gg..y crest ggy.. creed gg.y.", "E is"),
        ("crane ggg.y crate ggggy", "nowhere to go"),
    ],
)
def test_a_conflict_names_its_tiles(board, cause):
    assert cause in describe(conflict(read(board).rows))


def test_rows_of_different_lengths_conflict():
    assert "6 in row 2" in describe(conflict([Row("learn", "....."), Row("planet", "......")]))


def test_a_conflict_is_found_exactly_when_no_string_fits():
    guesses = ["".join(letters) for letters in product("abc", repeat=4)]
    fitting = defaultdict(set)
    for guess, letters in product(guesses, product("abcz", repeat=4)):
        fitting[Row(guess, score(guess, "".join(letters)))].add(letters)
    possible = list(fitting)
    boards = [[Row(guess, "".join(hint))] for guess in guesses for hint in product("gy.", repeat=4)]
    chance = random.Random(6)
    for _ in range(3000):
        # Rows that agree two by two are the ones that test the harder rules.
        board = [chance.choice(possible)]
        board += [row for row in chance.sample(possible, 30) if fitting[row] & fitting[board[0]]][
            :2
        ]
        boards += [board, chance.sample(possible, 2)]
    for board in boards:
        fits = set.intersection(*(fitting[row] for row in board))
        assert (conflict(board) is None) == bool(fits), board
