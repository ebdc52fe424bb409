"""Which board a person means, and the positions that it stands for.

A person may have a board open for each game: each language, on one word or on several.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bot.games.turns import Turn, rows_of
from bot.games.zones import local_date
from bot.services.candidates import reused
from bot.services.history.daily import Edition
from bot.services.refusal import Refusal, Stale
from bot.services.request import Origin, Request
from bot.store.boards import Board
from solver import Boards
from words import NYT_LENGTH
from words.language import Language

QUIET_NIGHT = timedelta(hours=6)
"""Without a time zone, a silence this long is taken for a new day."""


async def in_reach(request: Request) -> list[Board]:
    """The person's latest board of each game, the one used last first."""
    found = [await request.work.get(Board, each) for each in request.person.board_ids]
    return [board for board in found if board]


async def dropped(request: Request, before: Sequence[int]) -> list[int]:
    """Of the boards that were in reach `before`, the unfinished ones that no longer are."""
    gone = (each for each in before if each not in request.person.board_ids)
    found = {each: await request.work.get(Board, each) for each in gone}
    return [each for each, board in found.items() if board is None or board.status == "open"]


async def latest(request: Request) -> Board | None:
    """The board used last, open or not."""
    return next(iter(await in_reach(request)), None)


async def current(request: Request) -> Board | None:
    """Today's open board: the one used last, or else a single one that this interrupted."""
    for place, board in enumerate(await in_reach(request)):
        is_open = board.status == "open" and not is_from_earlier_day(request, board)
        if is_open and (place == 0 or board.is_single):
            return board
    return None


async def under_way(request: Request) -> Board | None:
    """The current board, if it is begun."""
    board = await current(request)
    return board if board and (board.turns or board.refused or not board.is_single) else None


async def latest_for(request: Request, count: int) -> Board | None:
    """The latest board of the game that the request's rows are from, given their count of hints."""
    language = await _language(request)
    return next((each for each in await in_reach(request) if _is_for(each, language, count)), None)


async def for_today(request: Request, count: int | None = None) -> tuple[Board, Board | None]:
    """The open board, started if need be, and the unfinished one that a new day left behind.

    Without a `count` of words, it is for the game in use.
    """
    if count is None:
        count = in_use.count if (in_use := await current(request)) else 1
    old = await latest_for(request, count)
    is_open = old is not None and old.status == "open"
    if old and is_open and (old.is_unused or not is_from_earlier_day(request, old)):
        touch(request, old)
        return old, None
    board = await start(request, await _language(request), count)
    left_behind = old if old and is_open and old.turns else None
    board.follows_id = left_behind.id if left_behind else None
    return board, left_behind


async def start(request: Request, language: Language, count: int = 1) -> Board:
    """A new board, in place of the last one of its game."""
    person, going = request.person, []
    for old in await in_reach(request):
        if old.is_unused:
            request.work.delete(old)
        elif old.status == "open" and not _is_for(old, language, count):
            going.append(old.id)
    board = blank(request, language, count)
    person.board_ids = going
    use(request, board)
    return board


def blank(request: Request, language: Language, count: int = 1) -> Board:
    """A new board that is not yet in the person's reach."""
    person = request.person
    board = Board(
        person_id=person.id,
        started_at=request.now,
        touched_at=request.now,
        day=request.today,
        count=count,
        answers=person.answers,
        hard=person.hard,
        language=language.code,
    )
    request.work.add(board)
    return board


async def start_afresh(request: Request, count: int = 1) -> Board:
    """As `/new` does. A new single board leaves every other behind."""
    board = await start(request, request.variant.language, count)
    if board.is_single:
        request.person.board_ids = [board.id]
    return board


def switch(board: Board, language: Language) -> None:
    if board.language != language.code:
        board.language, board.length, board.suggestion = language.code, NYT_LENGTH, None
        board.revision += 1


def use(request: Request, board: Board) -> None:
    """Make it what the person's commands and bare words go to."""
    person = request.person
    person.board_ids = [board.id, *(each for each in person.board_ids if each != board.id)]
    person.focus = "board"


def touch(request: Request, board: Board) -> None:
    if board.is_unused:  # a board belongs to the day of its first row
        if is_from_earlier_day(request, board):
            board.history_cutoff = None
        board.started_at = board.touched_at = request.now
        board.day = request.today
    elif request.origin is not Origin.BUTTON or not is_from_earlier_day(request, board):
        # Yesterday's buttons still work, but today's first message must start a new board.
        board.touched_at = max(board.touched_at, request.now)
    use(request, board)


def is_from_earlier_day(request: Request, board: Board) -> bool:
    zone = request.person.zone
    if zone is None:
        return request.now - board.touched_at >= QUIET_NIGHT
    return local_date(request.now, zone) > local_date(board.touched_at, zone)


async def pressed(request: Request, board_id: int, revision: int) -> Board:
    """The board that a button names, if it is in the presser's reach and hasn't moved on."""
    for board in await in_reach(request):
        if (board.id, board.revision) == (board_id, revision):
            use(request, board)
            return board
    raise Refusal(Stale.BUTTON)


async def pressed_open(request: Request, board_id: int, revision: int) -> Board:
    board = await pressed(request, board_id, revision)
    if board.status != "open":
        raise Refusal(Stale.BUTTON)
    return board


async def positions(request: Request, board: Board, turns: Sequence[Turn] | None = None) -> Boards:
    """The board as the solver sees it: as it stands, or as it would with other `turns`."""
    turns = board.turns if turns is None else turns
    variant = board.variant_with(turns)
    empty = replace(variant.position(), refused=frozenset(board.refused))
    if variant.is_nyt:
        # The opener follows the history too, so a board has begun once it is given one.
        if board.history_cutoff is None or not (board.turns or board.advised):
            edition = await request.daily.edition(request.now)
            board.history_cutoff, board.history_revision = edition.cutoff, edition.revision
        answers = await request.daily.answers(Edition(board.history_cutoff, board.history_revision))
        empty = replace(empty, answers=answers)
    each_words = rows_of(turns, board.count_with(turns))
    return Boards(tuple(reused(replace(empty, rows=rows)) for rows in each_words))


async def _language(request: Request) -> Language:
    board = None if request.typed_language else await current(request)
    return Language(board.language) if board else request.variant.language


def _is_for(board: Board, language: Language, count: int) -> bool:
    return board.language == language.code and board.is_single == (count == 1)
