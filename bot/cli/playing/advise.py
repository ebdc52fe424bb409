"""`wordler [GUESS HINT]...`: the next guess."""

from collections.abc import Sequence
from typing import Annotated

import typer

from bot.cli.boards import advice as boards_advice
from bot.cli.options import BoardCount, GameOptions, Json, grouped
from bot.cli.output import InputError, note, print_json
from bot.cli.player import PlayerOptions
from bot.cli.playing.rows import AnyWord, Given, given_rows, names_a_picture, with_rows
from bot.cli.routing import ROWS_OPTION
from bot.cli.terminal import show_row
from bot.locales import percent
from bot.wording import counted
from solver import Advice, AnswerSet, Position, answer_set

_LIKELIEST_SHOWN = 6
_MAX_ALTERNATIVES = 100


@grouped
def advise(
    context: typer.Context,
    game: GameOptions,
    playing: PlayerOptions,
    typed: Annotated[list[str] | None, typer.Option(ROWS_OPTION, hidden=True)] = None,
    any_word: AnyWord = False,
    candidates: Annotated[
        bool, typer.Option("--candidates", help="List every word that fits, with its chance.")
    ] = False,
    alternatives: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=_MAX_ALTERNATIVES, help="List the N best guesses."),
    ] = None,
    boards: BoardCount = 1,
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
    typed = typed or []
    may_be_one = boards == 1 or names_a_picture(typed)
    given = given_rows(typed, game, several=True) if may_be_one else Given()
    if boards > 1 or given.boards:
        if candidates or alternatives:
            raise InputError("--candidates and --alternatives are for one board.")
        several = boards_advice.given_boards(boards, game, typed, any_word, given)
        boards_advice.advise(several, playing, given, json)
        return
    start = game.start("daily", given.length)
    # A picture shows what the person's game accepted, whatever our list says.
    position = with_rows(start, given.rows, any_word or given.sure is not None)
    with playing.player(start) as player:
        advice = None if position.solved else player.advise(position)
        ranked = player.alternatives(position, alternatives) if advice and alternatives else ()
    if advice and not position.guesses_left:
        note(f"All {game.allowed} guesses are used, so this one comes too late.")
    if json:
        record = advice_record(advice) | _reading_record(given)
        print_json(record | _lists_record(position, ranked if alternatives else None, candidates))
        return
    for row in position.rows:
        show_row(row)
    show_advice(position, advice)
    if ranked:
        _show_alternatives(position, ranked)
    if candidates and advice:
        _show_candidates(position)
    _note_missing_history(start.answers)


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
    among = " of the familiar words" if position.rules.familiar and advice.remaining > 1 else ""
    proof = f", the proven best{among}" if advice.proven else ""
    print(f"{fit}. Expected guesses from here: {advice.expected:.2f}{proof}.")
    likely = (
        position.chances[: len(position.likely)] if position.rules.familiar else position.likely
    )
    if position.rows and advice.remaining > 1 and (likely := likely[:_LIKELIEST_SHOWN]):
        print("Likeliest:", ", ".join(f"{word.upper()} {percent(p)}" for word, p in likely))


def _show_alternatives(position: Position, ranked: Sequence[tuple[str, float]]) -> None:
    print("\nThe best guesses, with the guesses expected:")
    possible = set(position.candidates)
    for guess, expected in ranked:
        print(f"{guess.upper()}  {expected:.2f}" + ("" if guess in possible else "  tests letters"))


def _show_candidates(position: Position) -> None:
    print("\nThe words that fit, likeliest first:")
    for word, chance in position.chances:
        print(f"{word.upper()}  {percent(chance):>4}")
    if slurs := position.remaining - len(position.chances):
        print(f"Not listed: {counted(slurs, 'slur')}.")


def _lists_record(
    position: Position, ranked: Sequence[tuple[str, float]] | None, candidates: bool
) -> dict[str, object]:
    record: dict[str, object] = {}
    if ranked is not None:
        record["alternatives"] = [{"guess": word, "expected": mean} for word, mean in ranked]
    if candidates:
        record["candidates"] = [{"word": word, "chance": p} for word, p in position.chances]
    return record


def _note_missing_history(answers: AnswerSet) -> None:
    if answers.name == "daily" and answers == answer_set():
        note("No history of past answers, so advice is weaker. Try `wordler history update`.")


def _reading_record(given: Given) -> dict[str, object]:
    if given.sure is None:
        return {}
    return {"rows": [[row.guess, row.hint] for row in given.rows], "sure": given.sure}
