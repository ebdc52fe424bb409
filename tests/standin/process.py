"""The real `wordler serve`, pointed at the stand-in."""

import asyncio
import contextlib
import itertools
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

from tests.standin.server import PATIENCE, TOKEN

ROOT = Path(__file__).parents[2]
WORDLER = (sys.executable, "-c", "from bot.cli.main import main; main()")
# A block for each process, below the ports that the system hands out. Otherwise another test could
# be given a port in the seconds before the bot binds it.
_PORTS = itertools.cycle(10_000 + os.getpid() % 200 * 100 + n for n in range(100))


def free_port():
    while True:
        port = next(_PORTS)
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def eventually(condition):
    """Polls until `condition()` is true, and returns its value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "what the test was waiting for never happened"
        time.sleep(0.01)
    return value


async def soon(condition):
    """`eventually`, for a test whose subject runs on the test's own event loop."""
    return await asyncio.to_thread(eventually, condition)


class BotProcess:
    """Runs for the length of a `with` block. `settings` are named without their `WORDLER_`."""

    def __init__(self, telegram, database_url, *, command=(*WORDLER, "serve"), **settings):
        self.telegram = telegram
        self.database_url = database_url
        self.command = command
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "log")
        self._http = httpx.Client(trust_env=False, verify=False, timeout=PATIENCE)
        self._process = None
        defaults = {
            "api_url": telegram.url,
            "config_file": Path(self._folder.name, "config.env"),
            "database_url": database_url,
            "flood_limits": "on" if telegram.flood_limits else "off",
            "history_list_url": f"{telegram.url}/no-history",
            "history_nyt_url": f"{telegram.url}/no-history",
            "metrics_port": free_port(),
        }
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith("WORDLER_")
        }
        self.environment |= {"TELEGRAM_BOT_TOKEN": TOKEN, "NO_PROXY": "*", "PYTHONPATH": str(ROOT)}
        for name, value in (defaults | settings).items():
            self.environment[f"WORDLER_{name.upper()}"] = str(value)
        telegram.bot = self

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *exception):
        log = self.log
        self.close()
        print(log)  # noqa: T201 (pytest shows it if the test fails)
        assert TOKEN.partition(":")[2] not in log, "the token was logged"

    @property
    def pid(self):
        return self._process.pid

    @property
    def is_running(self):
        return self._process.poll() is None

    @property
    def log(self):
        """All that it has printed, over every start."""
        return self._log.read_text(encoding="utf-8")

    def launch(self):
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(
                self.command, env=self.environment, cwd=self._folder.name, stdout=log, stderr=log
            )

    def start(self):
        self.launch()
        eventually(self.health)

    def wait(self):
        """Its exit status."""
        return self._process.wait(PATIENCE)

    def terminate(self):
        self._process.terminate()

    def stop(self):
        self.terminate()
        return self.wait()

    def kill(self):
        self._process.kill()
        self.wait()

    def restart(self):
        self.stop()
        self.start()

    def close(self):
        if self._process:
            self.kill()
        self._http.close()
        self._folder.cleanup()

    def get(self, path):
        return self._http.get(f"http://127.0.0.1:{self.environment['WORDLER_METRICS_PORT']}{path}")

    def health(self):
        """None until it listens."""
        assert self.is_running, f"the bot has stopped:\n{self.log}"
        try:
            return self.get("/health").json()
        except httpx.TransportError:
            return None

    def metric(self, series):
        """The value of a series, named as Prometheus shows it, labels and all."""
        lines = (line.rpartition(" ") for line in self.get("/metrics").text.splitlines())
        return next(float(value) for name, _, value in lines if name == series)

    def wait_until_idle(self):
        eventually(lambda: self.health() == {"status": "ok", "inbox": 0, "outbox": 0})
