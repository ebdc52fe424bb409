"""A picture of a board. Only its rows are kept, never the picture."""

from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.events import Attachment
from bot.chat.feature import Feature
from bot.chat.messenger import DownloadError
from bot.chat.replies import Reply
from bot.chat.widgets import problems, text
from bot.features.board.advice import report_with_review
from bot.features.board.sets import entering as sets
from bot.features.board.views import screenshots as view
from bot.locales.puzzle_language import playing_in
from bot.reading.reasons import Problem
from bot.reading.screenshot import MAX_BYTES, TOO_MANY_BYTES, Screenshot, read_screenshot
from bot.services.boards import drafts, entering
from bot.store.boards import Entry
from bot.store.drafts import draft_of
from solver import Row
from words.language import ENGLISH, Language, language_spelling

feature = Feature()


async def enter_picture(context: Context) -> list[Reply]:
    """Make the picture's rows the person's board, or ask first if the reading is doubtful."""
    message = context.message
    if message is None or message.attachment is None or message.edited:
        return []
    reading = await _read(context, message.attachment)
    if isinstance(reading, Problem):
        raise ErrorReply(text.escape(problems.describe(reading.reason)), public=True)
    if len(reading.boards) > 1:
        return await sets.enter_picture(context, reading)
    if reading.sure:
        return await _accept(context.switched_to(Language(reading.language)), reading.rows)
    draft = await drafts.keep(context, "picture", drafts.lines_of(map(Entry, reading.rows)))
    if context.group:
        return [context.send(view.in_group(context.person, context.me))]
    return [context.send(view.question(context.person, draft.token, reading.rows))]


@feature.button(view.CONFIRM)
async def confirm(context: Context, token: int) -> list[Reply]:
    rows = await _take(context, token)
    letters = "".join(row.guess for row in rows)
    if not context.language.spells(letters):
        context = context.switched_to(language_spelling(letters) or ENGLISH)
    return [context.show(view.confirmed()), *await _accept(context, rows)]


@feature.button(view.REJECT)
async def reject(context: Context, token: int) -> list[Reply]:
    return [context.show(view.rejected([await _take(context, token)]))]


@feature.link(view.CHECK_LINK)
async def check_in_private(context: Context) -> list[Reply]:
    draft = await draft_of(context.work, context.person.id, "picture")
    if draft is None or not draft.lines:
        raise ErrorReply(view.nothing_to_check())
    rows = [entry.row for entry in drafts.entries_of(draft)]
    return [context.send(view.question(context.person, draft.token, rows))]


async def _accept(context: Context, rows: Sequence[Row]) -> list[Reply]:
    with playing_in(context.language):
        outcome = await entering.enter_board(context, rows, pictured=True)
        return await report_with_review(context, outcome)


async def _read(context: Context, picture: Attachment) -> Screenshot | Problem:
    if (picture.size or 0) > MAX_BYTES:
        return TOO_MANY_BYTES
    try:
        data = await context.messenger.download(picture.file_id, MAX_BYTES)
    except DownloadError as error:
        raise ErrorReply(view.not_downloaded(error), public=True) from None
    expected = context.language, Language(context.talk), ENGLISH
    return await context.workers.read_screenshot(context.person.id, read_screenshot, data, expected)


async def _take(context: Context, token: int) -> list[Row]:
    return [entry.row for entry in drafts.take(await drafts.pressed(context, "picture", token))]
