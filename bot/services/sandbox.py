"""Reads strangers' files in child processes, under limits on processor time and memory.

A thread can't be stopped, and no check on a file's content foresees what a decoder will do with it.
The standard library's pools can't kill one job, and would leave their workers behind a killed bot.
"""

import asyncio
import atexit
import ctypes
import faulthandler
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from traceback import format_tb
from typing import Any, TypeVar, cast

Result = TypeVar("Result")

_PR_SET_PDEATHSIG = 1
_IDLE_SECONDS = 60
_CLOCK_SECONDS_A_CPU_SECOND = 10
"""The limit by the clock is the only one on Windows. It is loose, since the machine may be busy."""


@dataclass(frozen=True, slots=True)
class Limits:
    cpu_seconds: float
    megabytes: int


class OverLimitError(Exception):
    """The call passed a limit, or crashed its process."""


class Sandbox:
    """A child process that runs one call at a time. It starts when it is first needed."""

    def __init__(self, limits: Limits, *, stays_warm: bool = False) -> None:
        """Unless it `stays_warm`, the process ends after an idle minute, to free its memory."""
        self._limits = limits
        self._idle_seconds = None if stays_warm else _IDLE_SECONDS
        self._thread = ThreadPoolExecutor(1, "sandbox")
        self._child: tuple[multiprocessing.process.BaseProcess, Connection] | None = None

    async def run(self, call: Callable[[], Result]) -> Result:
        """The call, and what it returns or raises, must be picklable. Cancelling kills it."""
        try:
            result, error = await asyncio.get_running_loop().run_in_executor(
                self._thread, self._exchange, call
            )
        except asyncio.CancelledError:
            self._kill()
            raise
        if error:
            raise error
        return cast(Result, result)

    def _kill(self) -> None:
        if self._child:
            self._child[0].kill()

    def _exchange(self, call: Callable[[], object]) -> tuple[object, Exception | None]:
        if not (self._child and self._child[0].is_alive()):
            self._child = self._start()
        process, pipe = self._child
        try:
            pipe.send(call)
            return cast("tuple[object, Exception | None]", pipe.recv())
        except (EOFError, OSError):
            process.join()
        if process.exitcode == 0:  # Its idle minute ended just as the call was sent.
            return self._exchange(call)
        raise OverLimitError

    def _start(self) -> tuple[multiprocessing.process.BaseProcess, Connection]:
        # A fork would share the bot's sockets, locks and memory.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        arguments = theirs, self._limits, self._idle_seconds
        process = context.Process(target=_serve, args=arguments, daemon=True)
        with theirs:
            process.start()
        atexit.unregister(self._kill)
        atexit.register(self._kill)  # Last, so before multiprocessing waits for its children.
        return process, ours


def _serve(pipe: Connection, limits: Limits, idle_seconds: float | None) -> None:
    # Ctrl-C and systemd signal the whole group. The bot finishes what it can, and then kills us.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Each thread would count against both limits.
    _end_with_parent()
    _limit_memory(limits.megabytes)
    with suppress(EOFError, ConnectionError):
        while pipe.poll(idle_seconds):
            pipe.send(_outcome(pipe.recv(), limits.cpu_seconds))


def _outcome(call: Callable[[], Any], cpu_seconds: float) -> tuple[object, Exception | None]:
    try:
        with _time_limit(cpu_seconds):
            return call(), None
    except MemoryError:
        os._exit(1)
    except Exception as error:
        error.add_note("".join(format_tb(error.__traceback__)))  # Pickling drops the traceback.
        return None, error


@contextmanager
def _time_limit(cpu_seconds: float) -> Iterator[None]:
    """Both timers end the process without Python's help, so they stop a loop in C too."""
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        clock_seconds = cpu_seconds * _CLOCK_SECONDS_A_CPU_SECOND
        faulthandler.dump_traceback_later(clock_seconds, exit=True, file=nowhere)
        _set_cpu_timer(cpu_seconds)
        try:
            yield
        finally:
            _set_cpu_timer(0)
            faulthandler.cancel_dump_traceback_later()


def _set_cpu_timer(seconds: float) -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _limit_memory(megabytes: int) -> None:
    with suppress(ImportError, ValueError):  # Windows has no such limit; or ours is lower already.
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 2**20,) * 2)


def _end_with_parent() -> None:
    """Elsewhere, an orphan ends as soon as it is idle, which the time limit sees to."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
