import pytest

import words
from bot.cli.commands import root_command
from tests.cli.shell import wordler


def test_every_command_with_hard_mode_takes_a_language():
    root = root_command()
    for command in (root, *root.commands.values()):
        flags = {flag for parameter in command.params for flag in parameter.opts}
        assert ("--language" in flags) == ("--hard" in flags), command.name


@pytest.mark.parametrize(
    ("code", "typed", "tiles"),
    [
        ("ru", "ЧАЙКА", "чайка"),
        ("es", "cañón", "cañon"),
        ("pt", "nação", "nacao"),
        ("de", "Höhe", "hoehe"),
        ("fr", "cœur", "coeur"),
        ("nl", "ijzer", "ijzer"),
    ],
)
def test_a_word_is_solved_as_it_is_written(code, typed, tiles):
    game = wordler(f"solve {typed} --language {code} --familiar --json").record
    assert game["answer"] == game["guesses"][-1] == tiles
    assert len(game["guesses"]) <= 6


def test_a_guess_we_lack_is_taken_without_a_word():
    outcome = wordler("emoji .y... --language pt")
    assert (outcome.status, outcome.err) == (0, "")
    assert outcome.out.startswith("⬛🟨⬛⬛⬛ EMOJI\nTry ")


def test_when_nothing_fits_the_answer_may_be_one_we_lack():
    assert "may be one we lack" in wordler("emoji gggg. --language pt").refusal
    assert "we lack" not in wordler("zzzzz gggg. --any-word").refusal


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("чайка .з.ж.", "--language ru"),
        ("niños .g.y.", "--language es"),
        ("--boards 2 чайка .з.ж. .....", "--language ru"),
        ("solve niños", "--language es"),
        ("learn .g.y. --language ru", "--language en"),
        ("--language it", "try en, de, es"),
        ("planet ...... --language fr", "French words have 5 letters"),
    ],
)
def test_a_refusal_says_what_would_work(line, remedy):
    assert remedy in wordler(line).refusal


def test_assist_takes_hints_from_a_cyrillic_keyboard():
    outcome = wordler("assist --language ru", "чайка\nсзссс\nбарон ззззз\n")
    assert "⬛🟩⬛⬛⬛ ЧАЙКА" in outcome.out
    assert outcome.out.endswith("Solved in 2.\n")


def test_play_uses_the_languages_letters_and_takes_an_unknown_word_typed_twice():
    outcome = wordler("play --language es --answer cañón", "чайка\nuoiea\nwhats\nwhats\nCAÑÓN\n")
    assert "I don't know UOIEA. That cost no turn." in outcome.err
    assert "untried: bcdefgijklmnñopqruvxyz" in outcome.out
    assert outcome.out.endswith("You won in 2/6.\n")
    secret = wordler("play --language ru --seed 1 --json").record["answer"]
    assert secret in words.ordinary_words(language="ru")


def test_a_review_and_why_take_words_we_lack():
    review = wordler("review serão campo emoji --language pt --json").record
    assert [row["guess"] for row in review["rows"]] == ["serao", "campo", "emoji"]
    why = wordler("why blatt ..... höhe --language de --json")
    assert why.record["guess"] == "hoehe"


def test_several_boards_are_played_in_the_language():
    game = wordler("solve --boards 2 höhe apfel --language de --familiar --json").record
    assert {"hoehe", "apfel"} <= set(game["guesses"])
    assert game["guesses"][0] == wordler("--language de --familiar --json").record["guess"]
    advice = wordler("--boards 2 чайка сзззз ззззз --language ru --json").record
    assert advice["guess"] in words.accepted_words(language="ru")
    assert "we lack" in wordler("--boards 2 emoji gggg. ..... --language pt").refusal


def test_a_backtest_leaves_out_the_answers_we_lack(tmp_path):
    file = tmp_path / "termo.txt"
    file.write_text("2024-01-01 NAÇÃO\n2024-01-02 emoji\n2024-01-03 livro\n", "utf-8")
    outcome = wordler(["backtest", str(file), "--from", "2024-01-01", "--language", "pt", "--json"])
    assert [game["answer"] for game in outcome.records] == ["nacao", "livro"]
    assert "Left out 1 answer" in outcome.err


@pytest.mark.parametrize(
    ("listed", "row", "left"),
    [
        ("чайка майка лайка", "ЧАЙКА сзззз", {"майка", "лайка"}),
        ("łąków łąkom mąkom", "łąków ggg..", {"łąkom"}),
        ("eclat eclot", "éclat ggg.g", {"eclot"}),
    ],
)
def test_a_dictionary_is_played_in_its_own_letters(tmp_path, listed, row, left):
    file = tmp_path / "words.txt"
    file.write_text(listed, "utf-8")
    advice = wordler([*row.split(), "--dictionary", str(file), "--json"]).record
    assert advice["remaining"] == len(left)
    assert advice["guess"] in left
