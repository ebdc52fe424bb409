import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.cli.stored import with_database
from bot.services.history.importer import import_listing
from bot.services.history.listing import Listing
from bot.store.delivery import webhooks
from tests.cli.shell import wordler
from tests.standin.errors import bad_request
from tests.standin.people import Telegram
from tests.standin.process import BotProcess, free_port
from tests.standin.server import TOKEN
from tests.store.lived_in import RELEASES

HOOK = "https://bot.example/secret-path"


@pytest.fixture(autouse=True)
def telegram(monkeypatch):
    with Telegram() as standin:
        monkeypatch.setenv("NO_PROXY", "*")
        monkeypatch.setenv("TELEGRAM_BOT_TOKEN", TOKEN)
        monkeypatch.setenv("WORDLER_API_URL", standin.url)
        monkeypatch.setenv("WORDLER_FLOOD_LIMITS", "off")
        yield standin


def problems(line="doctor"):
    outcome = wordler(line)
    found = [each[8:] for each in outcome.out.splitlines() if each.startswith("PROBLEM")]
    assert outcome.status == (1 if found else 0), outcome
    assert TOKEN not in outcome.out + outcome.err
    assert "secret-path" not in outcome.out
    return found


def test_a_new_host_gets_notices_and_nothing_is_changed(telegram, home):
    outcome = wordler("doctor")
    assert outcome.status == 0
    for advice in ("/setprivacy", "/setinline", "not set up yet", "wordler history update"):
        assert advice in outcome.out
    assert [call.method for call in telegram.calls] == ["getMe", "getWebhookInfo"]
    assert not list(home.iterdir())


def test_a_database_in_use_is_described(database_url, monkeypatch):
    monkeypatch.setenv("WORDLER_DATABASE_URL", database_url)
    wordler("history import -", typed="2024-03-14 crane")
    said = wordler("doctor").out
    assert "waiting: 0 in, 0 out" in said
    assert "stale: 1 day, up to 2024-03-14" in said


def test_a_history_in_the_old_order_gets_the_command_that_mends_it():
    today = datetime.now(UTC).date()
    old_order = Listing({today + timedelta(days): "shave" for days in range(-5, 100)}, {})
    with_database(lambda database: import_listing(database, old_order))
    assert "`wordler history remove --from 2022-02-15`" in wordler("doctor").out
    wordler("history remove --from 2022-02-15")
    assert "old order" not in wordler("doctor").out


@pytest.mark.slow
def test_a_running_bot_is_checked_and_not_disturbed(telegram, home, monkeypatch):
    url = f"sqlite:///{home / 'bot.db'}"
    monkeypatch.setenv("WORDLER_DATABASE_URL", url)
    with BotProcess(telegram, url) as bot:
        ann = telegram.person("Ann")
        ann.says("learn .g.y.")
        assert problems(f"doctor --chat {ann.id}") == []
        assert "LEARN" in ann.says("/next").text
        assert "conflict" not in bot.log.lower()


@pytest.mark.parametrize(
    ("schema", "said"), [("0005", "earlier release"), ("9999", "newer release")]
)
def test_another_releases_database_is_left_as_it_is(home, monkeypatch, schema, said):
    path = Path(shutil.copy(Path(__file__).parents[2] / "store/releases/0.1.0.db", home))
    with closing(sqlite3.connect(path)) as file, file:
        file.execute("UPDATE alembic_version SET version_num = ?", [schema])
    before = path.read_bytes()
    monkeypatch.setenv("WORDLER_DATABASE_URL", f"sqlite:///{path}")
    assert said in wordler("doctor").out
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "value", "subject"),
    [
        ("TELEGRAM_BOT_TOKEN", "", "Token"),
        ("TELEGRAM_BOT_TOKEN", "1:revoked", "Token"),
        ("WORDLER_API_URL", "http://127.0.0.1:{port}", "Telegram"),
        ("WORDLER_HISTORY_URL", "http://127.0.0.1:{port}/secret-path", "History feed"),
        ("WORDLER_DATABASE_URL", "sqlite:///junk", "Database"),
        ("WORDLER_DATABASE_URL", "sqlite:///junk/bot.db", "Database"),
        ("WORDLER_DATABASE_URL", "postgresql://ann:secret-path@127.0.0.1:{port}/x", "Database"),
    ],
)
def test_each_fault_is_one_problem(home, monkeypatch, name, value, subject):
    (home / "junk").write_text("not a database" * 100)
    monkeypatch.setenv(name, value.format(port=free_port()))
    assert [each.partition(":")[0] for each in problems()] == [subject]


def test_damage_is_found_in_a_table_that_no_other_check_reads(home, monkeypatch):
    path = shutil.copy(max(RELEASES.glob("*.db")), home / "bot.db")
    monkeypatch.setenv("WORDLER_DATABASE_URL", f"sqlite:///{path}")
    assert not problems()
    with closing(sqlite3.connect(path)) as file:
        [(size,)] = file.execute("PRAGMA page_size")
        [(page,)] = file.execute("SELECT rootpage FROM sqlite_master WHERE name = 'scores'")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"?" * size)
    assert problems() == [f"Database: {path} is damaged"]
    assert "`wordler restore`" in wordler("doctor").out


def test_a_webhook_must_be_ours_and_reachable(telegram, monkeypatch):
    telegram.webhook = {"url": HOOK}
    assert "bot.example that is not WORDLER_WEBHOOK_URL" in problems()[0]
    monkeypatch.setenv("WORDLER_WEBHOOK_URL", HOOK)
    monkeypatch.setenv("WORDLER_WEBHOOK_SECRET", "secret")
    assert not problems()
    failing = {"pending_update_count": 3, "last_error_message": "Connection refused"}
    info = telegram.get_webhook_info() | failing
    monkeypatch.setattr(telegram, "get_webhook_info", lambda: info)
    assert "Connection refused" in problems()[0]


def test_a_polling_host_is_told_whose_webhook_is_set(telegram, home):
    telegram.webhook = {"url": HOOK}
    assert "wordler serve --take-over" in wordler("doctor").out
    assert not list(home.iterdir())
    with_database(lambda database: webhooks.own(database, HOOK))
    assert not problems()
    assert "`wordler serve` removes it" in wordler("doctor").out


def test_a_chat_gets_one_of_everything(telegram):
    group = telegram.group(telegram.person())
    assert not problems(f"doctor --chat {group.id}")
    assert {call.method for call in telegram.calls} >= {
        *("sendMessage", "sendPhoto", "sendDocument", "editMessageText", "editMessageMedia"),
        *("setMessageReaction", "deleteMessage", "getFile"),
    }
    kinds = {key for post in group.posts for button in post.buttons.values() for key in button}
    assert kinds == {"text", "callback_data", "url", "copy_text"}


def test_what_telegram_refuses_is_reported_and_the_rest_is_still_tried(telegram):
    ann = telegram.person()
    with telegram.failing(bad_request("not enough rights to send photos"), "sendPhoto"):
        [problem] = problems(f"doctor --chat {ann.id}")
    assert problem == "Picture: refused: Not enough rights to send photos"
    assert telegram.calls[-1].method == "getFile"


def test_an_unknown_chat_is_one_problem():
    assert problems("doctor --chat 42") == ["Message: refused: Chat not found"]
