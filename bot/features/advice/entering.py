"""Putting rows on a person's board, however they came."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from bot.context import Context, Refusal
from bot.features.advice import advising, boards
from bot.features.input import mistakes
from bot.history.witnesses import witness
from bot.replies import Reply
from bot.store.boards import Board, Entry, recent_boards
from bot.views import board as view
from solver import Row

_EDITABLE_BOARDS = 5


async def enter_rows(context: Context, rows: Sequence[Row]) -> list[Reply]:
    """Add rows to today's board and advise on it. An edited message corrects its rows instead."""
    if edited := await _edited_board(context):
        return await save(context, edited, _corrected(edited, rows, _source(context)))
    latest = await boards.latest(context)
    if latest and _repeats_finished(context, latest, rows):
        return await advising.present(context, latest)
    board, notice = await boards.for_today(context)
    return notice + await save(context, board, merged(board.entries, rows, _source(context)))


async def enter_hints(context: Context, hints: Sequence[str]) -> list[Reply]:
    """Colours alone, which belong to the word just suggested."""
    if len(hints) > 1:
        raise Refusal(view.SEVERAL_HINTS, public=True)
    if edited := await _edited_board(context):
        own = [entry.row for entry in edited.entries if entry.message == _source(context)]
        return await enter_rows(context, [_row(own[-1].guess, hints[0])])
    board, notice = await boards.for_today(context)
    if board.suggestion is None:
        return [*notice, context.send(view.which_word(hints[0]))]
    entry = Entry(_row(board.suggestion, hints[0]), _source(context))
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
        board.set_entries(entries, boards.GUESSES)
    if board.status == "won" and board.answers == "daily" and position.remaining:
        witness(context.work, board.person_id, board.day, rows[-1].guess)
    doubts = await mistakes.second_thoughts(context, board, position)
    return doubts + await advising.present(context, board, position)


def merged(entries: Sequence[Entry], rows: Sequence[Row], source: str | None) -> list[Entry]:
    """The entries, then those of `rows` that aren't among them already."""
    unmatched = Counter(entry.row for entry in entries)
    result = list(entries)
    for row in rows:
        if unmatched[row]:
            unmatched[row] -= 1
        else:
            result.append(Entry(row, source))
    return result


def _corrected(board: Board, rows: Sequence[Row], source: str | None) -> list[Entry]:
    """The board's entries, with `rows` in place of those that the edited message had brought."""
    place = [entry.message for entry in board.entries].index(source)
    # The message may have repeated earlier rows, and the edit may be to one of those.
    by_guess = {row.guess: row for row in rows}
    others = [
        Entry(by_guess.get(row.guess, row), message)
        for row, message in board.entries
        if message != source
    ]
    own = merged(others, rows, source)[len(others) :]
    return others[:place] + own + others[place:]


async def _edited_board(context: Context) -> Board | None:
    """The board that holds an edited message's rows. None if it brought none: it is then new."""
    if context.message is None or not context.message.edited:
        return None
    source = _source(context)
    for board in await recent_boards(context.work, context.person.id, _EDITABLE_BOARDS):
        is_source = any(entry.message == source for entry in board.entries)
        if is_source and board.id == context.person.board_id:
            return board
        if is_source or context.now < board.started_at - boards.QUIET_NIGHT:
            raise Refusal(view.EDITED_TOO_LATE, public=True)
    return None


def _repeats_finished(context: Context, board: Board, rows: Sequence[Row]) -> bool:
    finished_today = board.status != "open" and not boards.is_from_earlier_day(context, board)
    return finished_today and board.rows == tuple(rows) and len(rows) == board.turns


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
    if len(rows) > boards.GUESSES:
        raise Refusal(view.too_many_rows(len(rows), boards.GUESSES), public=True)
