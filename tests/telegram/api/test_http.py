import pytest
from telegram.error import NetworkError, TimedOut

from bot.telegram.api.client import connect
from bot.telegram.api.http import Http
from tests.standin.process import free_port
from tests.standin.server import HANG, TOKEN


async def test_a_call_that_hangs_is_given_up(telegram, client, monkeypatch):
    monkeypatch.setattr("bot.telegram.api.http.CALL_SECONDS", 0.05)
    with telegram.failing(HANG), pytest.raises(TimedOut):
        await client.identify()


async def test_no_connection_names_the_host_but_not_the_token(telegram):
    async with connect(TOKEN, f"http://127.0.0.1:{free_port()}") as client:
        with pytest.raises(NetworkError, match=r"127\.0\.0\.1") as raised:
            await client.identify()
    assert "token" not in str(raised.value)


@pytest.mark.parametrize("page", [b"", b"<html>Sign in</html>", b"[]", b'{"status": "ok"}'])
def test_an_answer_from_something_else_is_a_passing_fault(page):
    with pytest.raises(NetworkError):
        Http.parse_json_payload(page)
