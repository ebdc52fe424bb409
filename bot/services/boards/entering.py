"""Putting rows on a person's board, however they came."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from bot.services.boards import mistakes, selection
from bot.services.boards.merging import completed, corrected, merged
from bot.services.boards.reasons import (
    Because,
    NoSuggestion,
    TooManyRows,
    WrongLength,
    WrongTileCount,
)
from bot.services.history.votes import cast_vote
from bot.services.refusal import Refusal
from bot.services.request import Request
from bot.store.boards import Board, Entry, recent_boards
from solver import Position, Row

_EDITABLE_BOARDS = 5


@dataclass(frozen=True, slots=True)
class Outcome:
    board: Board
    position: Position
    """With the new rows, even if they were held back."""
    held_back: mistakes.Mistake | NoSuggestion | None = None
    """Why the board is as it was."""
    doubt: mistakes.Doubt | None = None
    left_behind: Board | None = None
    """The unfinished board of an earlier day, if these rows began a new one."""


async def enter_rows(request: Request, rows: Sequence[Row]) -> Outcome | None:
    """Add rows to today's board. An edited message corrects its rows; None if they are the same."""
    source = request.source
    if source and (edited := await _edited_board(request, source)):
        return await _correct(request, edited, corrected(edited.entries, rows, source))
    latest = await selection.latest(request)
    if latest and _ended_today(request, latest) and (whole := completed(latest, rows, source)):
        return await save(request, latest, whole)
    if latest and _ended_today(request, latest) and _goes_on(latest, rows):
        return await save(request, latest, merged(latest.entries, rows, source))
    board, old = await selection.for_today(request)
    return replace(await save(request, board, merged(board.entries, rows, source)), left_behind=old)


async def enter_hints(request: Request, hints: Sequence[str]) -> Outcome | None:
    """Colours alone, which belong to the word just suggested."""
    if len(hints) > 1:
        raise Refusal(Because.SEVERAL_HINTS)
    [hint], source = hints, request.source
    if source and (edited := await _edited_board(request, source)):
        own = [entry.row for entry in edited.entries if entry.was_in(source)]
        return await enter_rows(request, [_row(own[-1].guess, hint)])
    board, old = await selection.for_today(request)
    if board.suggestion:
        entry = Entry(_row(board.suggestion, hint), source)
        return replace(await save(request, board, [*board.entries, entry]), left_behind=old)
    if old is None:  # as a refusal, it leaves bare words going to a game that is in use
        raise Refusal(NoSuggestion(hint))
    return Outcome(board, board.variant.position(), NoSuggestion(hint), left_behind=old)


async def enter_board(
    request: Request, rows: Sequence[Row], *, pictured: bool = False, day: date | None = None
) -> Outcome:
    """Rows that are a game from its first guess, as a screenshot or a share gives them.

    They replace the rows of today's board if it is the same game, and otherwise start a new one.
    """
    board, old = await selection.latest(request), None
    if board is None or selection.is_from_earlier_day(request, board):
        board, old = await selection.for_today(request)
    elif not _is_same_game(board, rows) or board.language != request.language.code:
        board = selection.start(request, request.language)
    entries = board.entries if board.rows == tuple(rows) else [Entry(row) for row in rows]
    outcome = await save(request, board, entries, trusted=pictured, pictured=pictured, day=day)
    return replace(outcome, left_behind=old)


async def save(
    request: Request,
    board: Board,
    entries: Sequence[Entry],
    *,
    trusted: bool = False,
    pictured: bool = False,
    day: date | None = None,
) -> Outcome:
    """Make these the board's rows, or hold them back if they can't be right.

    `trusted` lets in a guess that is not in the word list. `day` is the puzzle's, if it is known.
    `pictured` rows are from a screenshot, which may be of any day's puzzle, so they cast no vote.
    """
    rows = tuple(entry.row for entry in entries)
    _check_shape(rows, board.most_rows(rows))
    position = await selection.position_of(request, board, rows)
    if mistake := await mistakes.hold_back(
        request, board, entries, position, trusted, pictured, day
    ):
        return Outcome(board, position, held_back=mistake)
    selection.touch(request, board)
    if day:
        board.day, board.shared = day, True
    if tuple(entries) != board.entries:
        board.set_entries(entries)
    is_nyt = board.answers == "daily" and board.variant.has_history
    if board.status == "won" and is_nyt and position.remaining and not pictured:
        cast_vote(request.work, board.person_id, board.day, rows[-1].guess)
    return Outcome(board, position, doubt=await mistakes.doubt(request, board, position))


async def _correct(request: Request, board: Board, entries: Sequence[Entry]) -> Outcome | None:
    if tuple(entries) == board.entries:
        return None
    if board.id != request.person.board_id:
        raise Refusal(Because.EDITED_TOO_LATE)
    return await save(request, board, entries)


async def _edited_board(request: Request, source: str) -> Board | None:
    """The board that holds an edited message's rows. None if it brought none: it is then new."""
    if not request.edited:
        return None
    for board in await recent_boards(request.work, request.person.id, _EDITABLE_BOARDS):
        if any(entry.was_in(source) for entry in board.entries):
            return board
        if request.now < board.started_at - selection.QUIET_NIGHT:
            raise Refusal(Because.EDITED_TOO_LATE)
    return None


def _ended_today(request: Request, board: Board) -> bool:
    return board.status != "open" and not selection.is_from_earlier_day(request, board)


def _goes_on(board: Board, rows: Sequence[Row]) -> bool:
    """Whether the rows carry a lost board past the usual limit, as another site may allow."""
    more = [row for row in rows if row not in board.rows]
    if not (
        board.may_go_on and more and all(len(row.guess) == board.variant.length for row in more)
    ):
        return False
    return bool(board.variant.position([*board.rows, *more]).remaining)


def _is_same_game(board: Board, rows: Sequence[Row]) -> bool:
    """An open board's colours may have been mistyped, so only its guesses are compared."""
    if board.status == "open":
        return {row.guess for row in board.rows} <= {row.guess for row in rows}
    return set(board.rows) <= set(rows) and (board.turns == len(rows) or board.may_go_on)


def _row(guess: str, hint: str) -> Row:
    if len(hint) != len(guess):
        raise Refusal(WrongTileCount(guess, hint))
    return Row(guess, hint)


def _check_shape(rows: Sequence[Row], allowed: int) -> None:
    for row in rows:
        if len(row.guess) != len(rows[0].guess):
            raise Refusal(WrongLength(row.guess, len(rows[0].guess)))
    if any(row.solved for row in rows[:-1]):
        raise Refusal(Because.ROW_AFTER_WIN)
    if len(rows) > allowed:
        raise Refusal(TooManyRows(len(rows), allowed))
