import socket

import pytest

from bot.locales import translated
from tests.databases import POSTGRES_URL
from tests.standin.errors import ApiError, too_many_requests
from tests.standin.people import Telegram
from tests.standin.process import WORDLER, BotProcess
from tests.standin.server import DROP


def failure_of(bot):
    """The one line that it stops with."""
    try:
        bot.launch()
        assert bot.wait() == 2
        [line] = bot.log.splitlines()
        return line
    finally:
        bot.close()


@pytest.fixture
def standin():
    with Telegram() as telegram:
        yield telegram


@pytest.mark.parametrize(("token", "cause"), [("", "is not set"), ("1:wrong", "rejected")])
def test_a_missing_or_rejected_token_is_one_line(standin, home, token, cause):
    bot = BotProcess(standin, f"sqlite:///{home / 'bot.db'}")
    bot.environment["TELEGRAM_BOT_TOKEN"] = token
    line = failure_of(bot)
    assert cause in line
    assert "TELEGRAM_BOT_TOKEN" in line
    assert "wrong" not in line


def test_an_unwritable_database_is_one_line(standin, home):
    (home / "file").touch()
    assert "bot.db" in failure_of(BotProcess(standin, f"sqlite:///{home / 'file' / 'bot.db'}"))


@pytest.mark.skipif(bool(POSTGRES_URL), reason="instances may share PostgreSQL")
def test_a_second_instance_on_one_sqlite_file_refuses_to_start(standin, bot, ann):
    assert "nother" in failure_of(BotProcess(standin, bot.database_url))
    assert ann.says("/help").posts


@pytest.mark.slow
def test_a_port_in_use_is_one_line(standin, home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        bot = BotProcess(standin, f"sqlite:///{home / 'bot.db'}", metrics_port=port)
        assert f"Can't listen on 127.0.0.1:{port}" in failure_of(bot)


def test_it_waits_for_telegram_and_stops_when_revoked(standin, home):
    ann = standin.person()
    ann.sends("/help")
    with (
        standin.failing(DROP, "getMe", times=3),
        BotProcess(standin, f"sqlite:///{home / 'bot.db'}") as bot,
    ):
        standin.settle()
        assert ann.room.posts
        with standin.failing(ApiError(401, "Unauthorized")):
            ann.sends("/help")
            assert bot.wait() == 2
        assert "rejected TELEGRAM_BOT_TOKEN" in bot.log.splitlines()[-1]


def test_someone_elses_webhook_stops_polling_unless_it_is_taken_over(standin, home):
    theirs = "https://user:password@live.example/secret-path", "secret", []
    standin.set_webhook(*theirs)
    ann, url = standin.person(), f"sqlite:///{home / 'bot.db'}"
    ann.sends("/help")
    line = failure_of(BotProcess(standin, url, command=(*WORDLER, "start")))
    assert "at live.example, " in line
    assert line.endswith("wordler serve --take-over")
    assert not any(secret in line for secret in ("password", "secret-path"))
    assert {call.method for call in standin.calls} == {"getMe", "getWebhookInfo"}

    with BotProcess(standin, url, command=(*WORDLER, "serve", "--take-over")) as bot:
        standin.settle()
        assert ann.room.posts
        standin.set_webhook(*theirs)
        assert bot.wait() == 2
        assert bot.log.splitlines()[-1] == line
        assert standin.webhook


def test_serving_does_not_wait_for_the_menus(standin, home):
    with (
        standin.failing(too_many_requests(600), "setMyCommands") as fault,
        BotProcess(standin, f"sqlite:///{home / 'bot.db'}"),
    ):
        standin.wait_for(lambda: fault.hits)
        assert standin.person().says("/help").posts


def test_private_chats_and_groups_have_their_own_menus(telegram):
    telegram.wait_for(lambda: len(telegram.menus) == 2)
    assert {"next", "hint", "play"} <= set(telegram.menus["default"])
    assert {"hint", "leaderboard"} <= set(telegram.menus["all_group_chats"])
    assert "leaderboard" not in telegram.menus["default"]


def test_the_menus_and_descriptions_are_set_in_every_language(telegram):
    telegram.wait_for(lambda: len(telegram.descriptions) == 2 * len(translated()))
    telegram.wait_for(lambda: len(telegram.translated_menus[translated()[-1]]) == 2)
    assert len(set(telegram.descriptions.values())) == len(telegram.descriptions)
    for code in translated()[1:]:
        for scope, english in telegram.menus.items():
            assert telegram.translated_menus[code][scope].keys() == english.keys()
            assert telegram.translated_menus[code][scope] != english


def test_metrics_count_replies(bot, ann):
    before = bot.metric("wordler_reply_seconds_count")
    ann.says("/help")
    assert bot.metric("wordler_reply_seconds_count") == before + 1
    assert bot.metric('wordler_backlog{queue="inbox"}') >= 0
    assert bot.get("/health").status_code == 200
