from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

from bot.cli.stored import with_database
from bot.services.history.importer import import_listing
from bot.services.history.listing import Listing
from tests.cli.shell import wordler
from tests.services.history.made_up import as_text, history_of, originals


def test_status_without_a_history_creates_no_database(home):
    assert wordler("history status").out.startswith("No history")
    assert not list(home.rglob("*.db"))


def test_status_shows_the_range_the_gaps_and_the_mix_but_no_word():
    today = datetime.now(UTC).date()
    listing = f"2021-06-19 crane\n2021-06-21 slate\n2021-06-25 pious\n{today} fuzzy\n"
    assert wordler("history import -", listing).out.startswith("Read 4 days: 4 added")
    shown = wordler("history status").out
    assert "3 days, 2021-06-19 to 2021-06-25" in shown
    assert "4 days missing (2021-06-20, 2021-06-22 to 2021-06-24)" in shown
    assert "Held back: 1 day" in shown
    assert "fuzzy" not in shown.lower()
    assert sum(wordler("history status --json").record["mix"].values()) == pytest.approx(1, 1e-3)


def test_a_file_with_a_bad_line_imports_nothing():
    assert "Line 2" in wordler("history import -", "2021-06-19 crane\n2021-06-20\n").refusal
    assert wordler("history status --json").record["days"] == 0


def test_doubtful_dates_need_an_option():
    assert "--day-first" in wordler("history import -", "01/02/2024 crane").refusal
    wordler("history import - --month-first", "01/02/2024 crane")
    assert wordler("history status --json").record["last"] == "2024-01-02"


def test_a_range_of_days_can_be_removed():
    wordler("history import -", "2021-06-19 crane\n2021-06-20 slate\n2021-06-21 pious")
    assert "before" in wordler("history remove --from 2021-06-20 --to 2021-06-19").refusal
    assert wordler("history remove --from 2021-06-19 --to 2021-06-20").out == "Removed 2 days.\n"
    assert wordler("history status --json").record["first"] == "2021-06-21"


def test_status_says_how_to_mend_a_history_in_the_old_order():
    today = datetime.now(UTC).date()
    old_order = Listing({today + timedelta(days): "shave" for days in range(-5, 100)}, {})
    with_database(lambda database: import_listing(database, old_order))
    shown = wordler("history status").out
    assert "Up to date" not in shown
    assert wordler(shown.split("`")[1].removeprefix("wordler ")).out == "Removed 105 days.\n"


@pytest.fixture
def history():
    return history_of(originals(1900), start=date(2021, 6, 19))


def test_a_days_advice_depends_on_neither_its_answer_nor_a_later_one(history):
    day = max(history) - timedelta(days=3)
    line = f"backtest - --from {day} --to {day} --opener trace --json"

    def guesses(changes):
        return wordler(line, as_text(history | changes)).record["guesses"]

    honest = guesses({day: "crane"})
    from_yesterday = {day + timedelta(days): word for days, word in enumerate(honest, -1)}
    assert guesses(from_yesterday | {day: "crane"}) == honest
    # These get the same first hint, so the advice that follows it must be the same.
    assert len({guesses({day: word})[1] for word in ("shirt", "sport", "flirt")}) == 1


def test_the_backtest_reports_its_error_and_the_same_games_under_common(history):
    shown = wordler(f"backtest - --from {max(history) - timedelta(days=4)}", as_text(history)).out
    assert shown.startswith("5 puzzles")
    assert "standard error" in shown
    assert "The same games under common: mean" in shown


def test_a_backtest_of_no_days_is_refused():
    Path("past.txt").write_text("2024-01-01 crane")
    assert "2024-01-01 to 2024-01-01" in wordler("backtest past.txt --from 2025-01-01").refusal


def test_advice_says_when_there_is_no_history():
    assert "wordler history update" in wordler("pound .gggg").err
    assert not wordler("pound .gggg --answers common").err
    wordler("history import -", "2021-06-19 found")
    assert not wordler("pound .gggg").err
