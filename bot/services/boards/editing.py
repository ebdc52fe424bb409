"""A board as the page has it: seen whole, changed anywhere, and pasted in to be confirmed."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

from bot.games.daily_game import WordGame
from bot.games.turns import Turn, merged
from bot.games.variant import Variant
from bot.reading.board_rows import several_hints
from bot.reading.languages import other_language
from bot.reading.share import MAX_CHARACTERS, Share, read_shares
from bot.reading.text import Hints, Problem, Rows, Words, guesses_beside_share, read
from bot.reading.typed.colour_words import without_initials
from bot.services.boards import mistakes, selection
from bot.services.boards.saving import Outcome, save
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.boards import EXTRA_ROWS, Board
from words.language import Language


class Paste(Enum):
    NO_ROWS = auto()
    TOO_LONG = auto()


@dataclass(frozen=True, slots=True)
class Pasted:
    turns: Sequence[Turn]
    """A guess is empty where only its colours came."""
    language: Language
    day: date | None = None


async def to_show(request: Request) -> Board:
    """Today's last board, even if it is over. Looking doesn't turn chat away from a game."""
    board = await selection.latest(request)
    if board and not selection.is_from_earlier_day(request, board):
        return board
    focus = request.person.focus
    board, _left_behind = await selection.for_today(request)
    request.person.focus = focus
    return board


async def start(request: Request, variant: Variant) -> Board:
    if variant.length not in variant.lengths:
        raise Refusal(Stale.BUTTON)
    board = await selection.start(request, variant.language, variant.boards)
    board.length, board.hard, board.answers = variant.length, variant.hard, variant.answers
    return board


async def rewrite(
    request: Request, board: Board, turns: Sequence[Turn], *, trusted: bool
) -> Outcome:
    """Make these its turns. One that chat brought still follows an edit of its message."""
    board.follows_id = None  # The person can see which board these rows are on.
    sent_in = {turn.guess: turn.messages for turn in board.turns}
    turns = [turn._replace(messages=sent_in.get(turn.guess)) for turn in turns]
    return await save(request, board, turns, trusted=trusted)


async def read_game(request: Request, board: Board, text: str) -> Pasted:
    """Rows that go on from the board's come after those. Any others are a game of their own."""
    if len(text) > MAX_CHARACTERS:
        raise Refusal(Paste.TOO_LONG)
    for share in read_shares(text, request.today):
        if isinstance(share, Problem):
            raise Refusal(share)
        if pasted := _of_share(share, text):
            return pasted
    language, spoken = board.variant.language, Language(request.ui_language)
    text = without_initials(text, spoken, language)
    other = other_language(text, (), language, spoken)
    if other and isinstance(reading := read(text, language=other), Rows):
        return Pasted([*map(Turn.of, reading.rows)], other)
    turns = _turns_in(text, board)
    if not turns[0].guess:
        if len(turns) > Variant().guesses + EXTRA_ROWS:
            raise Refusal(Paste.TOO_LONG)
        return Pasted(turns, language)
    if len(turns[0].guess) not in language.lengths:
        raise Refusal(Paste.NO_ROWS)
    whole = merged(board.turns, turns, None)
    if board.status == "open" and await mistakes.fit(request, board, whole):
        return Pasted(whole, language)
    return Pasted(mistakes.checked(board, turns), language)


def _of_share(share: Share, text: str) -> Pasted | None:
    if not (share.hints and isinstance(share.game, WordGame) and share.game.variant.boards == 1):
        return None
    language = share.game.variant.language
    rows = guesses_beside_share(text, language)
    has_guesses = tuple(row.hint for row in rows) == share.hints
    turns = map(Turn.of, rows) if has_guesses else (Turn("", (hint,)) for hint in share.hints)
    return Pasted([*turns], language, share.game.day_of(share.puzzle))


def _turns_in(text: str, board: Board) -> list[Turn]:
    language = board.variant.language
    match reading := read(text, language=language):
        case Rows(rows):
            return [*map(Turn.of, rows)]
        case Words(words):
            return [Turn(word, ("." * len(word),) * board.count) for word in words]
    if several := several_hints(text, (), language, expected=not board.is_single):
        return [Turn(*row) for row in several]
    match reading:
        case Hints([hint]) if board.suggestion and board.is_single:
            return [Turn(board.suggestion, (hint,))]
        case Hints(hints):
            return [Turn("", (hint,)) for hint in hints]
    raise Refusal(reading if isinstance(reading, Problem) else Paste.NO_ROWS)
