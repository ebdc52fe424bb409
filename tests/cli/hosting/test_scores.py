import io
import json
import tracemalloc
from datetime import UTC, datetime

import pytest

from bot.cli.main import run
from tests import exports
from tests.conversations.harness import share

CHAT = -1001234567890
SENT = datetime(2024, 3, 15, 9, tzinfo=UTC)
RESULTS = [exports.message(7, "Gran", SENT, share(puzzle, 4)) for puzzle in (999, 1000, 1000)]


@pytest.fixture
def scores(tmp_path, capsys, monkeypatch):
    def run_on(content, *options, typed=""):
        (tmp_path / "result.json").write_bytes(content)
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = run(["scores", "import", str(tmp_path), "--chat", str(CHAT), *options])
        return status, "".join(capsys.readouterr())

    return run_on


def test_it_is_repeatable_and_can_be_undone(scores, capsys):
    file = exports.as_file(exports.chat(CHAT, RESULTS))
    status, said = scores(file[:-2])
    assert (status, "cut short" in said) == (2, True)
    assert scores(file)[1].startswith("Added 2 results.\nAlready known: 0\nSkipped: 1\n• A second")
    again = {"added": 0, "known": 2, "skipped": {"repeated": 1}}
    assert json.loads(scores(file, "--json")[1]) == again
    assert run(["scores", "unimport", "--chat", str(CHAT)]) == 0
    assert "Took out 2" in capsys.readouterr().out


def test_another_chats_export_needs_a_yes(scores):
    file = exports.as_file(exports.chat(-5, RESULTS))
    status, said = scores(file)
    assert (status, "another chat" in said, "--yes" in said) == (2, True, True)
    assert "Added 2" in scores(file, typed="y\n")[1]


def test_the_file_is_never_in_memory_whole(scores):
    chatter = [exports.message(7, "Gran", SENT, "news " * 400)] * 2000
    file = exports.as_file(exports.chat(CHAT, chatter + RESULTS))
    scores(exports.as_file(exports.chat(CHAT, [])))  # loads the modules
    tracemalloc.start()
    try:
        assert "Added 2" in scores(file)[1]
        assert tracemalloc.get_traced_memory()[1] < len(file) / 3
    finally:
        tracemalloc.stop()
