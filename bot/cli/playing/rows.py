"""Rows from the command line, read by the same reader as in chat."""

import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

import typer

import words
from bot.chat.widgets.problems import describe
from bot.cli.options import GameOptions, unreadable
from bot.cli.output import InputError, note
from bot.cli.routing import is_file
from bot.cli.terminal import ask
from bot.reading.board_rows import shared_rows
from bot.reading.conflicts import conflict
from bot.reading.corrections import corrections
from bot.reading.spelling import near_spellings
from bot.reading.text import Hints, Problem, Rows, Words, read
from solver import AnswerSet, Position, Row
from solver.errors import MAY_LACK
from words.language import Language

AnyWord = Annotated[
    bool, typer.Option("--any-word", help="Take guesses that are not in the word list.")
]

_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_EXAMPLE = "For example: wordler learn .g.y."


@dataclass(frozen=True)
class Given:
    """The rows given to a command, typed or in a picture."""

    rows: tuple[Row, ...] = ()
    sure: bool | None = None
    """Whether a picture was read beyond doubt; None if the rows were typed."""
    boards: tuple[tuple[Row, ...], ...] = ()
    """In place of `rows`, when a picture shows several."""
    partial: bool = False
    """The pictured game may have more boards."""

    @property
    def length(self) -> int | None:
        return len(self.rows[0].guess) if self.rows else None


def given_rows(arguments: list[str], game: GameOptions, several: bool = False) -> Given:
    """A picture of several boards is refused unless the command takes `several`."""
    if names_a_picture(arguments):
        return _read_picture(Path(arguments[0]), game, several)
    text = " ".join(arguments)
    return Given(_read_rows(text, game.alphabet(text)) if arguments else ())


def names_a_picture(arguments: list[str]) -> bool:
    """Whether the only argument is a file, or has a picture's suffix."""
    if len(arguments) != 1:
        return False
    return arguments[0].lower().endswith(_PICTURE_SUFFIXES) or is_file(arguments[0])


def _read_picture(path: Path, game: GameOptions, several: bool) -> Given:
    from bot.reading.screenshot import MAX_BYTES, read_in

    language = game.alphabet("")
    with path.open("rb") as file:
        reading = read_in(file.read(MAX_BYTES + 1), (language,))
    if isinstance(reading, Problem):
        raise InputError(f"{path}: {describe(reading.reason)}")
    if reading.language != language.code:
        found = Language(reading.language)
        raise InputError(f"{path} is in {found.english_name}: add --language {found.code}.")
    boards = reading.boards
    if len(boards) > 1 and not several:
        raise InputError(f"{path} shows {len(boards)} boards, and this command takes one.")
    if not reading.sure:
        typed = " ".join(" ".join([guess, *hints]) for guess, hints in shared_rows(boards))
        note(f"I read `{typed}`. Is this right? If not, give the rows as text.")
        if sys.stdin.isatty() and ask("[y/n]") not in ("y", "yes"):
            raise typer.Exit(1)
    if len(boards) > 1:
        return Given(sure=reading.sure, boards=boards, partial=reading.partial)
    return Given(reading.rows, reading.sure)


def _read_rows(text: str, language: Language) -> tuple[Row, ...]:
    match read(text, lengths=words.LENGTHS, language=language):
        case Rows(rows):
            return rows
        case Problem(reason):
            raise unreadable(reason)
        case Hints():
            raise InputError(f"A hint needs its guess before it. {_EXAMPLE}")
        case Words(typed):
            raise InputError(f"{typed[0].upper()} has no hint, and is not a command. {_EXAMPLE}")
    raise InputError(
        f"{text[:40]!r} is not a command, a picture, or guesses with hints. {_EXAMPLE}"
    )


def with_rows(position: Position, rows: tuple[Row, ...], any_word: bool = False) -> Position:
    """The position after `rows`. Raises `InputError` unless it is solved or some word fits it."""
    language = position.answers.language
    rows = tuple(Row(language.fold(row.guess), row.hint) for row in rows)
    position = replace(position, rows=position.rows + rows)
    for row in () if any_word else rows:
        check_known(row.guess, position.answers)
    if cause := conflict(position.rows):
        raise InputError(describe(cause))
    if not position.remaining and not position.solved:
        offers = " or ".join(f"`{fix.row.guess} {fix.row.hint}`" for fix in corrections(position))
        message = f"No word fits these rows (answers: {position.answers.name})."
        if not language.knows_every_guess:
            message += MAY_LACK
        raise InputError(message + (f" Did you mean {offers}?" if offers else ""))
    return position


def check_known(guess: str, answers: AnswerSet) -> None:
    """A guess already made may be any word that we know, even if the set doesn't have it."""
    if not answers.language.knows_every_guess:
        return
    if guess not in answers and guess not in words.facts(answers.length):
        near = " or ".join(word.upper() for word in near_spellings(guess, answers))
        raise InputError(
            f"{guess.upper()} is not in the word list. "
            + (f"Did you mean {near}? " if near else "")
            + "To use it anyway, give --any-word."
        )
