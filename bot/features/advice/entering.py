"""Putting rows on a person's board, however they came."""

from collections.abc import Sequence
from datetime import date

from bot.context import Context, Refusal
from bot.features.advice import advising, boards
from bot.features.advice.merging import completed, corrected, merged
from bot.features.input import mistakes
from bot.history.witnesses import witness
from bot.reading.puzzles import GUESSES
from bot.replies import Reply
from bot.store.boards import Board, Entry, recent_boards
from bot.views import board as view
from solver import Row

_EDITABLE_BOARDS = 5


async def enter_rows(context: Context, rows: Sequence[Row]) -> list[Reply]:
    """Add rows to today's board and advise on it. An edited message corrects its rows instead."""
    source = _source(context)
    if source and (edited := await _edited_board(context, source)):
        return await _correct(context, edited, corrected(edited.entries, rows, source))
    latest = await boards.latest(context)
    if latest and _ended_today(context, latest) and (whole := completed(latest, rows, source)):
        return await save(context, latest, whole)
    board, notice = await boards.for_today(context)
    return notice + await save(context, board, merged(board.entries, rows, source))


async def enter_hints(context: Context, hints: Sequence[str]) -> list[Reply]:
    """Colours alone, which belong to the word just suggested."""
    if len(hints) > 1:
        raise Refusal(view.SEVERAL_HINTS, public=True)
    source = _source(context)
    if source and (edited := await _edited_board(context, source)):
        own = [entry.row for entry in edited.entries if entry.was_in(source)]
        return await enter_rows(context, [_row(own[-1].guess, hints[0])])
    board, notice = await boards.for_today(context)
    if board.suggestion is None:
        if not notice:  # as a refusal, it leaves bare words going to a game that is in use
            raise Refusal(view.which_word(hints[0]), public=True)
        return [*notice, context.send(view.which_word(hints[0]))]
    entry = Entry(_row(board.suggestion, hints[0]), source)
    return notice + await save(context, board, [*board.entries, entry])


async def enter_board(
    context: Context, rows: Sequence[Row], *, trusted: bool = False, day: date | None = None
) -> list[Reply]:
    """Rows that are a game from its first guess, as a screenshot or a share gives them.

    They replace the rows of today's board if it is the same game, and otherwise start a new one.
    """
    board, notice = await boards.latest(context), list[Reply]()
    if board is None or boards.is_from_earlier_day(context, board):
        board, notice = await boards.for_today(context)
    elif not _is_same_game(board, rows):
        board = boards.start(context)
    entries = board.entries if board.rows == tuple(rows) else [Entry(row) for row in rows]
    return notice + await save(context, board, entries, trusted=trusted, day=day)


async def save(
    context: Context,
    board: Board,
    entries: Sequence[Entry],
    *,
    trusted: bool = False,
    day: date | None = None,
) -> list[Reply]:
    """Make these the board's rows and advise, or say why not and leave the board as it was.

    `trusted` lets in a guess that is not in the word list. `day` is the puzzle's, if it is known.
    """
    rows = tuple(entry.row for entry in entries)
    _check_shape(rows)
    position = await boards.position_of(context, board, rows)
    objection = await mistakes.objection(context, board, entries, position, trusted, day)
    if objection:
        return objection
    boards.touch(context, board)
    if day:
        board.day, board.shared = day, True
    if tuple(entries) != board.entries:
        board.set_entries(entries, GUESSES)
    # A screenshot may be of any day's puzzle, so it is no vote for today's answer.
    pictured = trusted and day is None and not (entries and entries[-1].messages)
    if board.status == "won" and board.answers == "daily" and position.remaining and not pictured:
        witness(context.work, board.person_id, board.day, rows[-1].guess)
    doubts = await mistakes.second_thoughts(context, board, position)
    return doubts + await advising.present(context, board, position)


async def _correct(context: Context, board: Board, entries: Sequence[Entry]) -> list[Reply]:
    if tuple(entries) == board.entries:
        return []  # Telegram also reports edits that leave the text as it was
    if board.id != context.person.board_id:
        raise Refusal(view.EDITED_TOO_LATE, public=True)
    return await save(context, board, entries)


async def _edited_board(context: Context, source: str) -> Board | None:
    """The board that holds an edited message's rows. None if it brought none: it is then new."""
    if context.message is None or not context.message.edited:
        return None
    for board in await recent_boards(context.work, context.person.id, _EDITABLE_BOARDS):
        if any(entry.was_in(source) for entry in board.entries):
            return board
        if context.now < board.started_at - boards.QUIET_NIGHT:
            raise Refusal(view.EDITED_TOO_LATE, public=True)
    return None


def _ended_today(context: Context, board: Board) -> bool:
    return board.status != "open" and not boards.is_from_earlier_day(context, board)


def _is_same_game(board: Board, rows: Sequence[Row]) -> bool:
    """An open board's colours may have been mistyped, so only its guesses are compared."""
    if board.status == "open":
        return {row.guess for row in board.rows} <= {row.guess for row in rows}
    return set(board.rows) <= set(rows) and board.turns == len(rows)


def _source(context: Context) -> str | None:
    return f"{context.chat.id}/{context.message.id}" if context.message else None


def _row(guess: str, hint: str) -> Row:
    if len(hint) != len(guess):
        raise Refusal(view.wrong_tile_count(guess, hint))
    return Row(guess, hint)


def _check_shape(rows: Sequence[Row]) -> None:
    for row in rows:
        if len(row.guess) != len(rows[0].guess):
            raise Refusal(view.wrong_length(row.guess, len(rows[0].guess)))
    if any(row.solved for row in rows[:-1]):
        raise Refusal(view.ROW_AFTER_WIN, public=True)
    if len(rows) > GUESSES:
        raise Refusal(view.too_many_rows(len(rows), GUESSES), public=True)
