from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.widgets.problems import describe
from bot.games.daily_game import WORDLE
from bot.reading.reasons import Problem
from bot.reading.share import Share, read_share
from tests.reading.examples import examples

TODAY = date(2026, 12, 25)
GRID = "⬛🟨⬛⬛⬛\n⬛⬛🟩🟨⬛\n🟩🟩🟩🟩🟩"
HINTS = (".y...", "..gy.", "ggggg")


def test_puzzles_are_numbered_by_date():
    assert WORDLE.puzzle_on(TODAY) == 2015
    assert WORDLE.day_of(0) == date(2021, 6, 19)


@pytest.mark.parametrize("example", examples("share"), ids=lambda example: example["text"][:22])
def test_the_examples_give_their_results(example):
    share = read_share(example["text"], TODAY)
    assert {field: getattr(share, field) for field in example["share"]} == example["share"]


@pytest.mark.parametrize("example", examples("not_a_result"), ids=lambda e: e["not_a_result"])
def test_the_examples_that_are_no_result_do_not_count(example):
    reading = read_share(example["text"], TODAY)
    assert isinstance(reading, Problem) if "say so" in example["not_a_result"] else reading is None


@pytest.mark.parametrize(
    "text",
    [
        *(f"Wordle 1{gap}900 3/6\n\n{GRID}" for gap in ["", "'", " ", "\u202f", "\u2009"]),
        f"Wordle ١٬٩٠٠ 3/6\n\n{GRID}",
        f"#Wordle1900 3/6\n{GRID}",
        f"WORDLE No. 1,900: 3/6 lucky!\n{GRID}",
        f"Wordle 1,900\n3/6\n{GRID}",
        f"Today's Wordle 1,900 3/6\n\n{GRID}\nhttps://www.nytimes.com/games/wordle/index.html",
        f"/score Wordle 1,900 3/6 {GRID.replace(chr(10), ' ')}",
        f"Wordle 1,900 3/6\n{' '.join(GRID)}",
        "Wordle 1,900 3/6\n\n⬛🟨⬛⬛⬛ crane\n\n⬛⬛🟩🟨⬛ 12\n\n🟩🟩🟩🟩🟩",
        f"Wordle 1,900 3/6\n\n{GRID}\n\nConnections\nPuzzle #1\n🟨🟨🟨🟨",
        f"Wordle 1,900 3/6\n\n{GRID}\n\n🟩🟩🟩🟩🟩",
        f"#Tradle #1071 1/6\n🟩🟩🟩🟩🟩\n\nWordle 1,900 3/6\n\n{GRID}",
    ],
)
def test_every_form_of_a_share_reads_alike(text):
    assert read_share(text, TODAY) == Share(1900, 3, False, HINTS)


@pytest.mark.parametrize(
    "text",
    [
        f"Swordle 1,900 3/6\n\n{GRID}",
        f"Wordle ES #300 3/6\n\n{GRID}",
        f"Bible Wordle 300 3/6\n\n{GRID}",
        f"Wordle 300 3/6\n\n{GRID}\n\nhttps://wordle.example.org",
        "Wordle 300 1/6\n\n🟩🟩🟩🟩🟩🟩",
        "I got Wordle 200 1/6\n#Tradle #1071 1/6\n🟩🟩🟩🟩🟩",
        GRID,
    ],
)
def test_other_games_are_not_results(text):
    assert read_share(text, TODAY) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"Wordle 2,017 3/6\n{GRID}", "future"),
        (f"Wordle 1,900 4/6\n{GRID}", "says 4/6, but the grid has 3 rows"),
        (f"Wordle 1,900 0/6\n{GRID}", "says 0/6"),
        (f"Wordle 1,900 X/6\n{GRID}", "says X/6"),
        ("Wordle 1,900 1/6\n⬛🟩🟩🟩🟩", "no win"),
        (f"Wordle 1,900 4/6\n{GRID}\n🟩🟩🟩🟩🟩", "won in row 3"),
    ],
)
def test_a_result_that_cannot_be_right_says_why(text, cause):
    assert cause in describe(read_share(text, TODAY).reason)


def test_tomorrows_puzzle_counts():
    assert read_share(f"Wordle 2,016 3/6\n{GRID}", TODAY).puzzle == 2016


@given(st.text(), st.text("0123456789X/6*, \n⬛🟩"), st.sampled_from(["", GRID]))
def test_any_text_gives_a_consistent_result_or_none(before, heading, grid):
    share = read_share(f"{before}Wordle {heading}\n{grid}", TODAY)
    if isinstance(share, Share):
        assert len(share.hints) == (share.guesses or 6)
        assert share.puzzle <= 2016


def test_a_remark_before_an_old_result_is_no_other_games_name():
    share = read_share("Phew Wordle 1,900 1/6\n\n🟩🟩🟩🟩🟩", date(2026, 12, 25))
    assert share.puzzle == 1900
