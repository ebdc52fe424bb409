"""The buttons under a mistake."""

from bot.context import Context, Refusal
from bot.declarations import Feature
from bot.features.advice import boards, entering
from bot.features.input import drafts
from bot.replies import Reply
from bot.store.boards import Board, Entry
from bot.store.drafts import Draft, draft_of
from bot.views.errors import STALE_BUTTON
from bot.views.input import mistakes as view
from solver import Row

feature = Feature()


@feature.button(view.CORRECT)
async def correct(context: Context, token: int, index: int, guess: str, hint: str) -> list[Reply]:
    draft = await drafts.pressed(context, "mistake", token)
    board, entries = await _taken(context, draft)
    if index >= len(entries) or len(guess) != len(hint):
        raise Refusal(STALE_BUTTON)
    mended = Entry(Row(guess, hint), entries[index].messages)
    entries[index] = mended
    # The mended row may turn out to be one that was sent twice.
    twins = [at for at, entry in enumerate(entries) if entry.row == mended.row]
    entries = [entry for at, entry in enumerate(entries) if at not in twins[1:]]
    return await entering.save(context, board, entries, trusted=draft.trusted, day=draft.day)


@feature.button(view.USE_ANYWAY)
async def use_anyway(context: Context, token: int) -> list[Reply]:
    draft = await drafts.pressed(context, "mistake", token)
    board, entries = await _taken(context, draft)
    return await entering.save(context, board, entries, trusted=True, day=draft.day)


@feature.button(view.START_OVER)
async def start_over(context: Context, token: int) -> list[Reply]:
    """Move the rows that didn't fit to a board of their own."""
    board, entries = await _taken(context, await drafts.pressed(context, "mistake", token))
    moved = [entry for entry in entries if entry.row not in board.rows]
    return await entering.save(context, boards.start(context), moved, trusted=True)


@feature.link(view.MEND_LINK)
async def mend_in_private(context: Context) -> list[Reply]:
    """Show the corrections that a group could not be shown."""
    draft = await draft_of(context.work, context.person.id, "mistake")
    board = await boards.latest(context)
    if not (draft and board and draft.lines):
        raise Refusal(view.NOTHING_TO_MEND)
    if (draft.board_id, draft.revision) != (board.id, board.revision):
        raise Refusal(view.NOTHING_TO_MEND)
    board, entries = await _taken(context, draft)
    return await entering.save(context, board, entries, trusted=draft.trusted, day=draft.day)


async def _taken(context: Context, draft: Draft) -> tuple[Board, list[Entry]]:
    """The draft's board, if it hasn't moved on, and the entries that were held back from it."""
    board = await boards.pressed(context, draft.board_id, draft.revision)
    entries = drafts.entries_of(draft)
    drafts.close(draft)
    return board, entries
