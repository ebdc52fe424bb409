"""A screenshot of several boards: a new game, a later turn, or the rest of a scrolled one."""

from dataclasses import replace

from bot.reading.board_rows import shared_rows, whole_game
from bot.reading.screenshot import Screenshot, join
from bot.services.board_sets import selection
from bot.services.board_sets.saving import Outcome, save
from bot.services.boards import drafts
from bot.services.request import Request
from bot.store.board_sets import BoardSet, Turn
from bot.store.drafts import Draft, draft_of
from solver import Row
from words.language import Language, language_spelling


async def enter(request: Request, picture: Screenshot) -> Outcome:
    board_set = await selection.todays(request)
    whole = _with_known_boards(board_set, picture) if board_set and board_set.guesses else None
    if board_set is None or not (whole or _is_later_turn(board_set, picture)):
        board_set = await selection.start(request, len(picture.boards), Language(picture.language))
    picture = whole or picture
    seen, turns = len(picture.boards), _turns(picture)
    unseen = whole_game(seen, len(turns)) - seen if picture.partial else 0
    before, board_set.unseen = board_set.unseen, unseen
    outcome = await save(request, board_set, turns, trusted=True)
    if outcome.is_held_back and board_set.guesses:
        board_set.unseen = before
    return outcome


async def hold(request: Request, picture: Screenshot) -> int:
    """Keep a doubtful reading until the person has checked it. Returns its draft's token."""
    lines = [
        (row.guess, row.hint, str(number))
        for number, board in enumerate(picture.boards)
        for row in board
    ]
    draft = await drafts.keep(request, "set_picture", lines)
    draft.partial = picture.partial
    return draft.token


async def waiting(request: Request) -> tuple[int, Screenshot] | None:
    draft = await draft_of(request.work, request.person.id, "set_picture")
    return (draft.token, _held(request, draft)) if draft and draft.lines else None


async def take(request: Request, token: int) -> Screenshot:
    draft = await drafts.pressed(request, "set_picture", token)
    picture = _held(request, draft)
    drafts.close(draft)
    return picture


def _held(request: Request, draft: Draft) -> Screenshot:
    boards: dict[str | None, tuple[Row, ...]] = {}
    for guess, hint, board in draft.lines:
        boards[board] = (*boards.get(board, ()), Row(guess, hint))
    letters, language = "".join(guess for guess, _, _ in draft.lines), request.language
    if not language.spells(letters):
        language = language_spelling(letters) or language
    return Screenshot(tuple(boards.values()), True, draft.partial, language.code)


def _turns(picture: Screenshot) -> list[Turn]:
    return [Turn(*row) for row in shared_rows(picture.boards)]


def _with_known_boards(board_set: BoardSet, picture: Screenshot) -> Screenshot | None:
    """The picture's boards together with those of the set that it doesn't show, if they hold."""
    known = tuple(position.rows for position in board_set.boards.positions)
    if joined := join(Screenshot(known, True, board_set.unseen > 0), picture):
        return joined
    if not picture.partial:
        return None
    for first in range(0, len(known) - len(picture.boards) + 1, 2):  # boards scroll by in pairs
        last = first + len(picture.boards)
        pairs = zip(known[first:last], picture.boards, strict=True)
        boards = known[:first] + picture.boards + known[last:]
        whole = replace(picture, boards=boards, partial=board_set.unseen > 0)
        if all(new[: len(old)] == old for old, new in pairs) and whole.is_one_turn:
            return whole
    return None


def _is_later_turn(board_set: BoardSet, picture: Screenshot) -> bool:
    """An open set's colours may have been mistyped, so only its guesses are compared."""
    if board_set.status != "open":
        return [turn[:2] for turn in board_set.turns] == [turn[:2] for turn in _turns(picture)]
    is_as_large = picture.partial or len(picture.boards) == board_set.count + board_set.unseen
    played = board_set.boards.played
    return is_as_large and picture.guesses[: len(played)] == played
