"""`wordler history update`, and the consent without which the bot fetches nothing."""

import io
import json
import logging
import re
import threading
from datetime import UTC, datetime, time, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
import time_machine

from bot.cli.main import run
from bot.cli.stored import stored_history
from bot.host.config import load_settings
from bot.services.history.feed import Feed
from bot.services.history.sources import Sources
from bot.store.history import current_history
from solver.answers.daily import FIRST_PUZZLE, cutoff
from tests.cli.shell import wordler
from tests.services.history.made_up import as_text

NOW = datetime(2026, 3, 14, 15, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _far_from_the_turn_of_a_day():
    with time_machine.travel(NOW):
        yield


def ended(days_ago=0):
    return cutoff(datetime.now(UTC)) - timedelta(days_ago)


def listing(until):
    days = range((until - FIRST_PUZZLE).days + 1)
    return as_text({FIRST_PUZZLE + timedelta(day): "crane" for day in days})


def record(day, word="slate"):
    fields = {"id": 7, "solution": word, "print_date": str(day), "editor": "An Editor"}
    return json.dumps(fields | {"days_since_launch": (day - FIRST_PUZZLE).days})


@pytest.fixture
def web(monkeypatch, database_url):
    """Both sources. The NYT has its puzzles ready some days ahead."""
    pages = {f"/nyt/{ended(back)}.json": record(ended(back)) for back in range(-5, 20)}
    state = SimpleNamespace(pages=pages, asked=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.asked.append(self.path)
            self.send_response(200 if self.path in pages else 404)
            self.end_headers()
            self.wfile.write(pages.get(self.path, "").encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        state.url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("WORDLER_DATABASE_URL", database_url)
        monkeypatch.setenv("WORDLER_HISTORY_LIST_URL", f"{state.url}/list")
        monkeypatch.setenv("WORDLER_HISTORY_NYT_URL", f"{state.url}/nyt/")
        yield state
        server.shutdown()


def test_the_nyt_is_asked_only_for_ended_days_that_the_list_lacks(web):
    web.pages["/list"] = listing(ended(2))
    said = wordler("history update")
    assert web.asked == ["/list", f"/nyt/{ended()}.json", f"/nyt/{ended(1)}.json"]
    assert "2 from the NYT.\nThe history is complete" in said.out
    assert stored_history(ended())[ended()] == "slate"
    assert wordler("history update --json").record == {"from_list": 0, "from_nyt": 0, "missing": 0}
    assert web.asked[3:] == ["/list"]


def test_without_the_list_the_nyt_is_asked_for_a_week(web):
    said = wordler("history update")
    assert (said.status, len(web.asked)) == (0, 8)
    assert "The list: The server answered with status 404" in said.err
    assert "Still missing" in said.out
    assert min(stored_history(ended())) == ended(6)


@pytest.mark.parametrize(
    "reply", ["<html>", "[]", '{"solution": 5}', record(NOW.date()), record(cutoff(NOW), "qqqqq")]
)
def test_a_wrong_record_is_refused_and_its_word_is_not_shown(web, reply):
    web.pages[f"/nyt/{ended()}.json"] = reply
    refusal = wordler("history update").refusal.lower()
    assert str(ended()) in refusal
    assert not any(word in refusal for word in ("slate", "qqqqq"))
    assert stored_history(ended()) == {}


def test_a_hosts_own_list_replaces_the_public_one(web, monkeypatch):
    monkeypatch.setenv("WORDLER_HISTORY_URL", f"{web.url}/mine")
    web.pages["/mine"] = listing(ended())
    assert wordler("history update --json").record["missing"] == 0
    assert web.asked == ["/mine"]


@pytest.mark.parametrize(
    ("consent", "own", "fetched"),
    [
        ("", "", None),
        ("off", "", None),
        ("", "http://mine", Sources("http://mine")),
        ("off", "http://mine", Sources("http://mine")),
        ("on", "", Sources("http://list", "http://nyt")),
        ("on", "http://mine", Sources("http://mine", "http://nyt")),
    ],
)
def test_the_bot_fetches_only_what_was_agreed(consent, own, fetched):
    settings = load_settings(
        WORDLER_FETCH_HISTORY=consent,
        WORDLER_HISTORY_URL=own,
        WORDLER_HISTORY_LIST_URL="http://list",
        WORDLER_HISTORY_NYT_URL="http://nyt",
    )
    assert Sources.daily(settings) == fetched


def test_doctor_tries_the_sources_only_with_consent(web, monkeypatch):
    web.pages["/list"] = "2024-03-14 crane"
    assert "WORDLER_FETCH_HISTORY=on" in wordler("doctor").out
    assert not web.asked
    monkeypatch.setenv("WORDLER_FETCH_HISTORY", "on")
    said = wordler("doctor").out
    assert all(part in said for part in ("lists 1 day", f"record: has {ended()}"))
    assert "WORDLER_FETCH_HISTORY" not in said


def test_with_consent_the_days_in_play_are_fetched_and_no_word_is_shown(web, monkeypatch):
    web.pages["/list"] = listing(ended())
    wordler("history update")
    assert "True clues: off" in wordler("history status").out
    assert not wordler("history status --json").record["true_clues"]
    assert re.search("True clues.*off", wordler("doctor").out)
    monkeypatch.setenv("WORDLER_FETCH_HISTORY", "on")
    said = [wordler(each) for each in ("history update", "history status", "doctor")]
    assert "True clues: on\n" in said[1].out
    assert re.search("True clues.*on\n", said[2].out)
    assert wordler("history status --json").record["true_clues"]
    assert not any("slate" in (each.out + each.err).lower() for each in said)


async def test_the_bot_fetches_a_word_as_its_day_begins_and_fails_quietly(web, database, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    web.pages["/list"] = listing(ended())
    feed = Feed(database, Sources(f"{web.url}/list", f"{web.url}/nyt"))
    first, second, third = (f"/nyt/{ended(-ahead)}.json" for ahead in (1, 2, 3))
    ten = datetime.combine(ended(-2), time(10), UTC)  # when the third day begins, in Kiribati
    record_of_third = web.pages.pop(third)
    for minutes in (-2, -1):
        await feed.tend(ten + timedelta(minutes=minutes))
    assert web.asked == [first, second, "/list"]
    for minutes in (0, 1, 14):
        await feed.tend(ten + timedelta(minutes=minutes))
    assert web.asked[3:] == [third]
    web.pages[third] = record_of_third
    await feed.tend(ten + timedelta(minutes=15))
    assert max(await current_history(database)) == ended(-3)
    assert max(record.levelno for record in caplog.records) == logging.INFO
    assert "slate" not in caplog.text.lower()


class Terminal(io.StringIO):
    def isatty(self):
        return True


def start(monkeypatch, keyboard, command="start"):
    screen = Terminal()
    monkeypatch.setattr("bot.cli.hosting.running.chat", lambda: None)
    monkeypatch.setattr("bot.cli.hosting.running.run_async", lambda serving: serving.close())
    monkeypatch.setattr("bot.host.logs.configure_logging", lambda *_: None)
    monkeypatch.setattr("sys.stdin", keyboard)
    monkeypatch.setattr("sys.stderr", screen)
    assert run([command]) == 0
    return screen.getvalue()


@pytest.mark.parametrize(("typed", "agreed"), [("\nYes\n", True), ("n\n", False)])
@pytest.mark.parametrize("command", ["start", "web"])
def test_the_first_run_asks_once_in_a_terminal(monkeypatch, command, typed, agreed):
    assert re.search(r"(?s)true clues on.*daily\?", start(monkeypatch, Terminal(typed), command))
    assert "daily?" not in start(monkeypatch, Terminal("y\n"), command)
    assert load_settings().fetch_history is agreed


def test_neither_a_pipe_nor_the_end_of_input_is_an_answer(monkeypatch):
    assert "daily?" not in start(monkeypatch, io.StringIO("y\n"))
    assert "daily?" in start(monkeypatch, Terminal(""))
    assert load_settings().fetch_history is None
