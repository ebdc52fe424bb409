import asyncio
from datetime import timedelta

import pytest

from bot.errors import SetupError
from bot.telegram.tasks import repeat, running, until


async def test_a_job_that_fails_runs_again(caplog):
    failures, done = [SetupError("disk full"), KeyError()], asyncio.Event()

    async def job():
        if failures:
            raise failures.pop()
        done.set()

    await until(done, repeat("Backing up", job, timedelta(0)))
    assert caplog.messages == ["Backing up failed", "Backing up failed: disk full"]


async def test_a_routine_that_fails_ends_its_block_with_its_own_error():
    async def revoked():
        raise SetupError("revoked")

    with pytest.raises(SetupError, match="revoked"):
        async with running(revoked()):
            await asyncio.Event().wait()
