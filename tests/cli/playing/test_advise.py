from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from benchmarks.boards import Scene, draw, saved
from benchmarks.drawn_games import Game, draw_game
from bot.cli.commands import root_command
from bot.reading.screenshot import Screenshot
from solver import Position, Row, answer_set
from tests.cli.shell import wordler


def test_advice_is_the_fixed_four_fields():
    advice = wordler("learn .g.y. --answers classic --exact --json").record
    assert advice.keys() == {"guess", "remaining", "expected", "proven"}
    assert (advice["remaining"], advice["expected"], advice["proven"]) == (40, 100 / 40, True)


def test_advice_echoes_the_rows_and_has_one_line_to_try():
    lines = wordler("LEARN -g-y-").out.splitlines()
    assert lines[0] == "⬛🟩⬛🟨⬛ LEARN"
    assert [line for line in lines if line.startswith("Try ")] == [lines[1]]


def test_hard_advice_obeys_the_rows():
    guess = wordler("drill .gggg --hard --json").record["guess"]
    assert Position(answer_set(), rows=(Row("drill", ".gggg"),)).hard_mode_fault(guess) is None


def test_the_rows_set_the_length():
    assert len(wordler("planet .gy..y --json").record["guess"]) == 6


def test_a_word_from_another_list_can_be_forced():
    assert wordler("laern ..yy. --any-word --json").record["remaining"] > 0


def test_a_solved_board_needs_no_guess():
    assert wordler("learn .g.y. berth ggggg").out.endswith("Solved in 2.\n")


def test_advice_creates_no_database(home):
    assert wordler("learn .g.y.").status == 0
    assert not list(home.rglob("*.db"))


@pytest.mark.parametrize(("days_ago", "is_known"), [(2, True), (0, False)])
def test_advice_knows_the_answers_of_days_that_have_ended(days_ago, is_known):
    rows = "tacit ..... mound .gggg"
    before = wordler(rows).out
    Path("past.txt").write_text(f"{datetime.now(UTC).date() - timedelta(days_ago)} bound")
    assert wordler("history import past.txt").status == 0
    after = wordler(rows).out
    assert "BOUND" in before.splitlines()[-1]
    assert (after != before) is is_known


def test_a_broken_database_costs_only_the_history(monkeypatch):
    Path("broken.db").write_text("not a database, and long enough to be sure of that" * 10)
    monkeypatch.setenv("WORDLER_DATABASE_URL", "sqlite:///broken.db")
    outcome = wordler("learn .g.y. --json")
    assert outcome.record == wordler("learn .g.y. --answers common --json").record
    assert "without the history" in outcome.err


def test_a_picture_gets_the_advice_of_its_rows():
    rows = (Row("learn", ".g.y."), Row("durst", "..y.."))
    Path("board.png").write_bytes(saved(draw(Scene(rows))))
    typed = wordler("learn .g.y. durst ..y.. --json").record
    read = {"rows": [["learn", ".g.y."], ["durst", "..y.."]], "sure": True}
    assert wordler("board.png --json").record == typed | read


def test_a_picture_of_several_boards_gives_each_ones_rows():
    Path("boards.png").write_bytes(saved(draw_game(Game(("learn", "moist"), ("learn", "berth")))))
    record = wordler("boards.png --json").record
    assert record["boards"] == [[["learn", "ggggg"]], [["learn", ".g.y."], ["moist", "....y"]]]
    assert (record["sure"], record["partial"]) == (True, False)
    typed = wordler("--boards 2 learn ggggg .g.y. moist ....y --json").record
    assert record.items() >= typed.items()
    assert f"Try {typed['guess'].upper()}" in wordler("boards.png").out
    assert "shows 2 boards, not 4" in wordler("--boards 4 boards.png").refusal
    assert "2 boards" in wordler("review boards.png").refusal


def test_a_doubtful_picture_is_questioned(monkeypatch):
    doubtful = Screenshot(((Row("learn", ".g.y."),),), sure=False)
    monkeypatch.setattr("bot.reading.screenshot.read_screenshot", lambda *_: doubtful)
    Path("board.png").touch()
    outcome = wordler("board.png --json")
    assert outcome.record["sure"] is False
    assert "learn .g.y." in outcome.err
    assert "Is this right?" in outcome.err


def test_a_file_that_is_no_picture_is_refused():
    assert "No such file" in wordler("board.png").refusal
    Path("board.png").write_text("learn .g.y.")
    assert "as a picture" in wordler("board.png").refusal


def test_familiar_advice_says_what_its_proof_covers():
    line = "crane ....g shout ..g.."
    assert "the proven best of the familiar words." in wordler(f"{line} --familiar").out
    assert "familiar" not in wordler(line).out


def test_the_candidates_and_the_alternatives_are_listed_on_request():
    line = "pound .gggg --candidates --alternatives 3"
    record, shown = wordler(f"{line} --json").record, wordler(line).out
    assert len(record["candidates"]) == record["remaining"] == 8
    assert record["candidates"][0] == {"word": "found", "chance": pytest.approx(1 / 7, abs=0.001)}
    assert len(record["alternatives"]) == 3
    assert record["alternatives"][0] == {key: record[key] for key in ("guess", "expected")}
    assert all(f"\n{each['word'].upper()} " in shown for each in record["candidates"])
    assert all(f"\n{each['guess'].upper()} " in shown for each in record["alternatives"])


def test_every_command_that_takes_hard_takes_familiar():
    root = root_command()
    for command in (root, *root.commands.values()):
        flags = {flag for parameter in command.params for flag in parameter.opts}
        assert ("--hard" in flags) == ("--familiar" in flags), command.name
