"""`wordler [GUESS HINT]...`: the next guess."""

from typing import Annotated

import typer

from bot.cli.options import GameOptions, Json, grouped
from bot.cli.output import note, print_json
from bot.cli.player import PlayerOptions
from bot.cli.playing.rows import AnyWord, Given, given_rows, with_rows
from bot.cli.routing import ROWS_OPTION
from bot.cli.terminal import show_row
from bot.locales import percent
from bot.wording import counted
from solver import Advice, Position

_LIKELIEST_SHOWN = 6


@grouped
def advise(
    context: typer.Context,
    game: GameOptions,
    playing: PlayerOptions,
    typed: Annotated[list[str] | None, typer.Option(ROWS_OPTION, hidden=True)] = None,
    any_word: AnyWord = False,
    json: Json = False,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """The next Wordle guess, from your rows or a screenshot. With neither, the opener.

    A hint has g for green, y for yellow and a dot for grey: wordler learn .g.y. durst ..y..
    """
    if context.invoked_subcommand:
        return
    if version:
        from importlib.metadata import version as installed_version

        print(f"wordler {installed_version('wordler-telegram')}")
        return
    given = given_rows(typed or [])
    start = game.start("daily", given.length)
    # A picture shows what the person's game accepted, whatever our list says.
    position = with_rows(start, given.rows, any_word or given.sure is not None)
    with playing.player(start) as player:
        advice = None if position.solved else player.advise(position)
    if advice and not position.guesses_left:
        note(f"All {game.allowed} guesses are used, so this one comes too late.")
    if json:
        print_json(advice_record(advice) | _reading_record(given))
        return
    for row in given.rows:
        show_row(row)
    show_advice(position, advice)


def advice_record(advice: Advice | None) -> dict[str, object]:
    """None stands for a board that is solved."""
    if advice is None:
        return {"guess": None, "remaining": 1, "expected": 0.0, "proven": True}
    return {name: getattr(advice, name) for name in ("guess", "remaining", "expected", "proven")}


def show_advice(position: Position, advice: Advice | None) -> None:
    if advice is None:
        print(f"Solved in {len(position.rows)}.")
        return
    aside = f" (tests letters; {advice.best_candidate.upper()} could win now)"
    is_a_test = position.rows and advice.best_candidate != advice.guess
    print(f"Try {advice.guess.upper()}{aside if is_a_test else ''}")
    fit = counted(advice.remaining, "word fits", "words fit")
    proof = ", the proven best" if advice.proven else ""
    print(f"{fit}. Expected guesses from here: {advice.expected:.2f}{proof}.")
    if position.rows and advice.remaining > 1 and (likely := position.likely[:_LIKELIEST_SHOWN]):
        print("Likeliest:", ", ".join(f"{word.upper()} {percent(p)}" for word, p in likely))


def _reading_record(given: Given) -> dict[str, object]:
    if given.sure is None:
        return {}
    return {"rows": [[row.guess, row.hint] for row in given.rows], "sure": given.sure}
