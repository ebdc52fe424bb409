import signal
import threading

import pytest

from bot.cli.waiting import wait_for
from solver import Position, Solver, StoppedError, answer_set


def test_ctrl_c_ends_the_wait_and_stops_the_solver():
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
