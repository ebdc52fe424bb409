"""The entry point of `wordler`, and its handling of errors and exit statuses."""

import atexit
import errno
import gc
import io
import logging
import os
import sys
from collections.abc import Sequence

_FAILED, _BAD_INPUT, _INTERRUPTED = 1, 2, 130
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
_OBJECTS_PER_COLLECTION = 50_000


def main() -> None:
    # Importing Numba and NumPy is most of a short run. These lines shorten it, by sparing the
    # collector their long-lived objects, and BLAS the threads that our small arrays never use.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            _carry_squares(stream)
    if sys.stderr.isatty():
        _explain_long_waits()
    try:
        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit status. A failure is one line on standard error."""
    # Imported here, so that `main` can set up the process first.
    import typer

    from bot.cli.commands import root_command
    from bot.cli.routing import route
    from bot.host import SetupError
    from solver import WordlerError

    root = root_command()
    try:
        status = root.main(route(arguments, root), "wordler", standalone_mode=False)
        sys.stdout.flush()
    except typer.TyperException as error:
        return _fail(error.format_message(), error.exit_code)
    except (WordlerError, SetupError) as error:
        return _fail(str(error), _BAD_INPUT)
    except typer.Abort:
        return _INTERRUPTED
    except OSError as error:
        return _fail_on(error)
    return status if isinstance(status, int) else 0


def _fail_on(error: OSError) -> int:
    if error.filename is not None:
        return _fail(f"{error.filename}: {error.strerror}", _BAD_INPUT)
    if error.errno not in _CLOSED_PIPE:
        return _fail(str(error), _FAILED)
    # The reader has all it wants. Python flushes again on exit, so give that somewhere to go.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return _FAILED


def _carry_squares(stream: io.TextIOWrapper) -> None:
    # Windows gives a pipe, and so Git Bash, an old code page that has no squares.
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
        stream.reconfigure(encoding="utf-8")
    # A console that can't show a square, or bytes that aren't text, must not end the program.
    stream.reconfigure(errors="replace")


def _explain_long_waits() -> None:
    """The solver logs when it has to compile, which a person would otherwise take for a hang."""
    log = logging.getLogger("solver")
    log.setLevel(logging.INFO)
    log.addHandler(logging.StreamHandler())
    log.propagate = False


def _fail(message: str, status: int) -> int:
    print(f"wordler: {' '.join(message.split())}", file=sys.stderr)
    return status
