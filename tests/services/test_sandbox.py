import asyncio
import os
import re
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from bot.services.sandbox import Limits, OverLimitError, Sandbox
from tests.standin.process import ROOT, eventually, soon

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and /proc")
LOOP_IN_C = partial(sum, range(10**15))


def is_running(pid):
    try:
        return not re.search(r"\) Z ", Path(f"/proc/{pid}/stat").read_text())
    except OSError:
        return False


@pytest.fixture
def sandbox():
    return Sandbox(Limits(cpu_seconds=0.1, megabytes=200))


async def test_one_process_answers_call_after_call_and_errors_come_back(sandbox):
    pid = await sandbox.run(os.getpid)
    with pytest.raises(ValueError, match="invalid literal"):
        await sandbox.run(partial(int, "x"))
    assert await sandbox.run(os.getpid) == pid != os.getpid()


@pytest.mark.parametrize(
    "call",
    [
        LOOP_IN_C,
        partial(time.sleep, 600),
        partial(os._exit, 3),
        pytest.param(partial(bytes, 300 * 2**20), marks=on_linux),
    ],
)
async def test_a_call_past_a_limit_is_stopped_and_the_next_one_works(sandbox, call):
    with pytest.raises(OverLimitError):
        await sandbox.run(call)
    assert await sandbox.run(partial(int, "7")) == 7


@on_linux
async def test_an_idle_process_ends_and_is_replaced(monkeypatch):
    monkeypatch.setattr("bot.services.sandbox._IDLE_SECONDS", 0.2)
    sandbox = Sandbox(Limits(cpu_seconds=60, megabytes=200))
    pid = await sandbox.run(os.getpid)
    await soon(lambda: not is_running(pid))
    assert await sandbox.run(os.getpid) != pid


@on_linux
async def test_cancelling_kills_the_process(tmp_path):
    sandbox = Sandbox(Limits(cpu_seconds=600, megabytes=200))
    pid = await sandbox.run(os.getpid)
    begun = tmp_path / "begun"
    work = f"open({str(begun)!r}, 'w').close(); sum(range(10**15))"
    task = asyncio.create_task(sandbox.run(partial(exec, work)))
    await soon(begun.exists)
    task.cancel()
    await soon(lambda: not is_running(pid))
    assert await sandbox.run(os.getpid) != pid


@on_linux
@pytest.mark.parametrize("stop", [signal.SIGINT, getattr(signal, "SIGKILL", None)])
def test_a_busy_process_does_not_outlive_the_bot(stop):
    script = """
import asyncio
from functools import partial
from bot.services.sandbox import Limits, Sandbox

async def main():
    sandbox = Sandbox(Limits(cpu_seconds=120, megabytes=200))
    work = "import os; print(os.getpid(), flush=True); sum(range(10**15))"
    await sandbox.run(partial(exec, work))

asyncio.run(main())
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=ROOT) as bot:
        pid = int(bot.stdout.readline())
        bot.send_signal(stop)
    eventually(lambda: not is_running(pid))
