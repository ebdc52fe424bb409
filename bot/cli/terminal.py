"""Rows and questions in a terminal, or through a pipe."""

import os
import sys

import typer

from solver import Boards, Row

_SQUARES = str.maketrans({"g": "🟩", "y": "🟨", ".": "⬛"})
_COLOURS = {"g": ("black", "green"), "y": ("black", "yellow"), ".": ("white", "bright_black")}
_MAX_ANSWER = 4096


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
