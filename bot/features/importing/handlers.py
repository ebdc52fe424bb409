import io
import zlib
from datetime import datetime, timedelta

from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.messenger import DownloadError
from bot.chat.replies import Reply
from bot.features.importing import view
from bot.locales import N_
from bot.reading.chat_export import Fault
from bot.services.refusal import Refusal, Stale
from bot.services.scores import importing
from bot.store.db.work import Work
from bot.store.groups import drop_waiting_imports
from bot.store.results import imports

MAX_BYTES = 20 * 2**20
"""All that Telegram will give a bot."""
CONFIRM_WITHIN = timedelta(hours=1)

feature = Feature()
feature.explains(Fault | importing.TooMany, view.refusal)


@feature.command(
    "import",
    N_("For admins: bring in past results"),
    Section.SETTINGS,
    where=Where.GROUP,
    who=Who.ADMIN,
)
async def import_file(context: Context) -> list[Reply]:
    """The file has the command as its caption, or the command replies to it."""
    message = context.message
    attached = [each.attachment for each in (message, message and message.reply_to) if each]
    file = next((each for each in attached if each and each.kind == "other" and each.file_id), None)
    if file is None:
        count = await imports.count_imported(context.work, context.chat.id)
        return [context.send(view.how_to(context.me, count))]
    if (file.size or 0) > MAX_BYTES:
        raise _too_big(context)
    findings = await _read(context, file.file_id)
    if findings.other_chat is None or not findings.added:
        return await _save(context, findings)
    group = context.this_group
    group.import_file_id, group.import_asked_at = file.file_id, context.now
    return [context.send(view.other_chat(findings, _token(file.file_id)))]


@feature.button(view.CONFIRM, where=Where.GROUP, who=Who.ADMIN)
async def confirm(context: Context, token: int) -> list[Reply]:
    return await _save(context, await _read(context, _take_waiting_file(context, token)))


@feature.button(view.CANCEL, where=Where.GROUP, who=Who.ADMIN)
async def cancel(context: Context, token: int) -> list[Reply]:
    _take_waiting_file(context, token)
    return [context.show(view.cancelled())]


@feature.button(view.ASK_TAKE_OUT, where=Where.GROUP, who=Who.ADMIN)
async def ask_take_out(context: Context) -> list[Reply]:
    count = await imports.count_imported(context.work, context.chat.id)
    if not count:
        raise Refusal(Stale.BUTTON)
    return [context.send(view.confirm_taking_out(count))]


@feature.button(view.TAKE_OUT, where=Where.GROUP, who=Who.ADMIN)
async def take_out(context: Context, count: int) -> list[Reply]:
    if not count or count != await imports.count_imported(context.work, context.chat.id):
        raise Refusal(Stale.BUTTON)
    await imports.delete_imported(context.work, context.chat.id)
    return [context.show(view.taken_out(count))]


@feature.button(view.KEEP, where=Where.GROUP, who=Who.ADMIN)
async def keep(context: Context) -> list[Reply]:
    return [context.show(view.cancelled())]


@feature.chore
def tidy(work: Work, now: datetime) -> None:
    drop_waiting_imports(work, asked_before=now - CONFIRM_WITHIN)
    imports.delete_unused_names(work)


async def _read(context: Context, file_id: str) -> importing.Findings:
    async with context.workers.big_file:
        try:
            content = await context.messenger.download(file_id, MAX_BYTES)
        except DownloadError as error:
            raise (_too_big(context) if error.limit else view.not_fetched()) from None
        job = await importing.Import.begin(
            context.work, context.this_group, context.now, context.me.id
        )
        return await context.workers.read_export(job.read, io.BytesIO(content))


async def _save(context: Context, findings: importing.Findings) -> list[Reply]:
    await importing.save(context.work, context.chat.id, findings, context.person.id)
    return [context.show(view.imported(findings))]


def _take_waiting_file(context: Context, token: int) -> str:
    group = context.this_group
    file_id, asked_at = group.import_file_id, group.import_asked_at
    if not (file_id and asked_at) or _token(file_id) != token:
        raise Refusal(Stale.BUTTON)
    if context.now - asked_at > CONFIRM_WITHIN:
        raise Refusal(Stale.BUTTON)
    group.import_file_id = group.import_asked_at = None
    return file_id


def _token(file_id: str) -> int:
    """A file's id is too long for a button."""
    return zlib.crc32(file_id.encode(errors="replace"))


def _too_big(context: Context) -> ErrorReply:
    return view.too_big(MAX_BYTES // 2**20, context.chat.id)
