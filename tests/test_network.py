"""Every command that makes a request treats a proxy alike."""

import os
import shutil
import ssl
import subprocess
import threading
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from bot.network.client import proxy_for
from tests.cli.shell import wordler
from tests.standin.people import Telegram
from tests.standin.process import WORDLER, BotProcess, eventually, free_port
from tests.standin.proxies import Proxy
from tests.standin.server import TOKEN

LOGIN = "ann:s3cret/@#word"
SCHEMES = ["http", "socks5"]


@pytest.fixture(autouse=True)
def _no_proxies(monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)


@pytest.fixture
def telegram(monkeypatch):
    with Telegram() as standin:
        monkeypatch.setenv("WORDLER_API_URL", standin.url)
        monkeypatch.setenv("TELEGRAM_BOT_TOKEN", TOKEN)
        yield standin


@pytest.fixture
def site(home):
    """Serves a list at /list/, to which /list redirects."""
    (home / "list").mkdir()
    (home / "list/index.html").write_text("2024-03-14 crane")

    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Quiet) as server:
        yield server
        server.shutdown()


def started(site, scheme="http"):
    threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
    return f"{scheme}://localhost:{site.server_port}/list"


@pytest.fixture(params=["setup", "doctor", "history"])
def command(request, telegram, site):
    url = started(site)
    line = f"history import {url}" if request.param == "history" else request.param
    return lambda: wordler(line, typed=f"{TOKEN}\nn\n")


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("HTTPS_PROXY", "localhost:3128", "http://localhost:3128"),
        ("https_proxy", " HTTP://localhost:3128/ ", "http://localhost:3128"),
        ("All_Proxy", "socks5h://a:b%40c@[::1]:9050", "socks5h://a:b%40c@[::1]:9050"),
        ("ALL_PROXY", "a:b@c@localhost:3128", "http://a:b%40c@localhost:3128"),
    ],
)
def test_a_proxy_is_read_as_people_write_it(monkeypatch, name, value, expected):
    monkeypatch.setenv(name, value)
    assert str(proxy_for("https://bot.example").url) == expected


def test_the_specific_setting_wins_and_no_proxy_wins_over_both(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "socks5://localhost")
    monkeypatch.setenv("HTTPS_PROXY", "localhost:3128")
    monkeypatch.setenv("no_proxy", "localhost, .inside.example")
    assert proxy_for("https://bot.example").setting == "HTTPS_PROXY"
    assert proxy_for("http://bot.example").setting == "ALL_PROXY"
    assert proxy_for("https://bot.inside.example:8443/path") is None


@pytest.mark.parametrize("scheme", SCHEMES)
def test_a_command_goes_through_a_proxy_with_a_password(command, monkeypatch, scheme):
    with Proxy(scheme, LOGIN) as proxy:
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://{LOGIN}@{proxy.address}")
        outcome = command()
    assert outcome.status == 0, outcome
    assert proxy.hosts
    assert "s3cret" not in outcome.out + outcome.err


@pytest.mark.parametrize("scheme", SCHEMES)
@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("{scheme}://ann:s3cret@{live}", "login to the proxy"),
        ("{scheme}://{live}", "login to the proxy"),
        ("{scheme}://ann:s3cret@{dead}", "Can't connect to the proxy"),
        ("{scheme}://ann:s3cret@localhost:port", "ALL_PROXY: expected"),
        ("ftp://ann:s3cret@{live}", "ALL_PROXY: expected"),
    ],
)
def test_a_bad_proxy_is_named_in_one_line(command, monkeypatch, scheme, value, cause):
    with Proxy(scheme, LOGIN) as proxy:
        dead = f"127.0.0.1:{free_port()}"
        monkeypatch.setenv("ALL_PROXY", value.format(scheme=scheme, live=proxy.address, dead=dead))
        outcome = command()
    said = outcome.out + outcome.err
    assert outcome.status != 0
    assert said.count(cause) == 1, said
    assert "s3cret" not in said


def test_a_socks_proxy_given_without_its_scheme_gets_a_hint(command, monkeypatch):
    with Proxy("socks5") as proxy:
        monkeypatch.setenv("ALL_PROXY", proxy.address)
        outcome = command()
    assert "socks5://" in outcome.out + outcome.err


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("openssl"), reason="makes a certificate with openssl")
@pytest.mark.parametrize("scheme", SCHEMES)
def test_tls_is_checked_through_a_proxy(site, scheme):
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert"
    subprocess.run(request.split(), check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("cert", "key")
    site.socket = tls.wrap_socket(site.socket, server_side=True)
    line = [*WORDLER, "history", "import", started(site, "https")]
    with Proxy(scheme, LOGIN) as proxy:
        environment = os.environ | {"HTTPS_PROXY": f"{scheme}://{LOGIN}@{proxy.address}"}
        untrusted = subprocess.run(line, env=environment, capture_output=True, text=True)
        environment["SSL_CERT_FILE"] = "cert"
        trusted = subprocess.run(line, env=environment, capture_output=True, text=True)
    assert "certificate verify failed" in untrusted.stderr
    assert "1 added" in trusted.stdout, trusted.stderr
    assert set(proxy.hosts) == {"localhost"}


def behind(proxy_url, telegram, home, **settings):
    bot = BotProcess(telegram, f"sqlite:///{home}/bot.db", **settings)
    bot.environment |= {"NO_PROXY": "", "ALL_PROXY": proxy_url}
    return bot


@pytest.mark.slow
@pytest.mark.parametrize("scheme", SCHEMES)
def test_the_bot_and_its_feed_use_the_proxy(telegram, site, home, scheme):
    with Proxy(scheme, LOGIN) as proxy:
        url = f"{scheme}://{LOGIN}@{proxy.address}"
        with behind(url, telegram, home, history_url=started(site)) as bot:
            assert "Try " in telegram.person().says("learn .g.y.").text
            eventually(lambda: "feed added 1" in bot.log)
            assert "s3cret" not in bot.log
    assert set(proxy.hosts) == {"127.0.0.1", "localhost"}


def test_the_bot_stops_at_once_if_the_proxy_refuses_its_password(telegram, home):
    with Proxy("socks5", LOGIN) as proxy:
        bot = behind(f"socks5://ann:wrong@{proxy.address}", telegram, home)
        bot.launch()
        try:
            assert bot.wait() == 2
            [line] = bot.log.splitlines()
        finally:
            bot.close()
    assert "login to the proxy" in line
