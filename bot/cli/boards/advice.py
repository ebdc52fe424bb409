"""`wordler --boards N` and `wordler assist --boards N`: advice on several boards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.widgets.problems import describe
from bot.cli.options import GameOptions
from bot.cli.output import InputError, note, print_json
from bot.cli.player import PlayerOptions
from bot.cli.playing.rows import check_known, names_a_picture
from bot.cli.playing.turns import take_turn
from bot.cli.terminal import show_shared_row
from bot.reading.board_rows import ConflictError, SharedRow, read_shared_rows, with_shared_rows
from bot.reading.results import Problem
from bot.wording import counted
from solver import Boards, BoardsAdvice

_WORDS_SHOWN = 4
_HOW = (
    "Type a hint for each open board (g green, y yellow, . grey), or a guess of your own; "
    "or: not accepted (n), undo (u), quit (q)."
)


def advise(
    count: int,
    game: GameOptions,
    playing: PlayerOptions,
    typed: list[str],
    any_word: bool,
    json: bool,
) -> None:
    boards = _given(count, game, typed, any_word)
    with playing.boards_player(boards) as player:
        advice = None if boards.solved else player.advise_boards(boards)
    if advice and not boards.guesses_left:
        note(f"All {boards.rules.guesses} guesses are used, so this one comes too late.")
    for turn in () if json else range(len(boards.played)):
        show_shared_row(boards, turn)
    _show(boards, advice, json)


def assist(
    count: int,
    game: GameOptions,
    playing: PlayerOptions,
    typed: list[str],
    any_word: bool,
    json: bool,
) -> None:
    steps = [_given(count, game, typed, any_word)]
    understand = partial(_understand, any_word=any_word)
    with playing.boards_player(steps[0]) as player:
        note(_HOW)
        while not (boards := steps[-1]).solved and boards.guesses_left:
            advice = player.advise_boards(boards)
            _show(boards, advice, json)
            if not take_turn(steps, advice.guess, counted(len(boards.open), "hint"), understand):
                return
            for turn in () if json else range(len(boards.played), len(steps[-1].played)):
                show_shared_row(steps[-1], turn)
    if boards.solved:
        _show(boards, None, json)
    elif not json:
        print("Out of guesses.")
        _show_open_boards(boards)


def _given(count: int, game: GameOptions, typed: list[str], any_word: bool) -> Boards:
    if names_a_picture(typed):
        raise InputError("--boards goes with typed rows, not with a picture.")
    rows = _read(" ".join(typed)) if typed else ()
    return _after(game.start_boards(count, len(rows[0].guess) if rows else None), rows, any_word)


def _read(text: str, suggestion: str | None = None) -> tuple[SharedRow, ...]:
    rows = read_shared_rows(text, suggestion)
    if isinstance(rows, Problem):
        raise InputError(describe(rows.reason))
    if not rows:
        raise InputError("Give a guess, then a hint for each open board: crane .g... y....")
    return rows


def _after(boards: Boards, rows: Sequence[SharedRow], any_word: bool) -> Boards:
    for row in rows:
        boards.positions[0].check_length(row.guess)
        if not any_word:
            check_known(row.guess, boards.answers)
    try:
        return with_shared_rows(boards, rows)
    except ConflictError as error:
        raise InputError(f"Board {error.board + 1}: {describe(error.cause)}") from None


def _understand(reply: str, boards: Boards, guess: str, any_word: bool) -> Boards | str:
    """The boards that `reply` leads to, or the word that the person played instead."""
    if reply in ("n", "no", "not accepted"):
        positions = (replace(each, refused=each.refused | {guess}) for each in boards.positions)
        without = Boards(tuple(positions))
        without.check_fit()
        return without
    if reply in ("y", "yes", "solved"):
        return boards.after(guess, ["g" * len(guess)])
    match _read(reply, guess):
        case [SharedRow(word, ())]:
            boards.positions[0].check_length(word)
            return word
        case rows:
            return _after(boards, rows, any_word)


def _show(boards: Boards, advice: BoardsAdvice | None, json: bool) -> None:
    """None stands for a game that is won."""
    if json:
        record = {"guess": advice and advice.guess, "remaining": boards.remaining}
        expected, proven = (advice.expected, advice.proven) if advice else (0.0, True)
        print_json(record | {"sure_answers": boards.sure, "expected": expected, "proven": proven})
    elif advice is None:
        print(f"Solved in {len(boards.played)}.")
    else:
        print(f"Try {advice.guess.upper()}")
        if boards.played:  # before any hint, the estimate is too high to be of use
            _show_open_boards(boards)
            among = (
                " of the familiar words" if boards.rules.familiar and not any(boards.sure) else ""
            )
            proof = f", the proven best{among}" if advice.proven else ""
            print(f"Expected guesses from here: {advice.expected:.1f}{proof}.")


def _show_open_boards(boards: Boards) -> None:
    for board in boards.open:
        position = boards.positions[board]
        words = [word.upper() for word, _ in position.chances[: len(position.likely)]]
        shown = ", ".join(words[:_WORDS_SHOWN])
        if position.remaining == 1 and words:
            print(f"Board {board + 1}: it is {shown}")
        else:
            fit = counted(position.remaining, "word fits", "words fit")
            likely = f", likeliest {shown}" if 0 < len(words) <= _WORDS_SHOWN else ""
            print(f"Board {board + 1}: {fit}{likely}")
