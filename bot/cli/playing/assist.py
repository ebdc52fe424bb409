"""`wordler assist`: suggests a guess, asks for its hint, and repeats."""

from dataclasses import replace
from functools import partial
from typing import Annotated

import typer

from bot.cli.boards import advice as boards_advice
from bot.cli.options import BoardCount, GameOptions, Json, grouped, unreadable
from bot.cli.output import InputError, note, print_json
from bot.cli.player import PlayerOptions
from bot.cli.playing.advise import advice_record, show_advice
from bot.cli.playing.rows import AnyWord, given_rows, with_rows
from bot.cli.playing.turns import take_turn
from bot.cli.terminal import show_row
from bot.reading.text import Hints, Problem, Rows, Words, read
from solver import Position, Row
from solver.errors import MAY_LACK
from words import LENGTHS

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
    boards: BoardCount = 1,
    json: Json = False,
) -> None:
    """Get advice a guess at a time, while you play elsewhere."""
    if boards > 1:
        boards_advice.assist(boards, game, playing, typed or [], any_word, json)
        return
    given = given_rows(typed or [], game)
    start = game.start("daily", given.length)
    steps = [with_rows(start, given.rows, any_word)]
    note(_HOW)
    understand = partial(_understand, any_word=any_word)
    with playing.player(start) as player:
        while not steps[-1].solved and steps[-1].guesses_left:
            position = steps[-1]
            advice = player.advise(position)
            if json:
                print_json(advice_record(advice))
            else:
                show_advice(position, advice)
            if not take_turn(steps, advice.guess, "Hint", understand):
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


def _understand(reply: str, position: Position, guess: str, any_word: bool) -> Position | str:
    """The position that `reply` leads to, or the word that the person played instead."""
    if reply in ("y", "yes", "solved"):
        return position.after(Row(guess, "g" * len(guess)))
    if reply in ("n", "no", "not accepted"):
        without = replace(position, refused=position.refused | {guess})
        if not without.remaining:
            message = "No other word fits. Check the hints, and undo any that is wrong."
            if not position.answers.language.knows_every_guess:
                message += MAY_LACK
            raise InputError(message)
        return without
    match read(reply, lengths=LENGTHS, language=position.answers.language):
        case Hints([hint]):
            return with_rows(position, (Row(guess, hint),), any_word)
        case Rows(rows):
            return with_rows(position, rows, any_word)
        case Words([word]):
            position.check_length(word)
            return word
        case Problem(reason):
            raise unreadable(reason)
    raise InputError(_HOW)
