import pytest

from tests.cli.shell import wordler

TWO = "--boards 2 --answers classic"


def test_advice_lists_each_open_board():
    out = wordler("--boards 3 --answers classic crane ggggg ..... .gg.g moist ....y .....").out
    rows, advice = out.split("Try ")
    assert rows.splitlines()[1] == f"{' ' * 10} ⬛⬛⬛⬛🟨 ⬛⬛⬛⬛⬛ MOIST"
    assert "Board 1" not in advice
    assert "Board 3: 8 words fit" in advice


def test_advice_as_json():
    record = wordler(f"{TWO} salet g.ygg ..... --json").record
    assert record.pop("expected") > 3
    sure = {"sure_answers": ["sleet", None], "proven": True}
    assert record == {"guess": "sleet", "remaining": [1, 221], **sure}
    assert wordler(f"{TWO} crane ggggg ggggg --json").record["guess"] is None


def test_familiar_advice_opens_with_a_familiar_word():
    assert wordler("--boards 4 --json").record["guess"] == "tarse"
    assert wordler("--boards 4 --familiar --json").record["guess"] == "crane"


def test_one_board_is_the_usual_game():
    assert wordler("--boards 1 learn .g.y. --json").record == wordler("learn .g.y. --json").record


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--boards 2 crane .g...", "CRANE needs 2 hints, for boards 1 and 2"),
        ("--boards 2 crane .g... y...", "Board 2: The hint for CRANE needs 5 tiles"),
        ("--boards 2 crane .g... ggggy", "Board 2: Four greens and a yellow"),
        ("--boards 2 crnae .g... y....", "Did you mean CRANE"),
        ("--boards 2 --hard", "Hard mode is for one board"),
        ("--boards 2 --exact", "for one board"),
        ("--boards 2 --alternatives 3", "for one board"),
        ("--boards 33", "--boards"),
        ("solve --boards 2 crane moist glass", "Each game takes 2 words, but you gave 3"),
        ("bench --boards 2 --strategy entropy", "for one board"),
        ("play --boards 2 --answer crane", "2 boards need 2 answers"),
    ],
)
def test_bad_input_names_its_cause(line, cause):
    assert cause in wordler(line).refusal


def test_solve_takes_the_words_a_game_at_a_time():
    first, second = wordler(
        f"solve {TWO} glass MUMMY crane,crane --opener soare,clint --json"
    ).records
    assert (first["answers"], second["answers"]) == (["glass", "mummy"], ["crane", "crane"])
    assert first["guesses"][:2] == ["soare", "clint"]
    assert {"glass", "mummy"} < set(first["guesses"])
    assert second["guesses"].count("crane") == 1


def test_a_lost_game_is_played_to_its_end():
    assert wordler(f"solve {TWO} glass mummy --guesses 2").out.endswith("lost, with 2 allowed.\n")


def test_stats_reads_what_bench_writes():
    bench = "bench --boards 4 --answers classic --sample 3 --seed 1"
    summary = wordler(f"{bench} --output results.txt").out
    assert "within 9, 0 lost" in summary
    assert wordler("stats results.txt").out == summary
    assert wordler("stats", wordler(f"{bench} --json").out).out == summary


def test_assist_takes_hints_own_words_refusals_and_undo():
    typed = ".....\nn\ncrane\n..... .....\nundo\ncrane ggggg .....\nmummy\ny\n"
    outcome = wordler(f"assist {TWO} --opener salet", typed)
    assert "SALET needs 2 hints" in outcome.err
    assert outcome.out.count("Try SALET") == 1
    assert outcome.out.endswith("🟩🟩🟩🟩🟩 MUMMY\nSolved in 2.\n")


def test_play_is_won_when_every_board_is():
    outcome = wordler("play --boards 2 --answer glass,crane", "crane\nzzzzz\nglass\n")
    assert outcome.out.startswith("⬛⬛🟩⬛⬛ 🟩🟩🟩🟩🟩 CRANE  untried: bd")
    assert outcome.out.endswith("You won in 2/7.\n")
    assert "ZZZZZ is not in the word list" in outcome.err


def test_play_deals_different_words_and_allows_five_spare_guesses():
    record = wordler("play --boards 8 --seed 1 --json", "aahed\n" * 20).record
    assert (len(set(record["answers"])), len(record["guesses"]), record["won"]) == (8, 13, False)


@pytest.mark.parametrize(("count", "hints"), [(1, "gggg."), (2, "..... gggg.")])
def test_a_slip_gets_a_correction_on_any_number_of_boards(count, hints):
    refusal = wordler(f"--boards {count} --answers classic mummy {hints}").refusal
    assert "No word fits these rows" in refusal
    assert "Did you mean `mummy " in refusal
