"""What the commands show and ask. Results go to standard output, all else to standard error."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

import typer

from solver import Boards, Row

if TYPE_CHECKING:
    from rich.console import Console

_SQUARES = str.maketrans({"g": "🟩", "y": "🟨", ".": "⬛"})
_COLOURS = {"g": ("black", "green"), "y": ("black", "yellow"), ".": ("white", "bright_black")}
_MAX_ANSWER = 4096


class InputError(typer.TyperException):
    """Bad input. The command ends with status 2 and this message on one line."""

    exit_code = 2


def print_json(record: Mapping[str, object]) -> None:
    """Write one result as one line of JSON."""
    print(json.dumps(record))


def note(message: str) -> None:
    """Tell the person something that is not part of the result."""
    print(message, file=sys.stderr)


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """Return "1 word" or "2,315 words"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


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


def show_row(row: Row, remark: str = "") -> None:
    """Coloured tiles on a terminal, and elsewhere squares. The hint never rests on colour alone."""
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        tiles = "".join(map(_tile, row.guess.upper(), row.hint))
        text = f"{tiles}  {row.hint}"
    else:
        text = f"{_squares(row.hint)} {row.guess.upper()}"
    typer.echo(f"{text}  {remark}".rstrip())


def show_turn(boards: Boards, turn: int, remark: str = "") -> None:
    """One guess on every board, side by side, with a gap for each board solved before it."""
    if not boards.several:
        show_row(boards.positions[0].rows[turn], remark)
        return
    guess = boards.played[turn]
    gap = " " * len(guess) * (2 if printable("🟩", "") else 1)  # a square is two columns wide
    hints = (
        _squares(each.rows[turn].hint) if each.rows[turn:] else gap for each in boards.positions
    )
    typer.echo(f"{' '.join(hints)} {guess.upper()}  {remark}".rstrip())


def printable(text: str, plain: str) -> str:
    """`text` if the console can show it, and otherwise `plain`."""
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return plain
    return text


def ask(question: str, leaving: tuple[str, ...] = ("q", "quit")) -> str | None:
    """The next line that isn't blank, in lower case; None at the end, or on a word of `leaving`."""
    sys.stdout.flush()
    while True:
        if sys.stdin.isatty():
            print(question, end=" ", file=sys.stderr, flush=True)
        line = sys.stdin.readline(_MAX_ANSWER)
        answer = " ".join(line.lstrip("\ufeff").lower().split())
        if not line or answer in leaving:
            return None
        if answer:
            return answer


def _squares(hint: str) -> str:
    return printable(hint.translate(_SQUARES), hint)


def _tile(letter: str, tile: str) -> str:
    foreground, background = _COLOURS[tile]
    return typer.style(f" {letter} ", fg=foreground, bg=background, bold=True)
