"""The `wordler` command: its subcommands, and how any of them ends.

Every command's module is imported here, so each imports what is slow to load (Numba, SQLAlchemy,
Telegram's library) inside its functions. That keeps `--help` and completion quick.
"""

import io
import os
import sys
from collections.abc import Sequence

import typer

from bot.cli.output import note

_FAILED, _BAD_INPUT, _INTERRUPTED = 1, 2, 130


def build_app() -> typer.Typer:
    app = typer.Typer(
        name="wordler",
        help="A Wordle companion.",
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback()(lambda: None)
    return app


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit status. A failure is one line on standard error."""
    command = typer.main.get_command(build_app())
    try:
        status = command.main(arguments, "wordler", standalone_mode=False)
        sys.stdout.flush()
    except typer.TyperException as error:
        return _fail(error.format_message(), error.exit_code)
    except typer.Abort:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has all it wants. Python flushes again on exit, so give that somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _FAILED
    except OSError as error:
        if error.filename is None:
            return _fail(str(error), _FAILED)
        return _fail(f"{error.filename}: {error.strerror}", _BAD_INPUT)
    return status if isinstance(status, int) else 0


def _fail(message: str, status: int) -> int:
    note(f"wordler: {' '.join(message.split())}")
    return status


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        # A console that can't show a square, or bytes that aren't text, must not end the program.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    sys.exit(run(sys.argv[1:]))
