"""Where the commands write: results to standard output, all else to standard error."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from rich.console import Console


class InputError(typer.TyperException):
    """Bad input. The command ends with status 2 and this message on one line."""

    exit_code = 2


def print_json(record: Mapping[str, object]) -> None:
    """Write one result as one line of JSON."""
    print(json.dumps(record))


def note(message: str) -> None:
    """Tell the person something that is not part of the result."""
    print(message, file=sys.stderr)


@contextmanager
def progress(description: str) -> Iterator[Callable[[int, int], None]]:
    """Yield a function of (done, total) that draws a bar, if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return

    from rich.progress import Progress, TimeElapsedColumn

    columns = (*Progress.get_default_columns(), TimeElapsedColumn())
    # Rich would otherwise send results printed meanwhile to the bar's own stream.
    with Progress(
        *columns, console=_console(), transient=True, redirect_stdout=sys.stdout.isatty()
    ) as bar:
        task = bar.add_task(description, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@cache
def _console() -> "Console":
    """The console that all progress bars share, so that they stack."""
    from rich.console import Console

    return Console(stderr=True)
