import asyncio
import contextvars
import os
import sys
import threading
import time

import pytest

from bot.services.workers import NICENESS, Workers

ANN, BOB, CAT = 1, 2, 3


class Gated:
    """Work that notes its start and then waits to be let through."""

    def __init__(self):
        self.started = []
        self.gate = threading.Event()

    def __call__(self, name):
        self.started.append(name)
        assert self.gate.wait(60)
        return name.upper()


@pytest.fixture
def workers(monkeypatch):
    monkeypatch.setattr("bot.services.workers.SEARCHES_AT_ONCE", 1)
    monkeypatch.setattr("bot.services.workers.SEARCHES_KEPT", 2)
    return Workers()


@pytest.fixture
def work():
    gated = Gated()
    yield gated
    gated.gate.set()


async def ask(workers, work, *requests):
    tasks = [asyncio.create_task(workers.search(who, work, name)) for who, name in requests]
    await asyncio.sleep(0)
    return tasks


async def test_equal_requests_share_one_job_running_or_waiting(workers, work):
    tasks = await ask(workers, work, (ANN, "a"), (BOB, "a"), (ANN, "b"), (CAT, "b"))
    work.gate.set()
    assert await asyncio.gather(*tasks) == ["A", "A", "B", "B"]
    assert work.started == ["a", "b"]


async def test_people_take_turns(workers, work):
    requests = (ANN, "a1"), (ANN, "a2"), (ANN, "a3"), (BOB, "b1"), (BOB, "b2"), (CAT, "c1")
    tasks = await ask(workers, work, *requests)
    work.gate.set()
    await asyncio.gather(*tasks)
    assert work.started == ["a1", "b1", "c1", "a2", "b2", "a3"]


async def test_cheap_work_and_a_recent_search_never_wait_for_a_search(workers, work):
    await workers.search(BOB, str.title, "review")
    [costly] = await ask(workers, work, (ANN, "a"))
    assert await workers.search(BOB, str.title, "review") == "Review"
    assert await workers.advise(BOB, str.title, "row") == "Row"
    assert await workers.read_screenshot(BOB, str.title, "board") == "Board"
    assert await workers.run(str.title, "picture") == "Picture"
    assert not costly.done()
    work.gate.set()
    await costly


async def test_one_persons_pictures_hold_up_nobody_else(workers):
    slow = [asyncio.create_task(workers.read_screenshot(ANN, time.sleep, s)) for s in (18, 19)]
    await asyncio.sleep(0)
    assert await workers.read_screenshot(BOB, str.title, "board") == "Board"
    assert not any(each.done() for each in slow)
    for each in slow:
        each.cancel()


async def test_only_the_searches_used_last_are_kept(workers, work):
    work.gate.set()
    for name in "abacab":
        await workers.search(ANN, work, name)
    assert work.started == list("abcb")


async def test_giving_up_drops_a_waiting_job_but_not_one_that_another_wants(workers, work):
    first, shared, dropped, last = await ask(
        workers, work, (ANN, "a"), (BOB, "a"), (CAT, "b"), (ANN, "c")
    )
    first.cancel()
    dropped.cancel()
    await asyncio.wait([first, dropped])
    work.gate.set()
    assert await asyncio.gather(shared, last) == ["A", "C"]
    assert work.started == ["a", "c"]


async def test_a_failure_reaches_everyone_who_asked_and_frees_the_thread(workers):
    asked = (workers.search(who, int, "x") for who in (ANN, BOB))
    failures = await asyncio.gather(*asked, return_exceptions=True)
    assert [type(each) for each in failures] == [ValueError, ValueError]
    assert await workers.search(ANN, int, "1") == 1


async def test_a_job_sees_its_callers_context_variables(workers):
    language = contextvars.ContextVar("language")
    language.set("es")
    assert await workers.run(language.get) == "es"
    assert await workers.search(ANN, language.get) == "es"


@pytest.mark.skipif(sys.platform != "linux", reason="only there has a thread a priority of its own")
async def test_searches_give_way_to_other_replies(workers):
    usual = os.nice(0)
    assert await workers.search(ANN, os.nice, 0) == min(usual + NICENESS, 19)
    assert await workers.advise(ANN, os.nice, 0) == os.nice(0) == usual
