"""Rows of a game on several boards: a guess, then a hint for each board that is still open."""

from collections.abc import Iterable, Sequence

from bot.games.turns import Turn
from bot.messages.events import Entity
from bot.reading.conflicts import Conflict, conflict
from bot.reading.reasons import Problem, TextTooLong, WrongAlphabet
from bot.reading.share import MAX_CHARACTERS
from bot.reading.typed.characters import SQUARES, spellings
from bot.reading.typed.notation import colours, fault
from bot.reading.typed.pairing import LINKS
from bot.reading.typed.tokens import Token, tokenise
from solver import Boards, NoFitError
from solver.boards import guesses_allowed
from words.language import ENGLISH, Language, language_spelling

GAME_SIZES = (2, 4, 8)
"""The boards of Dordle, Quordle and Octordle."""
_LIKE_X = str.maketrans("\N{MULTIPLICATION SIGN}\N{CYRILLIC SMALL LETTER HA}", "xx")


class ConflictError(NoFitError):
    """No word at all, in any list, could give one board's hints. `cause` names the tiles."""

    def __init__(self, board: int, answers: str, cause: Conflict) -> None:
        super().__init__(board, answers)
        self.cause = cause


def turns_in(
    text: str, suggestion: str | None = None, language: Language = ENGLISH
) -> tuple[Turn, ...] | Problem:
    """Each word in `text` with its hints, which may be none.

    Hints alone colour `suggestion`. Without one, they give no rows.
    """
    if len(text) > MAX_CHARACTERS:
        return Problem(TextTooLong(MAX_CHARACTERS), attempt=False)
    tokens = [token for token in tokenise(text, language) if token.kind != "other"]
    if cause := next(filter(None, (fault(t.text) for t in tokens if t.kind == "tiles")), None):
        return Problem(cause)
    letters = "".join(token.text for token in tokens if token.kind == "word")
    if not language.spells(letters):
        return Problem(WrongAlphabet(language, language_spelling(letters)))
    if tokens and tokens[0].kind == "tiles" and tokens[-1].kind == "word":
        # Each word follows its hints, as in our own replies.
        backwards = _grouped(reversed(tokens), None)
        return tuple(Turn(guess, hints[::-1]) for guess, hints, _ in reversed(backwards))
    if not tokens or (tokens[0].kind == "tiles" and suggestion is None):
        return ()
    return tuple(_grouped(tokens, suggestion))


def several_hints(
    text: str, entities: Iterable[Entity], language: Language, *, expected: bool = False
) -> tuple[Turn, ...]:
    """A message's rows, if it gives a guess more than one hint. The first may be any turn.

    Unless such rows are `expected`, a remark or an answer beside a share's grid gives none.
    """
    readings = (turns_in(each, None, language) for each in spellings(text, entities))
    tidied = [_without_remarks(rows) for rows in readings if not isinstance(rows, Problem)]
    rows = max(tidied, key=_whole_hints, default=())
    if not any(len(row.hints) > 1 for row in rows):
        return ()
    if expected:
        return rows
    is_a_game = _whole_hints(rows[:1]) and len(rows[0].guess) in language.lengths
    return rows if is_a_game and not _is_a_grid(text, rows) else ()


def _without_remarks(rows: Sequence[Turn]) -> tuple[Turn, ...]:
    """Drops the likes of `I played` before a guess, `gives` after it and `and` between hints."""
    kept: list[Turn] = []
    for row in rows:
        is_link = row.guess in LINKS and kept and not (kept[-1].hints and _whole_hints([row]))
        if is_link:
            kept[-1] = Turn(kept[-1].guess, kept[-1].hints + row.hints)
        else:
            kept.append(row)
    lengths = {len(row.guess) for row in kept if row.hints}
    return tuple(row for row in kept if len(row.guess) in lengths)


def _whole_hints(rows: Sequence[Turn]) -> int:
    return sum(len(hint) == len(row.guess) for row in rows for hint in row.hints)


def _is_a_grid(text: str, rows: Sequence[Turn]) -> bool:
    """One board's squares, a hint to a line: under a heading, or down to a win."""
    tokens = tokenise(text)
    hints = [token for token in tokens if token.kind == "tiles"]
    is_one_a_line = 0 < len(hints) == len({hint.line for hint in hints})
    if not is_one_a_line or hints[0].text[0] not in SQUARES:
        return False
    is_won = rows[-1].hints and set(rows[-1].hints[-1]) == {"g"}
    return bool(is_won) or any(token.kind == "other" for token in tokens)


def _grouped(tokens: Iterable[Token], suggestion: str | None) -> list[Turn]:
    rows: list[Turn] = []
    for token in tokens:
        if token.kind == "word":
            rows.append(Turn(token.text, ()))
        else:
            guess, hints, _ = rows.pop() if rows else Turn(suggestion or "")
            rows.append(Turn(guess, (*hints, colours(token.text))))
    return rows


def board_count(typed: str) -> int | None:
    """The boards that `x4`, `4x` or a game's name asks for."""
    names = {"dordle": 2, "quordle": 4, "octordle": 8}
    names |= {name: size for size in GAME_SIZES for name in (f"x{size}", f"{size}x")}
    return names.get("".join(typed.lower().split()).translate(_LIKE_X))


def whole_game(seen: int, played: int) -> int:
    """The fewest boards that a game can have, if more than `seen` and still under way."""
    fitting = (size for size in GAME_SIZES if size > seen and guesses_allowed(size) > played)
    return next(fitting, max(seen, GAME_SIZES[-1]))


def with_turns(boards: Boards, rows: Iterable[Turn]) -> Boards:
    """The boards after `rows`, each row's hints going to the open boards in order.

    Raises `HintCountError`, `MalformedError` for a guess or hint of the wrong length, `SolvedError`
    for a row after the win, `ConflictError`, or else `NoFitError` if only the word list is at odds.
    """
    for row in rows:
        boards = boards.after(row.guess, row.hints)
    for board, position in enumerate(boards.positions):
        if cause := conflict(position.rows):
            raise ConflictError(board, boards.answers.name, cause)
    boards.check_fit()
    return boards
