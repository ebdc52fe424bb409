import pytest

from bot.telegram.api.client import connect
from bot.telegram.monitoring import Metrics
from tests.standin.people import Telegram
from tests.standin.server import TOKEN


@pytest.fixture
def telegram(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "*")
    monkeypatch.setattr("bot.telegram.api.errors.FIRST_PAUSE_SECONDS", 0.001)
    with Telegram() as standin:
        yield standin


@pytest.fixture
def ann(telegram):
    return telegram.person("Ann")


@pytest.fixture
async def client(telegram):
    async with connect(TOKEN, telegram.url) as connected:
        await connected.identify()
        yield connected


@pytest.fixture
def metrics():
    return Metrics()
