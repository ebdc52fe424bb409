import logging
import re
import sys

import pytest

from tests.cli.shell import wordler


@pytest.fixture(autouse=True)
def _leave_logging_alone(monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    yield
    logging.captureWarnings(False)
    logging.getLogger("bot").setLevel(logging.NOTSET)


def test_a_piped_chat_advises_and_a_later_one_remembers(database_url, monkeypatch):
    monkeypatch.setenv("WORDLER_DATABASE_URL", database_url)
    first = wordler("chat", "\ufefflearn .g.y.\r\n\r\n")
    assert (first.status, first.err) == (0, "")
    assert re.search(r"(?m)^⬛🟩⬛🟨⬛ LEARN\n+Try [A-Z]{5}", first.out)
    undo = re.search(r"\[(\d)\] Undo", first.out)[1]
    later = wordler("chat", f"/next\n{undo}\n/id\n/next").out
    before, after = later.split("This chat")
    assert "LEARN" in before
    assert "LEARN" not in after


def test_lines_ending_in_a_backslash_are_one_message_and_quit_ends_the_chat():
    said = wordler("chat", "learn .g.y. \\\ndurst .yy.g\n:quit\n/privacy\n").out
    assert (said.count("LEARN"), said.count("DURST"), "/forget" in said) == (1, 1, False)


def test_allowed_chats_do_not_apply_to_the_terminal(monkeypatch):
    monkeypatch.setenv("WORDLER_ALLOWED_CHATS", "1")
    assert "Try " in wordler("chat", "/next\n").out


def test_an_unwritable_database_is_one_line(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("WORDLER_DATABASE_URL", "sqlite:///file/bot.db")
    assert "Can't use the database" in wordler("chat", "/next\n").refusal


def test_start_without_a_token_says_how_to_get_one_and_chats():
    outcome = wordler("start", "/next\n")
    assert "@BotFather" in outcome.err
    assert "Try " in outcome.out


def test_start_with_a_token_in_any_file_serves(home, monkeypatch):
    served = []
    monkeypatch.setattr("bot.cli.hosting.running.serve", lambda: served.append(True))
    (home / "config.env").write_text("TELEGRAM_BOT_TOKEN=1:a")
    assert (wordler("start", "/next\n").out, served) == ("", [True])
