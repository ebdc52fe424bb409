"""`wordler assist`: suggests a guess, asks for its hint, and repeats."""

from dataclasses import replace
from typing import Annotated

import typer

from bot.chat.widgets.problems import describe
from bot.cli.options import GameOptions, Json, grouped
from bot.cli.output import InputError, note, print_json
from bot.cli.player import PlayerOptions
from bot.cli.playing.advise import advice_record, show_advice
from bot.cli.playing.rows import AnyWord, given_rows, with_rows
from bot.cli.terminal import ask, show_row
from bot.reading.text import Hints, Problem, Rows, Words, read
from solver import Position, Row, WordlerError

_HOW = (
    "Type the hint (g green, y yellow, . grey), or a guess of your own; "
    "or: solved (y), not accepted (n), undo (u), quit (q)."
)


@grouped
def assist(
    game: GameOptions,
    playing: PlayerOptions,
    typed: Annotated[
        list[str] | None, typer.Argument(metavar="[GUESS HINT]...", help="The rows so far.")
    ] = None,
    any_word: AnyWord = False,
    json: Json = False,
) -> None:
    """Get advice a guess at a time, while you play elsewhere."""
    given = given_rows(typed or [])
    start = game.start("daily", given.length)
    steps = [with_rows(start, given.rows, any_word)]
    note(_HOW)
    with playing.player(start) as player:
        while not steps[-1].solved and steps[-1].guesses_left:
            position = steps[-1]
            advice = player.advise(position)
            if json:
                print_json(advice_record(advice))
            else:
                show_advice(position, advice)
            if not _take_turn(steps, advice.guess, any_word):
                return
            for row in () if json else steps[-1].rows[len(position.rows) :]:
                show_row(row)
    if not json:
        _show_ending(steps[-1])
    elif steps[-1].solved:
        print_json(advice_record(None))


def _show_ending(position: Position) -> None:
    if position.solved:
        show_advice(position, None)
    else:
        likely = ", ".join(word.upper() for word, _ in position.likely[:10])
        print(f"Out of guesses. It may have been: {likely}" if likely else "Out of guesses.")


def _take_turn(steps: list[Position], guess: str, any_word: bool) -> bool:
    """Ask until the person's reply adds a step or takes one back. False if they leave."""
    while (reply := ask(f"Hint for {guess.upper()}:")) is not None:
        if reply in ("u", "undo"):
            del steps[max(len(steps) - 1, 1) :]
            return True
        try:
            outcome = _understand(reply, steps[-1], guess, any_word)
        except (InputError, WordlerError) as error:
            note(str(error))
            continue
        if isinstance(outcome, Position):
            steps.append(outcome)
            return True
        guess = outcome
    return False


def _understand(reply: str, position: Position, guess: str, any_word: bool) -> Position | str:
    """The position that `reply` leads to, or the word that the person played instead."""
    if reply in ("y", "yes", "solved"):
        return position.after(Row(guess, "g" * len(guess)))
    if reply in ("n", "no", "not accepted"):
        without = replace(position, refused=position.refused | {guess})
        if not without.remaining:
            raise InputError("No other word fits. Check the hints, and undo any that is wrong.")
        return without
    match read(reply):
        case Hints([hint]):
            return with_rows(position, (Row(guess, hint),), any_word)
        case Rows(rows):
            return with_rows(position, rows, any_word)
        case Words([word]):
            position.check_length(word)
            return word
        case Problem(reason):
            raise InputError(describe(reason))
    raise InputError(_HOW)
