import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from solver.cache import Cache

ASKERS = 6


def test_threads_that_ask_at_once_share_one_computation(monkeypatch):
    waiting, runs = threading.Semaphore(0), []

    class Watched(threading.Condition):
        def wait(self, timeout=None):
            waiting.release()
            return super().wait(timeout)

    def compute():
        runs.append(1)
        assert all(waiting.acquire(timeout=30) for _ in range(ASKERS - 1))
        return "value"

    with monkeypatch.context() as patch:
        patch.setattr(threading, "Condition", Watched)
        cache = Cache(2)
    with ThreadPoolExecutor(ASKERS) as pool:
        answers = [pool.submit(cache.get, "key", compute) for _ in range(ASKERS)]
    assert [answer.result() for answer in answers] == ["value"] * ASKERS
    assert len(runs) == 1


def test_an_error_reaches_every_asker_and_is_not_kept():
    cache = Cache(2)
    with ThreadPoolExecutor(ASKERS) as pool:
        answers = [pool.submit(cache.get, "key", lambda: 1 / 0) for _ in range(ASKERS)]
    for answer in answers:
        with pytest.raises(ZeroDivisionError):
            answer.result()
    assert cache.get("key", lambda: "value") == "value"
