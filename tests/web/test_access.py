"""Who the API answers, and what anyone may fetch."""

import json
import logging
import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.app import App
from bot.host.config import Settings
from bot.locales import translated
from bot.reading.screenshot import MAX_BYTES
from bot.web.access import TelegramAccess
from bot.web.api import ENDPOINTS
from tests.standin.mini_app import init_data
from tests.store.lived_in import contents

ANN = {"id": 7, "first_name": "Ann"}
DAY = 24 * 3600


def test_the_public_vectors_are_judged_rightly():
    if not (path := os.environ.get("WORDLER_TEST_INIT_DATA")):
        pytest.skip("WORDLER_TEST_INIT_DATA is not set")
    vectors = [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]
    assert {each["expected"] for each in vectors} == {True, False}
    for each in vectors:
        access, headers = (
            TelegramAccess(each["token"]),
            {"Authorization": f"tma {each['init_data']}"},
        )
        signed = datetime.fromtimestamp(each.get("auth_date") or 0, UTC)
        assert bool(access.caller(headers, signed)) == each["expected"], each["name"]
        assert not access.caller(headers, signed + timedelta(days=1, seconds=1))


async def test_only_fresh_data_that_telegram_signed_is_let_in(ann):
    async def status(credentials):
        return (await ann.client.get("/api/board", headers={"Authorization": credentials})).status

    good = init_data(ANN)
    for credentials in (f"tma {good}", f"TMA {init_data(ANN, age=DAY - 60)}"):
        assert await status(credentials) == 200
    for credentials in (
        *("", "tma", "tma hash=é", "tma hash=%C3%A9", "tma %ff=%ff&hash=", good, f"Bearer {good}"),
        f"tma {good.replace('%207', '%208')}",
        f"tma user=x&{good}",
        f"tma {init_data(ANN, token='1:other')}",
        f"tma {init_data(ANN, age=DAY + 60)}",
        f"tma {init_data(ANN, age=-DAY)}",
        *(f"tma {init_data(user)}" for user in ({}, [], {"id": -5}, {"id": 2**52})),
    ):
        assert await status(credentials) == 401, credentials


async def test_no_endpoint_answers_a_stranger_or_fails_on_nonsense(ann):
    for each in ENDPOINTS:
        assert (await ann.client.request(each.method, f"/api/{each.path}")).status == 401
        if each.method != "GET":
            status = 422 if each.takes_file else 400
            assert (await ann.sends(each.method, each.path, status, data=b"[\xff"))["error"]


async def test_the_hosts_list_of_chats_applies(world, tab_of):
    ann, bob = world.person("Ann"), world.person("Bob")
    world.restart(allowed_chats=[ann.id])
    assert await (await tab_of(ann)).board()
    assert "private" in (await (await tab_of(bob)).sends("GET", "board", 403))["error"]
    assert "Bob" not in str(await contents(world.database))


async def test_the_flood_limit_applies(world, tab_of):
    world.app = App(Settings(messages_per_minute=1), world.database, world.solver)
    ann = await tab_of(world.person("Ann"))
    for status in (200, 200, 200, 200, 429):
        await ann.sends("GET", "person", status)


async def test_a_body_has_a_limit(ann):
    assert "long" in (await ann.sends("POST", "board/text", 413, text="x" * 70_000))["error"]
    assert "long" in (await ann.sends("POST", "board/text", 422, text="x" * 5000))["error"]
    too_big = await ann.sends("POST", "board/picture", 413, data=bytes(MAX_BYTES + 1))
    assert "MB" in too_big["error"]


async def test_a_fault_of_ours_is_logged_without_the_credentials(ann, monkeypatch, caplog):
    monkeypatch.setattr("bot.services.boards.editing.to_show", None)
    caplog.set_level(logging.INFO, "bot")
    assert "Sorry" in (await ann.sends("GET", "board", 500))["error"]
    assert "GET /api/board" in caplog.text
    assert ann.headers["Authorization"][-64:] not in caplog.text


@pytest.mark.parametrize("root", ["/apps/wordler", ""], ids=["kept", "stripped by the proxy"])
async def test_the_page_works_under_a_prefix(world, tab_of, root):
    ann = await tab_of(world.person("Ann"), "/apps/wordler")
    page = await ann.client.get(f"{root or '/'}?view=play")
    assert page.url.path_qs == f"{root}/?view=play"
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert page.headers["Cache-Control"] == "no-cache"
    for path in ("static/main.js", "fonts/Inter-Bold.otf", "words/ru/5", "api/board"):
        assert (await ann.client.get(f"{root}/{path}", headers=ann.headers)).status == 200
    for path in ("words/ru/6", "words/xx/5", "static/missing.js"):
        assert (await ann.client.get(f"{root}/{path}")).status == 404


async def test_the_page_has_its_messages_in_each_language(ann):
    for code in translated()[1:]:
        catalogue = await (await ann.client.get(f"/messages/{code}-XX")).json()
        assert catalogue["code"] == code
        assert catalogue["texts"]["New board"] != "New board"
    assert catalogue["plurals"]["{count} board"]["few"] == "{count} поля"
