"""`wordler [GUESS HINT]...`: the next guess."""

from collections.abc import Sequence
from typing import Annotated

import typer

from bot.cli.console import InputError, counted, note, print_json, show_turn
from bot.cli.options import BoardCount, GameOptions, Json, grouped
from bot.cli.player import PlayerOptions
from bot.cli.playing.rows import AnyWord, Given, read_given
from bot.cli.routing import ROWS_OPTION
from bot.locales import percent
from solver import Boards, BoardsAdvice, Position, answer_set

_LIKELIEST_SHOWN = 6
_SHOWN_A_BOARD = 4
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
    count: BoardCount = 1,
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
    given = read_given(typed or [], game, count)
    boards = given.boards(game, count, "daily", any_word)
    if boards.several and (candidates or alternatives):
        raise InputError("--candidates and --alternatives are for one board.")
    position = boards.positions[0]
    with playing.player(boards) as player:
        advice = None if boards.solved else player.advise(boards)
        ranked = player.alternatives(boards, alternatives) if advice and alternatives else ()
    if advice and not boards.guesses_left:
        note(f"All {boards.rules.guesses} guesses are used, so this one comes too late.")
    if json:
        record = advice_record(boards, advice) | _picture_record(given)
        print_json(record | _lists_record(position, ranked if alternatives else None, candidates))
        return
    for turn in range(len(boards.played)):
        show_turn(boards, turn)
    show_advice(boards, advice)
    if ranked:
        _show_alternatives(position, ranked)
    if candidates and advice:
        _show_candidates(position)
    if boards.answers.name == "daily" and boards.answers == answer_set():
        note("No history of past answers, so advice is weaker. Try `wordler history update`.")


def advice_record(boards: Boards, advice: BoardsAdvice | None) -> dict[str, object]:
    """No advice stands for a game that is won."""
    fitting: dict[str, object] = {"remaining": boards.remaining[0] or 1}
    if boards.several:
        fitting = {"remaining": boards.remaining, "sure_answers": boards.sure}
    if advice is None:
        return {"guess": None, **fitting, "expected": 0.0, "proven": True}
    return {"guess": advice.guess, **fitting, "expected": advice.expected, "proven": advice.proven}


def show_advice(boards: Boards, advice: BoardsAdvice | None) -> None:
    if advice is None:
        print(f"Solved in {len(boards.played)}.")
        return
    could_win = advice.best_candidate or advice.guess
    aside = f" (tests letters; {could_win.upper()} could win now)"
    is_a_test = boards.played and could_win != advice.guess
    print(f"Try {advice.guess.upper()}{aside if is_a_test else ''}")
    among = " of the familiar words" if boards.rules.familiar and not any(boards.sure) else ""
    proof = f", the proven best{among}" if advice.proven else ""
    if not boards.several:
        _show_one_board(boards.positions[0], f"{advice.expected:.2f}{proof}")
    elif boards.played:  # Before any hint, the estimate is too high to be of use.
        show_open_boards(boards)
        print(f"Expected guesses from here: {advice.expected:.1f}{proof}.")


def _show_one_board(position: Position, expected: str) -> None:
    print(f"{_fitting(position)}. Expected guesses from here: {expected}.")
    likely = (
        position.chances[: len(position.likely)] if position.rules.familiar else position.likely
    )
    if position.rows and position.remaining > 1 and (likely := likely[:_LIKELIEST_SHOWN]):
        print("Likeliest:", ", ".join(f"{word.upper()} {percent(p)}" for word, p in likely))


def show_open_boards(boards: Boards) -> None:
    for board in boards.open:
        position = boards.positions[board]
        words = [word.upper() for word, _ in position.chances[: len(position.likely)]]
        if position.remaining == 1 and words:
            print(f"Board {board + 1}: it is {words[0]}")
        else:
            likely = f", likeliest {', '.join(words)}" if 0 < len(words) <= _SHOWN_A_BOARD else ""
            print(f"Board {board + 1}: {_fitting(position)}{likely}")


def _fitting(position: Position) -> str:
    return counted(position.remaining, "word fits", "words fit")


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


def _picture_record(given: Given) -> dict[str, object]:
    if not (picture := given.picture):
        return {}
    boards = [[[row.guess, row.hint] for row in board] for board in picture.boards]
    if len(boards) == 1:
        return {"rows": boards[0], "sure": picture.sure}
    return {"boards": boards, "sure": picture.sure, "partial": picture.partial}
