import asyncio
from datetime import timedelta

import pytest
from telegram.error import NetworkError

from bot.host import SetupError
from bot.telegram.api.errors import pause_after
from bot.telegram.tasks import repeat, running, until


async def test_a_job_that_fails_runs_again(caplog):
    failures, done = [SetupError("disk full"), KeyError()], asyncio.Event()

    async def job():
        if failures:
            raise failures.pop()
        done.set()

    await until(done, repeat("Backing up", job, timedelta(0)))
    assert caplog.messages == ["Backing up failed", "Backing up failed: disk full"]


def test_an_outage_is_met_with_longer_pauses_up_to_ten_seconds():
    pauses = [pause_after(NetworkError("away"), failures) for failures in (1, 2, 6, 7, 10**6)]
    assert pauses == [0.25, 0.5, 8, 10, 10]


async def test_a_routine_that_fails_ends_its_block_with_its_own_error():
    async def revoked():
        raise SetupError("revoked")

    with pytest.raises(SetupError, match="revoked"):
        async with running(revoked()):
            await asyncio.Event().wait()
