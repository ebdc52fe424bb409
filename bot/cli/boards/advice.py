"""`wordler --boards N` and `wordler assist --boards N`: advice on several boards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.widgets.problems import describe
from bot.cli.options import GameOptions, unreadable
from bot.cli.output import InputError, note, print_json
from bot.cli.player import PlayerOptions
from bot.cli.playing.rows import Given, check_known, given_rows, names_a_picture
from bot.cli.playing.turns import take_turn
from bot.cli.terminal import show_shared_row
from bot.reading.board_rows import (
    ConflictError,
    SharedRow,
    read_shared_rows,
    shared_rows,
    whole_game,
    with_shared_rows,
)
from bot.reading.results import Problem
from bot.wording import counted
from solver import Boards, BoardsAdvice
from words.language import Language

_WORDS_SHOWN = 4
_HOW = (
    "Type a hint for each open board (g green, y yellow, . grey), or a guess of your own; "
    "or: not accepted (n), undo (u), quit (q)."
)


def advise(boards: Boards, playing: PlayerOptions, pictured: Given, json: bool) -> None:
    with playing.boards_player(boards) as player:
        advice = None if boards.solved else player.advise_boards(boards)
    if advice and not boards.guesses_left:
        note(f"All {boards.rules.guesses} guesses are used, so this one comes too late.")
    if json:
        print_json(_advice_record(boards, advice) | _picture_record(pictured))
        return
    for turn in range(len(boards.played)):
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
    pictured = given_rows(typed, game, several=True) if names_a_picture(typed) else Given()
    steps = [given_boards(count, game, typed, any_word, pictured)]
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


def given_boards(
    count: int, game: GameOptions, typed: list[str], any_word: bool, pictured: Given
) -> Boards:
    """`pictured` is what the picture shows, if `typed` names one. `count` is 1 if unsaid."""
    if pictured.sure is not None:
        return _in_picture(count, game, pictured)
    text = " ".join(typed)
    rows = _read(text, game.alphabet(text)) if typed else ()
    return _after(game.start_boards(count, len(rows[0].guess) if rows else None), rows, any_word)


def _in_picture(count: int, game: GameOptions, pictured: Given) -> Boards:
    seen, rows = len(pictured.boards) or 1, shared_rows(pictured.boards)
    if count == 1:
        count = whole_game(seen, len(rows)) if pictured.partial else seen
    if seen == 1 or count < seen or (count > seen and not pictured.partial):
        raise InputError(f"The picture shows {counted(seen, 'board')}, not {count}.")
    if count > seen:
        note(f"I see {seen} whole boards, and advise on those. More may be out of view.")
    in_view = game.start_boards(count, len(rows[0].guess)).positions[:seen]
    # A picture shows what the person's game accepted, whatever our list says.
    return _after(Boards(in_view), rows, any_word=True)


def _read(text: str, language: Language, suggestion: str | None = None) -> tuple[SharedRow, ...]:
    rows = read_shared_rows(text, suggestion, language)
    if isinstance(rows, Problem):
        raise unreadable(rows.reason)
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
    match _read(reply, boards.answers.language, guess):
        case [SharedRow(word, ())]:
            boards.positions[0].check_length(word)
            return word
        case rows:
            return _after(boards, rows, any_word)


def _show(boards: Boards, advice: BoardsAdvice | None, json: bool) -> None:
    """None stands for a game that is won."""
    if json:
        print_json(_advice_record(boards, advice))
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


def _advice_record(boards: Boards, advice: BoardsAdvice | None) -> dict[str, object]:
    return {
        "guess": advice.guess if advice else None,
        "remaining": boards.remaining,
        "sure_answers": boards.sure,
        "expected": advice.expected if advice else 0.0,
        "proven": advice.proven if advice else True,
    }


def _picture_record(pictured: Given) -> dict[str, object]:
    if not pictured.boards:
        return {}
    boards = [[[row.guess, row.hint] for row in board] for board in pictured.boards]
    return {"boards": boards, "sure": pictured.sure, "partial": pictured.partial}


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
