"""PostgreSQL as providers offer it: with libpq's options in the URL, and behind PgBouncer."""

import asyncio
import os
import shutil
import socket
import ssl
import subprocess
import uuid
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote

import pytest
from sqlalchemy import make_url, text

from bot.store.db.database import Database
from bot.store.db.errors import DatabaseUnavailableError
from bot.store.delivery.claims import open_claims
from tests.standin.people import Telegram
from tests.standin.process import BotProcess, eventually, free_port
from tests.standin.server import PATIENCE

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


def ask(url, query):
    with Database(url) as database, database.connect() as connection:
        return connection.scalar(text(query))


@pytest.mark.parametrize(
    ("options", "setting", "value"),
    [
        ("keepalives=1&keepalives_idle=30&tcp_user_timeout=9000", "lock_timeout", "5s"),
        ("hostaddr=127.0.0.1&load_balance_hosts=random&sslcompression=0", "lock_timeout", "5s"),
        ("keepalives_interval=5&keepalives_count=3&gssdelegation=0", "lock_timeout", "5s"),
        ("max_protocol_version=latest&sslkeylogfile=&connect_timeout=3", "lock_timeout", "5s"),
        ("client_encoding=LATIN1", "client_encoding", "UTF8"),
        ("channel_binding=prefer&gssencmode=disable&sslsni=1", "lock_timeout", "5s"),
        ("options=-c%20search_path%3Dtiles&target_session_attrs=any", "search_path", "tiles"),
        ("fallback_application_name=tiles&client_encoding=auto", "application_name", "tiles"),
    ],
)
def test_libpqs_options_work(postgres_url, options, setting, value):
    assert ask(f"{postgres_url}?{options}", f"SHOW {setting}") == value


@pytest.mark.parametrize(
    "form",
    [
        "postgres://{login}@{host}:{port}/{name}",
        "postgresql+asyncpg://{login}@{host}:{port}/{name}",
        "postgresql://{login}@/{name}?host={host},{host}&port={closed},{port}",
        "postgresql://{login}@/{name}?host={folder}&port={port}",
        "postgresql://{login}@{quoted_folder}:{port}/{name}",
        "postgresql:///{name}",
    ],
)
def test_every_form_of_address_reaches_its_database(postgres_url, form, monkeypatch):
    url = make_url(postgres_url)
    folder = (ask(url, "SHOW unix_socket_directories")).partition(",")[0]
    if "folder" in form and not folder:
        pytest.skip("the server has no socket")
    port, password = str(url.port or 5432), url.password or ""
    usual = {"HOST": folder or url.host, "PORT": port, "USER": url.username, "PASSWORD": password}
    for name, value in usual.items() if form.startswith("postgresql:///") else ():
        monkeypatch.setenv(f"PG{name}", value)
    with socket.socket() as closed:
        closed.bind((url.host, 0))
        address = form.format(
            login=f"{url.username}:{quote(password, safe='')}",
            host=url.host,
            port=port,
            closed=closed.getsockname()[1],
            name=url.database,
            folder=folder,
            quoted_folder=quote(folder, safe=""),
        )
        assert ask(address, "SELECT current_database()") == url.database


def test_times_are_read_whatever_the_servers_zone_and_style(postgres_url):
    url = f"{postgres_url}?options=-cTimeZone%3DAsia/Tokyo%20-cDateStyle%3DGerman"
    time = ask(url, "SELECT timestamptz '2026-01-02 23:00Z'")
    assert (time, time.day) == (datetime(2026, 1, 2, 23, tzinfo=UTC), 2)


@pytest.fixture
def tls_url(postgres_url):
    if ask(postgres_url, "SHOW ssl") == "off":
        pytest.skip("the server has no TLS")
    return postgres_url


