"""The page in the real `wordler serve`, `wordler web` and `wordler doctor`."""

import socket
import subprocess
import sys

import httpx
import pytest

from bot.cli.doctor import Level
from bot.cli.doctor.page import check_page
from bot.host import SetupError
from bot.host.config import Settings, load_settings
from tests.standin.mini_app import init_data
from tests.standin.people import Telegram
from tests.standin.process import WORDLER, BotProcess, eventually, free_port
from tests.web.driver import wordler_web

PUBLIC = "https://bot.example/wordler"


def get(url, authorization=""):
    return httpx.get(url, headers={"Authorization": authorization}, trust_env=False, timeout=60)


def wordler(line, typed=""):
    """In a process of its own, since these commands set up logging."""
    return subprocess.run([*WORDLER, *line.split()], input=typed, capture_output=True, text=True)


def pages_offered(heard):
    return [button["web_app"]["url"] for button in heard.buttons.values() if "web_app" in button]


async def test_serve_offers_the_page_in_private_and_doctor_finds_it(database_url, monkeypatch):
    async def doctor(url):
        return [each async for each in check_page(Settings().model_copy(update={"web_url": url}))]

    monkeypatch.setenv("NO_PROXY", "*")
    local = f"http://127.0.0.1:{(port := free_port())}"
    with (
        Telegram() as telegram,
        BotProcess(telegram, database_url, web_url=f"{PUBLIC}/", web_port=port) as bot,
    ):
        ann = telegram.person("Ann")
        for text, view in (("/start", "solve"), ("/play", "play"), ("learn .g.y.", "solve")):
            assert pages_offered(ann.says(text)) == [f"{PUBLIC}/?view={view}"]
        in_group = ann.within(telegram.group(ann))
        assert not pages_offered(in_group.says("/play"))
        [link] = in_group.says("/start").buttons.values()
        assert pages_offered(ann.says(f"/start {link['url'].partition('=')[2]}"))

        signed = init_data(ann.user)
        assert get(f"{local}/wordler/api/board").status_code == 401
        board = get(f"{local}/wordler/api/board", f"tma {signed}").json()
        assert board["turns"] == [{"guess": "learn", "hints": [".g.y."]}]
        assert signed[-64:] not in bot.log
        assert not telegram.violations

        assert (await doctor(f"{local}/wordler"))[0].level is Level.OK
        assert "status 404" in (await doctor(f"{local}/elsewhere"))[0].text
        assert bot.stop() == 0
    [finding] = await doctor(local)
    assert (finding.level, "can't be reached" in finding.text) == (Level.PROBLEM, True)


@pytest.mark.parametrize("url", ["http://bot.example", f"{PUBLIC}?a=1", "https://a:b@bot.example"])
def test_an_address_that_telegram_would_refuse_is_refused_first(url):
    with pytest.raises(SetupError, match=r"WORDLER_WEB_URL .* expected an HTTPS address"):
        load_settings(WORDLER_WEB_URL=url)


def test_the_local_page_is_the_terminals_person_and_needs_its_key(home, monkeypatch):
    opened, browser = home / "opened", home / "browser.py"
    browser.write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")
    monkeypatch.setenv("BROWSER", f"{sys.executable} {browser} %s")
    with wordler_web("--port", "0", database_url=load_settings().database_url) as address:
        root, _, key = address.partition("#key=")
        assert root.startswith("http://127.0.0.1:")
        assert "LEARN" in wordler("chat", typed="learn .g.y.\n").stdout
        assert get(f"{root}api/board", f"Bearer {key}").json()["turns"][0]["guess"] == "learn"
        for wrong in ("", "Bearer", f"Bearer {key[:-1]}", f"tma {key}"):
            assert get(f"{root}api/board", wrong).status_code == 401
        assert "frame-ancestors 'none'" in get(root).headers["Content-Security-Policy"]

        ticket = eventually(lambda: opened.exists() and opened.read_text())
        assert key not in ticket
        assert [get(ticket).headers["Location"] for _ in range(2)] == [f"/#key={key}", "/"]


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = wordler(f"web --no-browser --port {taken.getsockname()[1]}")
    assert outcome.returncode == 2
    assert "Can't listen on 127.0.0.1" in outcome.stderr
