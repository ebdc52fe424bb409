"""`wordler stats`: sums up a results file."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import GuessesIfGiven, Json
from bot.cli.output import InputError, print_json
from bot.cli.study.summary import show_summary, summary_record
from solver import Rules
from solver.boards import guesses_allowed
from solver.study.results import read_results, summarise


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
