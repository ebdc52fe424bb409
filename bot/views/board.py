"""A board's title, its end, and what can be said against a row."""

from bot.replies import Screen
from bot.store.boards import Board
from bot.store.people import Person
from bot.views import ladder, text
from bot.views.actions import Action
from bot.views.errors import EXAMPLE
from bot.wording import counted
from solver import Position

UNDO = Action("undo", int, int)
NEW_BOARD = Action("new", int, int)
CARRY_ON = Action("carry", int, int)
REVIEW = Action("review", ("board", "game"), int)

NOTHING_TO_UNDO = f"Your board is empty, so there is nothing to undo. Send a row like {EXAMPLE}."
SEVERAL_HINTS = f"Those are colours for several rows. Give each its word, like {EXAMPLE}."
ROW_AFTER_WIN = "All greens ends a board, so no row can follow one. /new starts another board."
EDITED_TOO_LATE = "That message is from an earlier board, so I've changed nothing."


def title(board: Board) -> str:
    notes = ["hard mode"] * board.hard + ["another site"] * (board.answers == "common")
    return " · ".join(["📝 <b>Your board</b>", *notes])


def finished(person: Person, board: Board, position: Position) -> Screen:
    if board.status == "won":
        ending = f"🎉 Solved in {board.turns}."
    else:
        ending = f"Out of guesses. {ladder.likeliest(position)}"
    key = (board.id, board.revision)
    return Screen(
        text.paragraphs(
            text.lines(title(board), text.rows(board.rows, person.high_contrast)), ending
        ),
        text.keyboard(
            [REVIEW.button("Review", "board", board.id)],
            [UNDO.button("Undo", *key), NEW_BOARD.button("New board", *key)],
        ),
    )


def new_day(old: Board, fresh: Board) -> Screen:
    return Screen(
        "It's a new day, so I've started a new board. "
        f"Your last one is unfinished, at {counted(old.turns, 'row')}.",
        text.keyboard([CARRY_ON.button("Carry on the old one", old.id, fresh.id)]),
    )


def which_word(hint: str) -> str:
    return (
        "I haven't suggested a word for those colours. "
        f"Send your guess with them: <code>{_example_for(hint)}</code>"
    )


def _example_for(hint: str) -> str:
    return f"learn {hint}" if len(hint) == len("learn") else "learn .g.y."


def wrong_tile_count(guess: str, hint: str) -> str:
    return (
        f"{text.word(guess)} has {len(guess)} letters, but the hint has "
        f"{counted(len(hint), 'tile')}. Send one for each letter, like {EXAMPLE}."
    )


def wrong_length(guess: str, length: int) -> str:
    return (
        f"{text.word(guess)} has {len(guess)} letters, but this board's words have {length}. "
        "/new starts another board."
    )


def too_many_rows(count: int, allowed: int) -> str:
    return f"That would make {count} rows, and a board holds {allowed}. /new starts another board."
