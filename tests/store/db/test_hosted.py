"""PostgreSQL as providers offer it: with libpq's options in the URL, and behind PgBouncer."""

import asyncio
import os
import shutil
import socket
import subprocess

import pytest
from sqlalchemy import make_url, text

from bot.store.db.database import Database
from bot.store.db.errors import DatabaseUnavailableError
from bot.store.db.postgres import security_warning
from bot.store.delivery.claims import open_claims
from tests.standin.people import Telegram
from tests.standin.process import BotProcess, eventually, free_port
from tests.standin.server import PATIENCE

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


async def ask(url, query):
    async with Database(url) as database, database.reading() as connection:
        return await connection.scalar(text(query))


@pytest.mark.parametrize(
    ("options", "setting", "value"),
    [
        ("keepalives=1&keepalives_idle=30&keepalives_count=5", "tcp_keepalives_idle", "30"),
        ("channel_binding=prefer&gssencmode=disable&sslsni=1", "lock_timeout", "5s"),
        ("options=-c%20search_path%3Dtiles&target_session_attrs=any", "search_path", "tiles"),
        ("fallback_application_name=tiles&client_encoding=auto", "application_name", "tiles"),
    ],
)
async def test_libpqs_options_work(postgres_url, options, setting, value):
    assert await ask(f"{postgres_url}?{options}", f"SHOW {setting}") == value


@pytest.mark.parametrize("mode", ["require", "disable"])
async def test_channel_binding_never_goes_unencrypted(postgres_url, mode):
    if await ask(postgres_url, "SHOW ssl") == "off":
        pytest.skip("the server has no TLS")
    assert await ask(f"{postgres_url}?sslmode={mode}&channel_binding=require", ENCRYPTED)


def test_the_host_is_told_that_there_is_no_channel_binding():
    url = "postgresql://host/name?channel_binding=require&sslmode="
    assert "verify-full" in security_warning(make_url(f"{url}require"))
    assert security_warning(make_url(f"{url}verify-full")) is None


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("gssencmode=require", "gssencmode"),
        ("require_auth=scram-sha-256", "require_auth"),
        ("channel_binding=yes", "channel_binding"),
        ("sslrootcert=system", "SSL|certificate"),
    ],
)
async def test_a_safeguard_is_not_dropped(postgres_url, option, cause):
    with pytest.raises(DatabaseUnavailableError, match=cause):
        await ask(f"{postgres_url}?{option}", "SELECT 1")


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
    assert await ask(pooled_url, "SHOW lock_timeout") == "5s"
    async with Database(pooled_url) as database, open_claims(database) as second:
        async with open_claims(database) as first:
            assert await first.lead()
            assert not await second.lead()
        async with asyncio.timeout(PATIENCE):
            while not await second.lead():  # noqa: ASYNC110
                await asyncio.sleep(0.01)
