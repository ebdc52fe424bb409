"""Waiting for a search in a way that Ctrl-C can end."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from bot.cli.output import progress
from solver import Solver

Result = TypeVar("Result")

_QUIET_SECONDS = 0.5
_POLL_SECONDS = 0.1  # Ctrl-C can't break into an endless wait on every platform


def wait_for(solver: Solver, search: Callable[[], Result]) -> Result:
    """Run `search` on another thread, since compiled code doesn't see Ctrl-C.

    A long wait shows a moving bar and the time taken. Ctrl-C stops `solver`.
    """
    outcome: Future[Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(search())
        except BaseException as error:
            outcome.set_exception(error)

    try:
        threading.Thread(target=run, daemon=True).start()  # a compilation can't be stopped
        if wait([outcome], _QUIET_SECONDS).not_done:
            with progress("Thinking"):
                while wait([outcome], _POLL_SECONDS).not_done:
                    pass
    except KeyboardInterrupt:
        solver.stop()
        raise
    return outcome.result()
