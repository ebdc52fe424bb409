"""`wordler stats`: sums up a results file, as `bench` and `backtest` do their games."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import InputError, counted, print_json, printable
from bot.cli.options import GuessesIfGiven, Json
from solver import Rules
from solver.boards import guesses_allowed
from solver.study.results import Summary, read_results, summarise

_BAR_WIDTH = 40


def stats(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Default: standard input.")
    ] = None,
    guesses: GuessesIfGiven = None,
    json: Json = False,
) -> None:
    """Sum up a file of lines like `aback, 4`, as `bench --output` writes."""
    if file is None and sys.stdin.isatty():
        raise InputError("Name a results file, or pipe one in.")
    if file is None or str(file) == "-":
        results = read_results(sys.stdin.buffer)
    else:
        with file.open("rb") as stream:
            results = read_results(stream)
    if guesses is None:
        guesses = guesses_allowed(max((result.boards for result in results), default=1))
    allowed = Rules(guesses=guesses).guesses
    summary = summarise(results, allowed)
    if json:
        print_json(summary_record(summary))
    else:
        show_summary(summary, allowed)


def show_summary(summary: Summary, allowed: int) -> None:
    print(f"Games    {summary.games:,}")
    print(f"Won      {summary.won:,} ({win_rate(summary)}) within {allowed}, {summary.lost:,} lost")
    total = counted(summary.total, "guess", "guesses")
    print(f"Mean     {summary.mean:.4f} ({total}; standard error {summary.standard_error:.3f})")
    if summary.lost and summary.mean_when_won:
        print(f"         {summary.mean_when_won:.4f} in the games won")
    print()
    tallest = max(summary.histogram.values())
    for guesses, games in summary.histogram.items():
        bar = printable("█", "#") * -(-games * _BAR_WIDTH // tallest)
        print(f"{guesses:>3} {games:>7,} {bar}".rstrip())
    print()
    print("Hardest ", ", ".join(f"{word.upper()} {guesses}" for word, guesses in summary.hardest))


def win_rate(summary: Summary) -> str:
    """Rounded down, so that 100% means no loss."""
    return f"{summary.won * 10_000 // summary.games / 100:.2f}%"


def summary_record(summary: Summary) -> dict[str, object]:
    return {
        "games": summary.games,
        "won": summary.won,
        "total": summary.total,
        "mean": summary.mean,
        "standard_error": summary.standard_error,
        "mean_when_won": summary.mean_when_won,
        "histogram": summary.histogram,
        "hardest": [result._asdict() for result in summary.hardest],
    }
