"""What features show alike of several boards."""

from collections.abc import Sequence

from bot.chat.widgets import text
from bot.locales import _, ngettext
from bot.services.candidates import count_fitting
from solver import Boards, Position, Row

_WIDEST_PAIR = 6
"""Two boards of longer words don't fit side by side on a phone."""


def board_count(count: int) -> str:
    return ngettext("{count} board", "{count} boards", count)


def board_name(board: int) -> str:
    return _("Board {number}", number=board + 1)


def about(board: int | None, news: str) -> str:
    """With None for the only board, which needs no name."""
    if board is None:
        return news
    return _("Board {number}: {news}", number=board + 1, news=news)


def suggestion(guess: str) -> str:
    return _("<b>Try {guess}</b>", guess=text.word(guess))


def open_boards(boards: Boards, high_contrast: bool, *, with_words: bool = True) -> str:
    """A line for each: its last hint, the words left, and the answer if there is little doubt."""

    def line(board: int) -> str:
        position = boards.positions[board]
        squares = text.grid((row.hint for row in position.rows[-1:]), high_contrast)
        return about(board, text.sentences(squares, _left(position, with_words)))

    return text.lines(*map(line, boards.open))


def grids(boards: Sequence[Sequence[Row]], high_contrast: bool) -> str:
    """Every row, with the boards in pairs as the games have them."""
    if not any(boards):
        return ""
    if len(boards) == 1:
        return text.rows(boards[0], high_contrast)
    abreast = 2 if len(boards[0][0].guess) <= _WIDEST_PAIR else 1
    starts = range(0, len(boards), abreast)
    return text.paragraphs(*(_tier(at, boards[at : at + abreast], high_contrast) for at in starts))


def _left(position: Position, with_words: bool) -> str:
    if not position.remaining:
        return _("no word I know fits")
    left = count_fitting(position)
    count = ngettext("{count} word left", "{count} words left", left)
    if not with_words or len(position.likely) != 1:
        return count
    word = text.word(position.likely[0][0])
    if left == 1:
        return _("it is <b>{word}</b>", word=word)
    return _("{words_left}, likely {word}", words_left=count, word=word)


def _tier(first: int, boards: Sequence[Sequence[Row]], high_contrast: bool) -> str:
    def squares(board: Sequence[Row], turn: int) -> str:
        is_over = turn >= len(board)
        return (
            "▫️" * len(board[0].hint) if is_over else text.squares(board[turn].hint, high_contrast)
        )

    longest = max(boards, key=len)
    lines = (
        " ".join([*(squares(board, turn) for board in boards), text.word(row.guess)])
        for turn, row in enumerate(longest)
    )
    return text.lines(text.dotted(*map(board_name, range(first, first + len(boards)))), *lines)
