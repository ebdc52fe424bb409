"""A picture of a board. Only its rows are kept, never the picture."""

from collections.abc import Sequence

from bot.context import Context, Refusal
from bot.declarations import Feature
from bot.events import Attachment
from bot.features.advice import boards, entering
from bot.features.coach.reviewing import review_if_finished
from bot.features.input import drafts
from bot.messenger import DownloadError
from bot.reading.results import Problem
from bot.reading.screenshot import MAX_BYTES, TOO_MANY_BYTES, Screenshot, read_screenshot
from bot.replies import Reply
from bot.store.boards import Entry
from bot.store.drafts import Draft, draft_of
from bot.views import text
from bot.views.input import screenshots as view
from solver import Row

feature = Feature()


async def enter_picture(context: Context) -> list[Reply]:
    """Make the picture's rows the person's board, or ask first if the reading is doubtful."""
    message = context.message
    if message is None or message.attachment is None or message.edited:
        return []
    reading = await _read(context, message.attachment)
    if isinstance(reading, Problem):
        raise Refusal(text.escape(reading.message), public=True)
    if reading.sure:
        return await _accept(context, reading.rows)
    draft = await drafts.keep(context, "picture", drafts.lines_of(map(Entry, reading.rows)))
    if context.group:
        return [context.send(view.in_group(context.person, context.me))]
    return [context.send(view.question(context.person, draft.token, reading.rows))]


@feature.button(view.CONFIRM)
async def confirm(context: Context, token: int) -> list[Reply]:
    draft = await drafts.pressed(context, "picture", token)
    rows = _rows(draft)
    drafts.close(draft)
    return [context.show(view.confirmed()), *await _accept(context, rows)]


@feature.button(view.REJECT)
async def reject(context: Context, token: int) -> list[Reply]:
    draft = await drafts.pressed(context, "picture", token)
    rows = _rows(draft)
    drafts.close(draft)
    return [context.show(view.rejected(rows))]


@feature.link(view.CHECK_LINK)
async def check_in_private(context: Context) -> list[Reply]:
    draft = await draft_of(context.work, context.person.id, "picture")
    if draft is None or not draft.lines:
        raise Refusal(view.NOTHING_TO_CHECK)
    return [context.send(view.question(context.person, draft.token, _rows(draft)))]


async def _accept(context: Context, rows: Sequence[Row]) -> list[Reply]:
    """Advice on the board, or its review if it is finished."""
    replies = await entering.enter_board(context, rows, trusted=True)
    board = await boards.latest(context)
    if board and board.rows == tuple(rows):
        replies += await review_if_finished(context, board)
    return replies


async def _read(context: Context, picture: Attachment) -> Screenshot | Problem:
    if (picture.size or 0) > MAX_BYTES:
        return TOO_MANY_BYTES
    try:
        data = await context.services.messenger.download(picture.file_id, MAX_BYTES)
    except DownloadError as error:
        return Problem(str(error))
    return await context.services.workers.read_screenshot(context.person.id, read_screenshot, data)


def _rows(draft: Draft) -> list[Row]:
    return [entry.row for entry in drafts.entries_of(draft)]
