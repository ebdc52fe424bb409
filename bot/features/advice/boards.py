"""Which board a person means, and the position that it stands for."""

from collections.abc import Sequence
from datetime import timedelta

from bot.context import Context, Refusal
from bot.history.daily import Edition
from bot.reading.puzzles import GUESSES
from bot.replies import Reply
from bot.store.boards import Board
from bot.views import board as view
from bot.views.errors import STALE_BUTTON
from bot.zones import local_date
from solver import AnswerSet, Position, Row, Rules, answer_set
from words import NYT_LENGTH

QUIET_NIGHT = timedelta(hours=6)
"""Without a time zone, a silence this long is taken for a new day."""


async def latest(context: Context) -> Board | None:
    board_id = context.person.board_id
    return None if board_id is None else await context.work.get(Board, board_id)


async def for_today(context: Context) -> tuple[Board, list[Reply]]:
    """The open board, started if need be, and the notice due if a new day left one behind."""
    board = await latest(context)
    if board is None or board.status != "open":
        return start(context), []
    if not board.is_unused and is_from_earlier_day(context, board):
        fresh = start(context)
        return fresh, [context.send(view.new_day(board, fresh))] if board.turns else []
    touch(context, board)
    return board, []


def start(context: Context) -> Board:
    person = context.person
    board = Board(
        person_id=person.id,
        started_at=context.now,
        touched_at=context.now,
        day=context.today,
        answers=person.answers,
        hard=person.hard,
    )
    context.work.add(board)
    person.board_id = board.id
    person.playing = False
    return board


def touch(context: Context, board: Board) -> None:
    if board.is_unused:  # a board belongs to the day of its first row
        board.started_at = board.touched_at = context.now
        board.day = context.today
    elif context.message or not is_from_earlier_day(context, board):
        # Yesterday's buttons still work, but today's first message must start a new board.
        board.touched_at = max(board.touched_at, context.now)
    context.person.playing = False


def is_from_earlier_day(context: Context, board: Board) -> bool:
    zone = context.person.zone
    if zone is None:
        return context.now - board.touched_at >= QUIET_NIGHT
    return local_date(context.now, zone) > local_date(board.touched_at, zone)


async def pressed(context: Context, board_id: int, revision: int) -> Board:
    """The board that a button names, if it is the presser's latest and hasn't moved on."""
    board = await latest(context)
    if board is None or (board.id, board.revision) != (board_id, revision):
        raise Refusal(STALE_BUTTON)
    context.person.playing = False
    return board


async def pressed_open(context: Context, board_id: int, revision: int) -> Board:
    board = await pressed(context, board_id, revision)
    if board.status != "open":
        raise Refusal(STALE_BUTTON)
    return board


async def position_of(
    context: Context, board: Board, rows: Sequence[Row] | None = None
) -> Position:
    """The board as it stands, or as it would with other `rows`."""
    rows = board.rows if rows is None else rows
    length = len(rows[0].guess) if rows else NYT_LENGTH
    if board.answers == "daily" and length == NYT_LENGTH:
        answers = await _daily_answers(context, board)
    else:
        answers = answer_set("common", length)
    return Position(answers, Rules(board.hard, GUESSES), tuple(rows), frozenset(board.refused))


async def _daily_answers(context: Context, board: Board) -> AnswerSet:
    daily = context.services.daily
    if board.history_cutoff is None or not board.turns:
        edition = await daily.edition(context.now)
        board.history_cutoff, board.history_revision = edition.cutoff, edition.revision
    return await daily.answers(Edition(board.history_cutoff, board.history_revision))
