"""One real `wordler serve`, shared by these tests. Each brings people of its own."""

import contextlib

import pytest

from tests.databases import POSTGRES_URL, postgres_database
from tests.standin.people import Telegram
from tests.standin.process import BotProcess


def pytest_itemcollected(item):
    if "bot" in item.fixturenames:
        item.add_marker("database")


@pytest.fixture(scope="session")
def _shared_bot(tmp_path_factory):
    sqlite = contextlib.nullcontext(f"sqlite:///{tmp_path_factory.mktemp('bot') / 'wordler.db'}")
    with (
        postgres_database() if POSTGRES_URL else sqlite as url,
        Telegram() as telegram,
        BotProcess(telegram, url) as bot,
    ):
        yield bot


@pytest.fixture
def bot(_shared_bot):
    earlier = len(_shared_bot.log)
    if not _shared_bot.is_running:
        _shared_bot.start()
    yield _shared_bot
    print(_shared_bot.log[earlier:])  # noqa: T201 (pytest shows it if the test fails)
    violations, _shared_bot.telegram.violations = _shared_bot.telegram.violations, []
    assert not violations


@pytest.fixture
def telegram(bot):
    return bot.telegram


@pytest.fixture
def ann(telegram):
    return telegram.person("Ann")
