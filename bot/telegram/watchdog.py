"""A small process that kills the bot if it freezes, or doesn't stop when told to.

A thread can't do this job: while C code holds the interpreter, no other thread and no signal
handler runs. This file is also that process's program, so it imports little.
"""

import faulthandler
import os
import select
import signal
import sys
import time
from collections.abc import Callable

KILL_SECONDS = 7.5
"""After SIGTERM or Ctrl-C. Docker and most other supervisors wait ten."""
FROZEN_SECONDS = 45
_STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM}


def start() -> Callable[[], object]:
    """Returns the heartbeat: once called, it must be called every few seconds.

    The watchdog reads a pipe, and ends when the bot's end of it closes.
    """
    if sys.platform == "win32":  # It has no SIGTERM, and there asyncio needs the wake-up file.
        return lambda: None
    theirs, ours = os.pipe()
    os.set_blocking(ours, False)
    signal.set_wakeup_fd(ours)  # Gets each signal's number, even while Python can't run.
    faulthandler.register(signal.SIGUSR1)
    limits = map(str, (os.getpid(), KILL_SECONDS, FROZEN_SECONDS))
    os.posix_spawn(
        sys.executable,
        [sys.executable, "-I", "-S", __file__, *limits],
        os.environ,
        file_actions=[(os.POSIX_SPAWN_DUP2, theirs, 0)],
        setsigmask=_STOP_SIGNALS,  # A terminal or systemd sends them to both processes.
    )
    os.close(theirs)
    return lambda: os.write(ours, b"\0")


def _watch(bot: int, kill_seconds: float, frozen_seconds: float) -> None:
    deadline, is_beating, silent_seconds = float("inf"), False, 0
    while (left := deadline - time.monotonic()) > 0:
        if select.select([0], [], [], min(left, 1))[0]:
            if not (received := os.read(0, 4096)):
                return
            if _STOP_SIGNALS.intersection(received):
                deadline = min(deadline, time.monotonic() + kill_seconds)
            is_beating, silent_seconds = is_beating or 0 in received, 0
        elif is_beating:
            # Counted and not timed, so that a laptop's sleep is not taken for a freeze.
            silent_seconds += 1
            if silent_seconds >= frozen_seconds:
                break
    if os.getppid() == bot:
        try:
            os.write(2, b"wordler is stuck, and will be killed. Its threads are here:\n")
            os.kill(bot, signal.SIGUSR1)
            time.sleep(0.1)
        finally:
            os.kill(bot, signal.SIGKILL)


if __name__ == "__main__":
    _watch(int(sys.argv[1]), float(sys.argv[2]), float(sys.argv[3]))
