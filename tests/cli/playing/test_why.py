from pathlib import Path

import pytest

from tests.cli.shell import wordler

ROWS = "learn .g.y. --answers classic"


def test_why_explains_the_advised_guess():
    assert "DURST splits 40 words into" in wordler(f"why {ROWS}").out
    record = wordler(f"why {ROWS} --json").record
    assert (record["guess"], record["skill"], record["expected"]) == (
        "durst",
        99,
        pytest.approx(2.5),
    )
    assert sum(branch["words"] for branch in record["branches"]) == record["remaining"] == 40


def test_a_last_word_is_compared_with_the_advice():
    record = wordler(f"why {ROWS} MUMMY --json").record
    assert (record["guess"], record["best"]["guess"]) == ("mummy", "durst")
    assert record["given_up"] == pytest.approx(record["expected"] - record["best"]["expected"])
    shown = wordler(["why", "learn .g.y. mummy", "--answers", "classic"]).out
    assert f"Skill {record['skill']} of 99" in shown
    assert record["lesson"] in shown


def test_a_hint_in_letters_is_not_taken_for_a_word():
    assert wordler("why learn bgbyb --answers classic --json").record["guess"] == "durst"


def test_a_word_alone_is_an_opener_and_sets_the_length():
    assert wordler("why lake --json").record["remaining"] == 3201


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pound .gggg wharf --hard", "Hard mode forbids WHARF"),
        ("learn .g.y. zzzzz", "ZZZZZ is not in the word list"),
        ("learn .g.y. strength", "8 letters, not 5"),
        ("learn ggggg", "already solved"),
    ],
)
def test_bad_input_is_named(line, cause):
    assert cause in wordler(f"why {line}").refusal


def test_a_past_answer_is_said_to_be_one():
    Path("past.txt").write_text("2022-03-28 found")
    assert wordler("history import past.txt").status == 0
    assert "It was the answer on 2022-03-28" in wordler("why pound .gggg found").out
    assert "was the answer" not in wordler("why pound .gggg found --answers common").out
