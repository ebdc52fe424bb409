"""`wordler [GUESS HINT]...`: the next guess."""

from importlib.metadata import version as installed_version
from typing import Annotated

import typer

from bot.cli.options import GameOptions, Json, grouped
from bot.cli.output import counted, note, print_json
from bot.cli.player import PlayerOptions
from bot.cli.routing import ROWS_OPTION
from bot.cli.rows import AnyWord, given_rows, with_rows
from bot.cli.terminal import show_row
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
        print(f"wordler {installed_version('wordler-telegram')}")
        return
    rows = given_rows(typed or [])
    start = game.start("daily", len(rows[0].guess) if rows else None)
    position = with_rows(start, rows, any_word)
    for row in () if json else rows:
        show_row(row)
    if position.solved:
        show_solved(position, json)
        return
    with playing.player(start) as player:
        advice = player.advise(position)
    show_advice(position, advice, json)


def show_advice(position: Position, advice: Advice, json: bool) -> None:
    if not position.guesses_left:
        note(f"All {position.rules.guesses} guesses are used, so this one comes too late.")
    if json:
        print_json(
            {
                "guess": advice.guess,
                "remaining": advice.remaining,
                "expected": advice.expected,
                "proven": advice.proven,
            }
        )
        return
    aside = f" (tests letters; {advice.best_candidate.upper()} could win now)"
    is_a_test = position.rows and advice.best_candidate != advice.guess
    print(f"Try {advice.guess.upper()}{aside if is_a_test else ''}")
    fit = counted(advice.remaining, "word fits", "words fit")
    proof = ", the proven best" if advice.proven else ""
    print(f"{fit}. Expected guesses from here: {advice.expected:.2f}{proof}.")
    if position.rows and advice.remaining > 1 and (likely := position.likely[:_LIKELIEST_SHOWN]):
        print("Likeliest:", ", ".join(f"{word.upper()} {_percent(p)}" for word, p in likely))


def show_solved(position: Position, json: bool) -> None:
    if json:
        print_json({"guess": None, "remaining": 1, "expected": 0.0, "proven": True})
    else:
        print(f"Solved in {len(position.rows)}.")


def _percent(probability: float) -> str:
    """Never 0% or 100%: other words fit too."""
    return "<1%" if probability < 0.005 else f"{min(probability, 0.99):.0%}"
