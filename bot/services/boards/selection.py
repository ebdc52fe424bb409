"""Which board a person means, and the position that it stands for."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bot.games.zones import local_date
from bot.services.history.daily import Edition
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.board_sets import BoardSet
from bot.store.boards import Board
from solver import AnswerSet, Position, Row
from words.language import Language

QUIET_NIGHT = timedelta(hours=6)
"""Without a time zone, a silence this long is taken for a new day."""


async def latest(request: Request) -> Board | None:
    board_id = request.person.board_id
    return None if board_id is None else await request.work.get(Board, board_id)


async def for_today(request: Request) -> tuple[Board, Board | None]:
    """The open board, started if need be, and the unfinished one that a new day left behind."""
    board = await latest(request)
    if board is None or board.status != "open":
        return start(request), None
    if not board.is_unused and is_from_earlier_day(request, board):
        return start(request), board if board.turns else None
    if request.typed_language and not board.is_unused and board.language != request.language.code:
        return start(request), None
    if board.is_unused and (request.typed_language or is_from_earlier_day(request, board)):
        switch(board, request.variant.language)
    touch(request, board)
    return board, None


async def under_way(request: Request) -> Board | None:
    """Today's board, if it is begun and isn't finished."""
    board = await latest(request)
    is_open = board and board.status == "open" and not is_from_earlier_day(request, board)
    return board if board and is_open and (board.turns or board.refused) else None


def start(request: Request, language: Language | None = None) -> Board:
    person = request.person
    board = Board(
        person_id=person.id,
        started_at=request.now,
        touched_at=request.now,
        day=request.today,
        answers=person.answers,
        hard=person.hard,
        language=(language or request.variant.language).code,
    )
    request.work.add(board)
    person.board_id = board.id
    person.playing = person.on_board_set = False
    return board


async def start_afresh(request: Request) -> Board:
    """Start a board, and drop the last one if nothing was ever put on it."""
    if (board := await latest(request)) and board.is_unused:
        request.work.delete(board)
    return start(request)


def switch(board: Board, language: Language) -> None:
    if board.language != language.code:
        board.language, board.suggestion = language.code, None
        board.revision += 1


def touch(request: Request, board: Board) -> None:
    if board.is_unused:  # a board belongs to the day of its first row
        board.started_at = board.touched_at = request.now
        board.day = request.today
    elif request.message_id is not None or not is_from_earlier_day(request, board):
        # Yesterday's buttons still work, but today's first message must start a new board.
        board.touched_at = max(board.touched_at, request.now)
    request.person.playing = request.person.on_board_set = False


def is_from_earlier_day(request: Request, board: Board | BoardSet) -> bool:
    zone = request.person.zone
    if zone is None:
        return request.now - board.touched_at >= QUIET_NIGHT
    return local_date(request.now, zone) > local_date(board.touched_at, zone)


async def pressed(request: Request, board_id: int, revision: int) -> Board:
    """The board that a button names, if it is the presser's latest and hasn't moved on."""
    board = await latest(request)
    if board is None or (board.id, board.revision) != (board_id, revision):
        raise Refusal(Stale.BUTTON)
    request.person.playing = request.person.on_board_set = False
    return board


async def pressed_open(request: Request, board_id: int, revision: int) -> Board:
    board = await pressed(request, board_id, revision)
    if board.status != "open":
        raise Refusal(Stale.BUTTON)
    return board


async def position_of(
    request: Request, board: Board, rows: Sequence[Row] | None = None
) -> Position:
    """The board as it stands, or as it would with other `rows`."""
    rows = board.rows if rows is None else rows
    variant = board.variant_with(rows)
    position = replace(variant.position(rows), refused=frozenset(board.refused))
    if variant.answers == "daily" and variant.has_history:
        return replace(position, answers=await _daily_answers(request, board))
    return position


async def _daily_answers(request: Request, board: Board) -> AnswerSet:
    daily = request.daily
    if board.history_cutoff is None or not board.turns:
        edition = await daily.edition(request.now)
        board.history_cutoff, board.history_revision = edition.cutoff, edition.revision
    return await daily.answers(Edition(board.history_cutoff, board.history_revision))
