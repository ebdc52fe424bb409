"""What a person can do about rows that were held back as a mistake."""

from bot.services.boards import drafts, selection
from bot.services.boards.entering import Outcome, save
from bot.services.boards.reasons import Because
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.boards import Board, Entry
from bot.store.drafts import Draft, draft_of
from solver import Row
from words.language import Language


async def correct(request: Request, token: int, index: int, guess: str, hint: str) -> Outcome:
    """Save the rows, with this one in place of the one at `index`."""
    draft = await drafts.pressed(request, "mistake", token)
    board, entries = await _take(request, draft)
    if index >= len(entries) or len(guess) != len(hint):
        raise Refusal(Stale.BUTTON)
    entries[index] = mended = Entry(Row(guess, hint), entries[index].messages)
    # The mended row may turn out to be one that was sent twice.
    twins = [at for at, entry in enumerate(entries) if entry.row == mended.row]
    entries = [entry for at, entry in enumerate(entries) if at not in twins[1:]]
    return await _save(request, board, entries, draft)


async def use_anyway(request: Request, token: int) -> Outcome:
    draft = await drafts.pressed(request, "mistake", token)
    board, entries = await _take(request, draft)
    return await _save(request, board, entries, draft, trusted=True)


async def switch_language(request: Request, token: int, language: Language) -> Outcome:
    """The guesses are words of this language, so it is that of the board."""
    draft = await drafts.pressed(request, "mistake", token)
    board, entries = await _take(request, draft)
    selection.switch(board, language)
    return await save(request, board, entries, day=draft.day)


async def start_over(request: Request, token: int) -> Outcome:
    """Move the rows that didn't fit to a board of their own."""
    draft = await drafts.pressed(request, "mistake", token)
    board, entries = await _take(request, draft)
    moved = [entry for entry in entries if entry.row not in board.rows]
    fresh = selection.start(request, board.variant.language)
    return await save(request, fresh, moved, trusted=True, pictured=draft.pictured)


async def try_again(request: Request) -> Outcome:
    """Enter in private the rows held back in a group, so that their corrections can be shown."""
    draft = await draft_of(request.work, request.person.id, "mistake")
    board = await selection.latest(request)
    if not (draft and board and draft.lines):
        raise Refusal(Because.NOTHING_TO_MEND)
    if (draft.board_id, draft.revision) != (board.id, board.revision):
        raise Refusal(Because.NOTHING_TO_MEND)
    board, entries = await _take(request, draft)
    return await _save(request, board, entries, draft)


async def _save(
    request: Request, board: Board, entries: list[Entry], draft: Draft, *, trusted: bool = False
) -> Outcome:
    trusted = trusted or draft.trusted
    return await save(
        request, board, entries, trusted=trusted, pictured=draft.pictured, day=draft.day
    )


async def _take(request: Request, draft: Draft) -> tuple[Board, list[Entry]]:
    """The draft's board, if it hasn't moved on, and the entries that were held back from it."""
    board = await selection.pressed(request, draft.board_id, draft.revision)
    return board, drafts.take(draft)
