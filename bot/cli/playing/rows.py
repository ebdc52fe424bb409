"""Rows from the command line, typed or in a picture, read by the same readers as in chat."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

import words
from bot.chat.widgets.problems import describe
from bot.cli.console import InputError, ask, counted, note
from bot.cli.options import GameOptions, unreadable
from bot.cli.routing import is_file
from bot.games.turns import Turn, turns_of
from bot.reading.board_rows import turns_in, whole_game
from bot.reading.conflicts import conflict
from bot.reading.corrections import corrections, near_spellings
from bot.reading.text import Hints, Problem, Rows, Words, read
from solver import AnswerSet, Boards, Position
from solver.errors import MAY_LACK
from words.language import Language

if TYPE_CHECKING:
    from bot.reading.screenshot import Screenshot

AnyWord = Annotated[
    bool, typer.Option("--any-word", help="Take guesses that are not in the word list.")
]

_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_EXAMPLE = "For example: wordler learn .g.y."


class Given(NamedTuple):
    """The rows given to a command, and the picture that they came from, if any."""

    turns: tuple[Turn, ...] = ()
    picture: "Screenshot | None" = None

    def boards(
        self, game: GameOptions, count: int, default: str, any_word: bool, length: int | None = None
    ) -> Boards:
        """A picture decides how many boards there are, where `count` is left at 1."""
        in_view = count
        if self.picture:
            in_view = len(self.picture.boards)
            count = _boards_in_game(self.picture, count, len(self.turns))
        length = len(self.turns[0].guess) if self.turns else length
        start = Boards(game.start(count, default, length).positions[:in_view])
        # A picture shows what the person's game accepted, whatever our list says.
        return with_turns(start, self.turns, any_word or self.picture is not None)

    def position(
        self, game: GameOptions, default: str, any_word: bool, length: int | None = None
    ) -> Position:
        """For a command that takes one board."""
        if self.picture and (seen := len(self.picture.boards)) > 1:
            raise InputError(f"The picture shows {seen} boards, and this command takes one.")
        return self.boards(game, 1, default, any_word, length).positions[0]


def read_given(arguments: list[str], game: GameOptions, count: int = 1) -> Given:
    if names_a_picture(arguments):
        return _read_picture(Path(arguments[0]), game.alphabet(""))
    text = " ".join(arguments)
    return Given(read_turns(text, game.alphabet(text), count > 1) if arguments else ())


def names_a_picture(arguments: list[str]) -> bool:
    """Whether the only argument is a file, or has a picture's suffix."""
    if len(arguments) != 1:
        return False
    return arguments[0].lower().endswith(_PICTURE_SUFFIXES) or is_file(arguments[0])


def _read_picture(path: Path, language: Language) -> Given:
    from bot.reading.screenshot import MAX_BYTES, read_screenshot

    with path.open("rb") as file:
        picture = read_screenshot(file.read(MAX_BYTES + 1), (language,))
    if isinstance(picture, Problem):
        raise InputError(f"{path}: {describe(picture.reason)}")
    if picture.language != language.code:
        found = Language(picture.language)
        raise InputError(f"{path} is in {found.english_name}: add --language {found.code}.")
    turns = turns_of(picture.boards)
    if not picture.sure:
        typed = " ".join(" ".join([turn.guess, *turn.hints]) for turn in turns)
        note(f"I read `{typed}`. Is this right? If not, give the rows as text.")
        if sys.stdin.isatty() and ask("[y/n]") not in ("y", "yes"):
            raise typer.Exit(1)
    return Given(turns, picture)


def _boards_in_game(picture: "Screenshot", asked: int, played: int) -> int:
    seen = len(picture.boards)
    may_have_more = picture.partial and seen > 1
    if asked == 1:
        asked = whole_game(seen, played) if may_have_more else seen
    if asked < seen or (asked > seen and not may_have_more):
        raise InputError(f"The picture shows {counted(seen, 'board')}, not {asked}.")
    if asked > seen:
        note(f"I see {seen} whole boards, and advise on those. More may be out of view.")
    return asked


def read_turns(
    text: str, language: Language, several: bool, suggestion: str | None = None
) -> tuple[Turn, ...]:
    """Given a `suggestion`, hints alone colour it, and a word alone is a turn with no hints."""
    if not several:
        return _read_one_board(text, language, suggestion)
    turns = turns_in(text, suggestion, language)
    if isinstance(turns, Problem):
        raise unreadable(turns.reason)
    if not turns:
        raise InputError("Give a guess, then a hint for each open board: crane .g... y....")
    return turns


def _read_one_board(text: str, language: Language, suggestion: str | None) -> tuple[Turn, ...]:
    match read(text, lengths=words.LENGTHS, language=language):
        case Rows(rows):
            return turns_of([rows])
        case Problem(reason):
            raise unreadable(reason)
        case Hints([hint]) if suggestion:
            return (Turn(suggestion, (hint,)),)
        case Words([word]) if suggestion:
            return (Turn(word, ()),)
        case _ if suggestion:
            raise InputError("Type a hint such as .g.y., or a guess of your own.")
        case Hints():
            raise InputError(f"A hint needs its guess before it. {_EXAMPLE}")
        case Words(typed):
            raise InputError(f"{typed[0].upper()} has no hint, and is not a command. {_EXAMPLE}")
    raise InputError(
        f"{text[:40]!r} is not a command, a picture, or guesses with hints. {_EXAMPLE}"
    )


def with_turns(boards: Boards, turns: Sequence[Turn], any_word: bool) -> Boards:
    """The boards after `turns`. Raises `InputError` unless each is solved or some word fits it."""
    for turn in turns:
        guess = boards.answers.language.fold(turn.guess)
        boards.positions[0].check_length(guess)
        if not any_word:
            check_known(guess, boards.answers)
        boards = boards.after(guess, turn.hints)
    for number, position in enumerate(boards.positions, 1):
        if fault := _fault(position):
            raise InputError(f"Board {number}: {fault}" if boards.several else fault)
    return boards


def _fault(position: Position) -> str | None:
    if cause := conflict(position.rows):
        return describe(cause)
    if position.solved or position.remaining:
        return None
    offers = " or ".join(f"`{fix.row.guess} {fix.row.hint}`" for fix in corrections(position))
    return (
        f"No word fits these rows (answers: {position.answers.name})."
        + ("" if position.answers.language.knows_every_guess else MAY_LACK)
        + (f" Did you mean {offers}?" if offers else "")
    )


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
