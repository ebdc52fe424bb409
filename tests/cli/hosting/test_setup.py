import io
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from bot.cli.main import run
from bot.host.config import config_file, load_settings

PRIVATE, OPEN, GARBLED = "1:privacy-on", "2:privacy-off", "3:garbled"


class GetMe(BaseHTTPRequestHandler):
    def do_POST(self):
        token = self.path.removeprefix("/bot").removesuffix("/getMe")
        me = {"username": "tiles_bot", "can_read_all_group_messages": token == OPEN}
        self.send_response(200 if token in {PRIVATE, OPEN, GARBLED} else 401)
        self.end_headers()
        self.wfile.write(b"<html>" if token == GARBLED else json.dumps({"result": me}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def answer(monkeypatch, capsys):
    """Run `wordler setup` on these lines of input; return its status and all that it printed."""

    def run_setup(lines):
        monkeypatch.setattr("sys.stdin", io.StringIO(lines))
        return run(["setup"]), "".join(capsys.readouterr())

    with HTTPServer(("127.0.0.1", 0), GetMe) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("WORDLER_API_URL", f"http://127.0.0.1:{server.server_port}")
        yield run_setup
        server.shutdown()


def test_a_good_token_is_saved_for_its_owner_alone(answer):
    status, said = answer(f"Use this token to access the HTTP API: `{PRIVATE}`\r\nmaybe\nYes\n")
    assert status == 0
    assert all(
        part in said for part in ("@tiles_bot", "Privacy mode is on", "/setinline", "y or n")
    )
    assert PRIVATE not in said
    assert (load_settings().require_token(), load_settings().fetch_history) == (PRIVATE, True)
    assert os.name != "posix" or config_file().stat().st_mode & 0o777 == 0o600


def test_the_history_feed_stays_off_unless_asked_for(answer):
    assert "Privacy mode is off" in answer(OPEN)[1]
    assert load_settings().fetch_history is None


def test_a_no_is_remembered(answer):
    assert "daily?" in answer(f"{OPEN}\nn\n")[1]
    assert "daily?" not in answer(f"{OPEN}\ny\n")[1]
    assert load_settings().fetch_history is False


def test_a_second_run_replaces_the_token_and_keeps_the_rest(answer):
    config_file().write_text("# mine\nTELEGRAM_BOT_TOKEN=not valid\nWORDLER_METRICS_PORT=9")
    assert answer(OPEN)[0] == 0
    assert (
        config_file().read_text() == f"# mine\nWORDLER_METRICS_PORT=9\nTELEGRAM_BOT_TOKEN={OPEN}\n"
    )


def test_it_says_when_another_token_outranks_the_saved_one(answer, monkeypatch):
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", PRIVATE)
    assert "that one wins" in answer(OPEN)[1]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("9:revoked", "rejected"), (GARBLED, "Can't check"), ("", "expected a token")],
)
def test_a_token_that_does_not_check_out_is_not_saved(answer, typed, cause):
    status, said = answer(typed)
    assert status == 2
    assert cause in said.splitlines()[-1]
    assert not config_file().exists()
