"""A screenshot: a new game, a later turn, or the rest of a scrolled one. Only its rows are kept."""

from dataclasses import replace
from typing import NamedTuple

from bot.games.turns import rows_of, turns_of
from bot.reading.board_rows import whole_game
from bot.reading.screenshot import Screenshot, join, read_screenshot
from bot.services.boards import drafts, selection
from bot.services.boards.entering import enter_game
from bot.services.boards.reasons import CannotChange
from bot.services.boards.saving import Outcome
from bot.services.refusal import Refusal
from bot.services.request import Request
from bot.store.boards import Board
from bot.store.drafts import Draft
from words.language import ENGLISH, Language


class Unchecked(NamedTuple):
    """A reading that waits for the person to say whether it is right."""

    token: int
    picture: Screenshot
    other_language: Language | None
    """The picture's, if the language in use has its letters too, so that either may be meant."""


async def read(request: Request, data: bytes) -> Screenshot:
    expected = request.language, Language(request.ui_language), ENGLISH
    reading = await request.workers.read_screenshot(
        request.person.id, read_screenshot, data, expected
    )
    if not isinstance(reading, Screenshot):
        raise Refusal(reading)
    return reading


async def enter(request: Request, picture: Screenshot) -> Outcome:
    request = request.switched_to(Language(picture.language))
    board = await selection.latest_for(request, len(picture.boards))
    if board and board.turns and not selection.is_from_earlier_day(request, board):
        picture = _with_known_boards(board, picture) or picture
    seen, turns = len(picture.boards), turns_of(picture.boards)
    unseen = whole_game(seen, len(turns)) - seen if picture.partial and seen > 1 else 0
    return await enter_game(request, turns, pictured=True, unseen=unseen)


async def hold(request: Request, picture: Screenshot) -> Unchecked:
    draft = await drafts.keep(request, "picture", turns_of(picture.boards))
    draft.partial, draft.language = picture.partial, picture.suggested_language or picture.language
    return _unchecked(request, draft)


async def waiting(request: Request) -> Unchecked:
    if draft := await drafts.waiting(request, "picture"):
        return _unchecked(request, draft)
    raise Refusal(CannotChange.NOTHING_TO_CHECK)


async def take(request: Request, token: int, *, switch: bool = True) -> Screenshot:
    """Without `switch`, it stays in the language in use if it can."""
    draft = await drafts.pressed(request, "picture", token)
    _, picture, other = _unchecked(request, draft)
    drafts.take(draft)
    return replace(picture, language=request.language.code) if other and not switch else picture


def _unchecked(request: Request, draft: Draft) -> Unchecked:
    picture, language = _picture_in(draft), Language(draft.language)
    is_open = language != request.language and request.language.spells("".join(picture.guesses))
    return Unchecked(draft.token, picture, language if is_open else None)


def _picture_in(draft: Draft) -> Screenshot:
    boards = rows_of(draft.turns, len(draft.turns[0].hints))
    return Screenshot(boards, sure=True, partial=draft.partial, language=draft.language)


def _with_known_boards(board: Board, picture: Screenshot) -> Screenshot | None:
    """The picture's boards together with those that we know and it doesn't show, if they hold."""
    known, is_partial = rows_of(board.turns, board.count), board.unseen > 0
    if joined := join(Screenshot(known, True, is_partial, board.language), picture):
        return joined
    if not picture.partial:
        return None
    for first in range(0, len(known) - len(picture.boards) + 1, 2):  # boards scroll by in pairs
        last = first + len(picture.boards)
        pairs = zip(known[first:last], picture.boards, strict=True)
        boards = known[:first] + picture.boards + known[last:]
        whole = replace(picture, boards=boards, partial=is_partial)
        if all(new[: len(old)] == old for old, new in pairs) and whole.is_one_turn:
            return whole
    return None
