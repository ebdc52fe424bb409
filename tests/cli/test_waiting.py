import signal
import threading

import pytest

from bot.cli.player import wait_for
from solver import Position, Solver, StoppedError, answer_set


@pytest.fixture
def ctrl_c_heeded():
    """A shell starts a background job with Ctrl-C ignored."""
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, earlier)


def test_ctrl_c_ends_the_wait_and_stops_the_solver(ctrl_c_heeded):
    solver, released = Solver(), threading.Event()

    def search():
        signal.raise_signal(signal.SIGINT)
        released.wait(30)

    with pytest.raises(KeyboardInterrupt):
        wait_for(solver, search)
    released.set()
    with pytest.raises(StoppedError):
        solver.advise(Position(answer_set()))


def test_the_searchs_error_is_raised_to_the_caller():
    with pytest.raises(ZeroDivisionError):
        wait_for(Solver(), lambda: 1 / 0)
