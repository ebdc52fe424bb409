"""`wordler book`: rebuild a book, or rank openers."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import counted, print_json, progress
from bot.cli.options import GameOptions, Json, clean_word, grouped
from bot.cli.player import Threads
from solver import Position, Solver
from solver.search.books import FOLDER
from solver.search.dispatch import promising_guesses
from solver.search.effort import Resources
from solver.study.book_building import build_book, rank_openers

MAX_RANKED = 1000


@grouped
def book(
    game: GameOptions,
    opener: Annotated[
        str | None, typer.Option(metavar="WORD", help="Build on this opener, or rank it too.")
    ] = None,
    rank: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=MAX_RANKED, help="Rank the N most promising openers instead."
        ),
    ] = None,
    output: Annotated[
        Path,
        typer.Option(
            metavar="FOLDER", show_default=False, help="Write here, not over the installed book."
        ),
    ] = FOLDER,
    threads: Threads = None,
    json: Json = False,
) -> None:
    """Rebuild the book of first guesses for an answer set and its rules, or rank openers."""
    start = game.start().positions[0]
    if opener is not None:
        # Choosing refuses a word that is not in the list.
        opener = Solver().choose(start, clean_word(opener, start.answers.language))
    with progress("Building the book" if rank is None else "Ranking openers") as report:
        resources = Resources.checked(threads, progress=report)
        if rank is None:
            _build(start, opener, resources, output, json)
        else:
            _rank(start, rank, opener, resources, json)


def _build(
    start: Position, opener: str | None, resources: Resources, folder: Path, json: bool
) -> None:
    folder.mkdir(parents=True, exist_ok=True)  # fail before the search, not after it
    built = build_book(start, resources, opener)
    file, first = built.save(start, folder), built.advice[""]
    if json:
        print_json({"guess": first.guess, "expected": first.expected, "file": str(file)})
    else:
        print(f"{first.guess.upper()}: {first.expected:.4f} guesses a game.")
        print(f"Wrote {counted(len(built.advice), 'position')} to {file}")


def _rank(
    start: Position, count: int, opener: str | None, resources: Resources, json: bool
) -> None:
    guesses = promising_guesses(start, count)
    if opener is not None and opener not in guesses:
        guesses.append(opener)
    for place, ranked in enumerate(rank_openers(start, guesses, resources), 1):
        if json:
            print_json({"guess": ranked.guess, "expected": ranked.expected, "lost": ranked.lost})
        else:
            print(f"{place:4}. {ranked.guess.upper()}  {ranked.expected:.4f}  {ranked.lost:,} lost")
