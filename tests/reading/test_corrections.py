from dataclasses import replace

import pytest

from benchmarks.corrections import copied_afterwards, noticed_at_once, offered_share
from bot.chat.widgets.problems import describe
from bot.reading.conflicts import doubled_letter
from bot.reading.corrections import Correction, corrections, near_spellings
from bot.reading.text import read
from solver import Position, answer_set
from words import slurs


def board(text):
    return Position(answer_set(), rows=read(text).rows)


@pytest.mark.parametrize(
    ("typed", "index", "meant"),
    [
        ("learn ggggy", 0, "learn ggg.y"),
        ("crane ..g.g snake g.g.. slate g.g.g", 1, "snake g.g.g"),
        ("crane gg... moist ...g. brush g.ggg", 2, "brush .gggg"),
        ("night .gggg sight .gggg mighs .gggg", 2, "might .gggg"),
    ],
    ids=["one tile", "an earlier row", "two swapped", "one letter"],
)
def test_a_single_slip_is_offered_for_correction(typed, index, meant):
    assert Correction(index, *read(meant).rows) in corrections(board(typed))


def test_every_offer_leaves_a_word():
    position = board("learn .g.y. metes .....")
    offers = corrections(position, count=50)
    assert offers
    for offer in offers:
        rows = [offer.row if at == offer.index else row for at, row in enumerate(position.rows)]
        assert replace(position, rows=tuple(rows)).remaining


def test_a_board_that_only_obscure_words_fit_is_questioned():
    position = board("crank gggg. crane gggg.")
    assert position.candidates == ("crans",)
    assert corrections(position)


@pytest.mark.parametrize("typed", ["learn .g.y.", "crane gggg.", "aahed ggggg"])
def test_a_plausible_board_is_left_alone(typed):
    assert corrections(board(typed)) == ()


@pytest.mark.parametrize("slips", [noticed_at_once, copied_afterwards])
def test_the_true_board_is_among_three_offers_nine_times_in_ten(slips):
    _, among = offered_share(slips, boards=200)
    assert among >= 0.9


@pytest.mark.parametrize(
    ("typed", "meant"), [("laern", "learn"), ("crsne", "crane"), ("hpuse", "house")]
)
def test_the_likeliest_spelling_comes_first(typed, meant):
    assert near_spellings(typed, answer_set())[0] == meant


def test_nonsense_has_no_near_spelling():
    assert near_spellings("qxqxq", answer_set()) == ()
    assert near_spellings("lear", answer_set()) == ()


def test_a_slur_is_never_offered_as_a_spelling():
    for slur in (word for word in slurs() if len(word) == 5):
        assert slur not in near_spellings(slur[:-1] + "q", answer_set(), count=50)


@pytest.mark.parametrize(
    ("row", "says"),
    [
        ("geese ...gg", "has E exactly once, so only one E is lit"),
        ("added yy.yg", "has D exactly twice, so only 2 Ds are lit"),
        ("sease yyyy.", "has E exactly once"),
        ("alley .yg..", "has it at least twice"),
    ],
)
def test_a_doubled_letter_is_explained(row, says):
    assert says in describe(doubled_letter(*read(row).rows))


@pytest.mark.parametrize("row", ["learn .g.y.", "speed g....", "speed ..gg.", "geese ggggg"])
def test_a_row_that_surprises_nobody_is_not_explained(row):
    assert doubled_letter(*read(row).rows) is None
