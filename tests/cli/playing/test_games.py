from pathlib import Path

import pytest

from tests.cli.shell import wordler


@pytest.fixture
def family():
    """Options under which a guess rules out itself alone, and ties go by the alphabet."""
    Path("words.txt").write_text("baker faker maker taker waker")
    return "--dictionary words.txt --strategy new-letters"


def suggestions(outcome):
    return [record["guess"] for record in outcome.records]


def test_a_refused_guess_costs_no_turn():
    outcome = wordler("play --answer glass --hard", "CRANE\n\ncat\nzzzzz\nmoist\n slate \nglass\n")
    assert outcome.out.splitlines()[0].startswith("⬛⬛🟩⬛⬛ CRANE")
    assert outcome.out.endswith("🟩🟩🟩🟩🟩 GLASS\nYou won in 3/6.\n")
    for cause in ("CAT has 3 letters", "ZZZZZ is not in", "3rd letter must be A"):
        assert cause in outcome.err


@pytest.mark.parametrize("typed", ["crane\nslate\nglass\n", "crane\nquit\nglass\n", ""])
def test_a_game_lost_or_left_shows_the_word(typed):
    assert wordler("play --answer glass --guesses 2", typed).out.endswith("The word was GLASS.\n")


def test_a_seed_fixes_the_secret():
    first, second = (wordler("--play --length 7 --seed 1 --json").record for _ in range(2))
    assert first == second
    assert len(first["answer"]) == 7


def test_assist_follows_hints_to_the_end(family):
    outcome = wordler(f"assist {family}", ".gggg\n⬛🟩🟩🟩🟩\nsolved\n")
    assert outcome.out.endswith("🟩🟩🟩🟩🟩 MAKER\nSolved in 3.\n")


@pytest.mark.parametrize(
    ("typed", "suggested"),
    [
        ("not accepted\n", ["baker", "faker"]),
        ("taker\n.gggg\n", ["baker", "baker"]),
        ("taker .gggg\nbaker .gggg\n", ["baker", "baker", "faker"]),
        (".gggg\nundo\nundo\n", ["baker", "faker", "baker", "baker"]),
        (".gg\nggggy\n.....\ncat\nwhat now?\n.gggg\n", ["baker", "faker"]),
        ("y\n", ["baker", None]),
    ],
)
def test_assist_takes_every_kind_of_reply(family, typed, suggested):
    assert suggestions(wordler(f"assist {family} --json", typed)) == suggested


def test_assist_stops_when_the_guesses_run_out(family):
    outcome = wordler(f"assist baker .gggg {family} --guesses 2", ".gggg\n")
    assert outcome.out.endswith("Out of guesses. It may have been: MAKER, TAKER, WAKER\n")


def test_solve_plays_each_word_in_order_and_past_the_limit(family):
    assert wordler(f"solve MAKER, baker {family} --guesses 2 --json").records == [
        {"answer": "maker", "guesses": ["baker", "faker", "maker"]},
        {"answer": "baker", "guesses": ["baker"]},
    ]


def test_solve_shows_the_words_left(family):
    outcome = wordler(f"--solve faker {family}")
    assert outcome.out == "⬛🟩🟩🟩🟩 BAKER  4 left\n🟩🟩🟩🟩🟩 FAKER\nFAKER in 2 guesses.\n"
    assert outcome.err == "words.txt: kept 5 words of 5 letters, skipped 0.\n"


def test_several_openers_are_played_in_turn():
    game = wordler("solve fuzzy --opener crane,moist --json").record
    assert game["guesses"][:2] == ["crane", "moist"]
    assert game["guesses"][-1] == "fuzzy"


def test_stats_sums_up_what_bench_wrote(family):
    bench = wordler(f"--all {family} --guesses 4 --output results.txt")
    assert Path("results.txt").read_text() == "baker, 1\nfaker, 2\nmaker, 3\ntaker, 4\nwaker, 5\n"
    assert "4 (80.00%) within 4, 1 lost" in bench.out
    assert "Hardest  WAKER 5, TAKER 4" in bench.out
    assert wordler("--stats results.txt --guesses 4").out == bench.out
    assert wordler("stats --guesses 4", wordler(f"bench {family} --json").out).out == bench.out


def test_a_sample_is_fixed_by_its_seed():
    line = "bench --strategy random --sample 20 --json --seed"
    first, again, other = (wordler(f"{line} {seed}").records for seed in (1, 1, 2))
    assert len(first) == 20
    assert first == again != other


def test_a_random_strategy_plays_one_answer_in_many_ways(family):
    games = wordler(f"bench {family} --strategy random --answer maker --sample 50 --seed 1 --json")
    assert [game["answer"] for game in games.records] == ["maker"] * 50
    assert {len(game["guesses"]) for game in games.records} == {1, 2, 3, 4, 5}


def test_compare_has_a_line_for_each_strategy():
    Path("words.txt").write_text("baker faker maker taker waker fumbt")
    rows = wordler("compare --dictionary words.txt --seed 1 --json").records
    totals = {row["strategy"]: row["total"] for row in rows}
    assert len(totals) == 7
    assert totals["best"] == min(totals.values()) == 11
    assert len(wordler("compare --dictionary words.txt").out.splitlines()) == 8
