"""`wordler assist`: suggests a guess, asks for its hints, and repeats."""

from typing import Annotated

import typer

from bot.cli.console import InputError, ask, counted, note, print_json, show_turn
from bot.cli.options import BoardCount, GameOptions, Json, grouped
from bot.cli.player import PlayerOptions
from bot.cli.playing.advise import advice_record, show_advice, show_open_boards
from bot.cli.playing.rows import AnyWord, read_given, read_turns, with_turns
from solver import Boards, WordlerError
from solver.errors import MAY_LACK

_HOW = (
    "Type {hints} (g green, y yellow, . grey), or a guess of your own; "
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
    count: BoardCount = 1,
    json: Json = False,
) -> None:
    """Get advice a guess at a time, while you play elsewhere."""
    steps = [read_given(typed or [], game, count).boards(game, count, "daily", any_word)]
    with playing.player(steps[0]) as player:
        note(_HOW.format(hints="a hint for each open board" if steps[0].several else "the hint"))
        while not (boards := steps[-1]).solved and boards.guesses_left:
            advice = player.advise(boards)
            if json:
                print_json(advice_record(boards, advice))
            else:
                show_advice(boards, advice)
            if not _take_turn(steps, advice.guess, any_word):
                return
            for turn in () if json else range(len(boards.played), len(steps[-1].played)):
                show_turn(steps[-1], turn)
    if not json:
        _show_ending(boards)
    elif boards.solved:
        print_json(advice_record(boards, None))


def _take_turn(steps: list[Boards], guess: str, any_word: bool) -> bool:
    """Ask until the person's reply adds a step or takes one back. False if they leave."""
    wanted = counted(len(steps[-1].open), "hint") if steps[-1].several else "Hint"
    while (reply := ask(f"{wanted} for {guess.upper()}:")) is not None:
        if reply in ("u", "undo"):
            del steps[max(len(steps) - 1, 1) :]
            return True
        try:
            outcome = _understand(reply, steps[-1], guess, any_word)
        except (InputError, WordlerError) as error:
            note(str(error))
            continue
        if isinstance(outcome, Boards):
            steps.append(outcome)
            return True
        guess = outcome
    return False


def _understand(reply: str, boards: Boards, guess: str, any_word: bool) -> Boards | str:
    """The boards that `reply` leads to, or the word that the person played instead."""
    language = boards.answers.language
    if reply in ("y", "yes", "solved"):
        return boards.after(guess, ["g" * len(guess)])
    if reply in ("n", "no", "not accepted"):
        without = boards.without(guess)
        if not all(without.remaining[board] for board in without.open):
            message = "No other word fits. Check the hints, and undo any that is wrong."
            raise InputError(message + ("" if language.knows_every_guess else MAY_LACK))
        return without
    turns = read_turns(reply, language, boards.several, guess)
    if len(turns) == 1 and not turns[0].hints:
        boards.positions[0].check_length(turns[0].guess)
        return turns[0].guess
    return with_turns(boards, turns, any_word)


def _show_ending(boards: Boards) -> None:
    if boards.solved:
        show_advice(boards, None)
    elif boards.several:
        print("Out of guesses.")
        show_open_boards(boards)
    else:
        likely = ", ".join(word.upper() for word, _ in boards.positions[0].likely[:10])
        print(f"Out of guesses. It may have been: {likely}" if likely else "Out of guesses.")