@pytest.fixture
def scram_url(tls_url):
    """The address of a user with a password, whom the server must ask for it."""
    user, password = f"scram_{uuid.uuid4().hex}", "p@ss w/rd+%"
    asks = "SELECT bool_or(auth_method = 'scram-sha-256') FROM pg_hba_file_rules"
    if not ask(tls_url, asks):
        pytest.skip("the server asks nobody for a password")
    with Database(tls_url) as database, database.connect() as connection:
        connection.execute(text(f"CREATE USER {user} PASSWORD '{password}'"))
        url = make_url(tls_url).set(username=user, password=password)
        yield url.render_as_string(hide_password=False)
        connection.execute(text(f"DROP USER {user}"))


def test_channel_binding_is_honoured(scram_url):
    assert ask(f"{scram_url}?sslmode=require&channel_binding=require", ENCRYPTED)
    assert ask(f"{scram_url}?channel_binding=require", ENCRYPTED)
    assert not ask(f"{scram_url}?sslmode=disable", ENCRYPTED)
    with pytest.raises(DatabaseUnavailableError, match="channel binding"):
        ask(f"{scram_url}?sslmode=disable&channel_binding=require", ENCRYPTED)


def test_a_server_that_skips_channel_binding_is_refused(tls_url):
    if make_url(tls_url).password:
        pytest.skip("the server asks for a password")
    with pytest.raises(DatabaseUnavailableError, match="without channel binding"):
        ask(f"{tls_url}?sslmode=require&channel_binding=require", ENCRYPTED)


def test_a_wrong_password_is_named_and_not_shown(scram_url):
    with pytest.raises(DatabaseUnavailableError, match="password authentication") as raised:
        ask(make_url(scram_url).set(password="hunter2"), "SELECT 1")
    assert "hunter2" not in str(raised.value)


def test_the_systems_certificates_vouch_for_a_server(tls_url, monkeypatch):
    certificate = ask(tls_url, "SELECT pg_read_file(current_setting('ssl_cert_file'))")
    Path("system.crt").write_text(certificate)
    paths = ssl.get_default_verify_paths()._replace(cafile="system.crt")
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: paths)
    url = make_url(f"{tls_url}?sslmode=verify-full&sslrootcert=system&hostaddr=127.0.0.1")
    assert ask(url.set(host="localhost"), ENCRYPTED)
    with pytest.raises(DatabaseUnavailableError, match="does not match host name"):
        ask(url.set(host="other.invalid"), ENCRYPTED)


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("gssencmode=require", "GSSAPI|gssencmode"),
        ("require_auth=gss", "requirement"),
        ("channel_binding=yes", "channel_binding"),
        ("sslrootcert=system", "SSL|certificate"),
    ],
)
def test_a_safeguard_is_not_dropped(postgres_url, option, cause):
    with pytest.raises(DatabaseUnavailableError, match=cause):
        ask(f"{postgres_url}?{option}", "SELECT 1")


@pytest.fixture
def pooled_url(postgres_url, home):
    if not PGBOUNCER:
        pytest.skip("PgBouncer is not installed")
    url, port = make_url(postgres_url), free_port()
    login = f"user={url.username}" + (f" password={url.password}" if url.password else "")
    (home / "pgbouncer.ini").write_text(
        f"[databases]\n* = host={url.host} port={url.port or 5432} {login}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = session\n"
    )
    unprivileged = ["--user", "nobody"] if os.getuid() == 0 else []

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([PGBOUNCER, *unprivileged, "pgbouncer.ini"]) as process:
        try:
            eventually(listens)
            yield url.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
        finally:
            process.kill()


def test_the_bot_runs_behind_pgbouncer(pooled_url):
    with Telegram() as telegram, BotProcess(telegram, f"{pooled_url}?keepalives=1") as bot:
        ann = telegram.person()
        ann.says("learn .g.y.")
        bot.restart()
        assert "LEARN" in ann.says("/next").text
        assert "database" not in bot.log


async def test_pgbouncer_keeps_our_settings_and_frees_our_locks(pooled_url):
    assert ask(pooled_url, "SHOW lock_timeout") == "5s"
    database = Database(pooled_url)
    async with open_claims(database) as second:
        async with open_claims(database) as first:
            assert await first.lead()
            assert not await second.lead()
        async with asyncio.timeout(PATIENCE):
            while not await second.lead():  # noqa: ASYNC110
                await asyncio.sleep(0.01)
