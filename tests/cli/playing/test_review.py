import pytest

from tests.cli.shell import wordler


def review(line):
    return wordler(f"review {line} --answers classic")


def test_json_has_the_fixed_fields_for_each_row():
    rows = review("raise mount pound --answer pound --json").record["rows"]
    assert [(row["guess"], row["left"]) for row in rows] == [
        ("raise", 168),
        ("mount", 6),
        ("pound", 1),
    ]
    assert all(0 <= row["skill"] <= 99 and 0 <= row["luck"] <= 99 for row in rows)
    advice = wordler("raise ..... --answers classic --json").record
    assert rows[1]["best"] == advice["guess"]


def test_the_last_word_is_the_answer_however_the_game_is_typed():
    given = review("raise pound --answer pound --json").record
    assert review("RAISE, Pound --json").record == given
    assert review("raise ..... pound ggggg --json").record == given


def test_a_game_is_rated_on_common_by_default():
    assert wordler("review tarse --json").record["rows"][0]["before"] == 14_855


def test_a_lost_game_is_rated_with_its_answer_or_from_its_hints():
    told = review("raise mount --answer pound --json").record
    untold = review("raise ..... mount .ggg. --json").record
    assert told["rows"] == untold["rows"]
    assert (told["solver"][-1], untold["solver"], untold["answer"]) == ("pound", [], None)


def test_the_text_gives_every_row_its_lesson_and_the_solvers_game():
    lines = review("raise mount pound --opener raise").out.splitlines()
    assert lines[0].startswith("⬛⬛⬛⬛⬛ RAISE   2,315 -> 168")
    assert lines[0].endswith("the best guess")
    assert any("5 look-alikes fitted _OUND" in line for line in lines)
    assert lines[lines.index("The solver's game:") + 1] == "⬛⬛⬛⬛⬛ RAISE"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("raise pounds --answer pound", "differ in length"),
        ("raise mxunt pound", "MXUNT is not in the word list"),
        ("raise --answer zzzzz", "ZZZZZ is not in the word list"),
        ("mount raise pound --hard", "Hard mode forbids RAISE"),
        ("pound raise --answer pound", "RAISE comes after the answer"),
        ("raise ..... --answer merit", "MERIT doesn't fit"),
        ("raise ..g.", "RAISE"),
        ("", "Missing argument"),
    ],
)
def test_bad_input_names_its_cause(line, cause):
    assert cause in review(line).refusal
