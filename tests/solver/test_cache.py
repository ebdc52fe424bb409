import threading
from concurrent.futures import Future, ThreadPoolExecutor

import pytest

from solver.cache import Cache

ASKERS = 6


def ask_together(cache, outcome, monkeypatch):
    """Six threads ask for one key, and the computation ends only when five are waiting on it."""
    all_there, runs = threading.Barrier(ASKERS, timeout=30), []

    class Awaited(Future):
        def result(self):
            all_there.wait()
            return super().result()

    def compute():
        runs.append(1)
        all_there.wait()
        return outcome()

    monkeypatch.setattr("solver.cache.Future", Awaited)
    with ThreadPoolExecutor(ASKERS) as pool:
        answers = [pool.submit(cache.get, "key", compute) for _ in range(ASKERS)]
    assert len(runs) == 1
    return answers


def test_threads_that_ask_at_once_share_one_computation(monkeypatch):
    answers = ask_together(Cache(2), lambda: "value", monkeypatch)
    assert [answer.result() for answer in answers] == ["value"] * ASKERS


def test_an_error_reaches_every_asker_and_is_not_kept(monkeypatch):
    cache = Cache(2)
    for answer in ask_together(cache, lambda: 1 / 0, monkeypatch):
        with pytest.raises(ZeroDivisionError):
            answer.result()
    assert cache.get("key", lambda: "value") == "value"
