"""`/import`: a group's past results, from Telegram Desktop's export of the chat."""

import io

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.messenger import DownloadError, Identity
from bot.chat.widgets import text
from bot.locales import N_, _, ngettext, number
from bot.messages.replies import Button, Reply, Screen
from bot.reading.chat_export import ExportFault
from bot.services.refusal import Refusal, Stale
from bot.services.scores import importing
from bot.services.scores.importing import Findings, Skipped, TooMany
from bot.store.results import imports

MAX_BYTES = 20 * 2**20
"""All that Telegram will give a bot."""

CONFIRM = Action("import", int)
CANCEL = Action("noimport", int)
ASK_TAKE_OUT = Action("askunimport")
TAKE_OUT = Action("unimport", int)
KEEP = Action("keepimport")

_WHY = {
    Skipped.REPEATED: N_("A second result for the same puzzle: {count}"),
    Skipped.FORWARDED: N_("Forwarded from someone else: {count}"),
    Skipped.QUOTED: N_("In a quote: {count}"),
    Skipped.ANONYMOUS: N_("Sent anonymously or by a channel: {count}"),
    Skipped.NO_GRID: N_("No grid: {count}"),
    Skipped.FAULTY: N_("Score and grid disagree: {count}"),
    Skipped.IMPOSSIBLE: N_("Impossible by the game's rules: {count}"),
    Skipped.FUTURE: N_("The puzzle wasn't out yet: {count}"),
    Skipped.UNDATED: N_("No date: {count}"),
    Skipped.TURNED_OFF: N_("A game that is turned off here: {count}"),
    Skipped.DELETED: N_("Deleted with /forget or /remove: {count}"),
}

feature = Feature()
feature.chore(importing.tidy)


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
        return [context.send(_how_to(context.me, count))]
    if (file.size or 0) > MAX_BYTES:
        raise _too_big(context)
    findings = await _read(context, file.file_id)
    if findings.other_chat is None or not findings.added:
        return await _save(context, findings)
    token = importing.keep_waiting(context, file.file_id)
    yes, no = CONFIRM.button(_("Yes, import"), token), CANCEL.button(_("Cancel"), token)
    return [context.send(Screen(other_chat_question(findings), text.keyboard([yes, no])))]


@feature.button(CONFIRM, where=Where.GROUP, who=Who.ADMIN)
async def confirm(context: Context, token: int) -> list[Reply]:
    return await _save(context, await _read(context, importing.take_waiting_file(context, token)))


@feature.button(CANCEL, where=Where.GROUP, who=Who.ADMIN)
async def cancel(context: Context, token: int) -> list[Reply]:
    importing.take_waiting_file(context, token)
    return [context.show(Screen(_("Nothing was changed.")))]


@feature.button(ASK_TAKE_OUT, where=Where.GROUP, who=Who.ADMIN)
async def ask_take_out(context: Context) -> list[Reply]:
    count = await imports.count_imported(context.work, context.chat.id)
    if not count:
        raise Refusal(Stale.BUTTON)
    question = ngettext(
        "Take out the {count} imported result? Those that I counted myself stay.",
        "Take out all {count} imported results? Those that I counted myself stay.",
        count,
    )
    yes, no = TAKE_OUT.button(_("Yes, take them out"), count), KEEP.button(_("Cancel"))
    return [context.send(Screen(question, text.keyboard([yes, no])))]


@feature.button(TAKE_OUT, where=Where.GROUP, who=Who.ADMIN)
async def take_out(context: Context, count: int) -> list[Reply]:
    if not count or count != await imports.count_imported(context.work, context.chat.id):
        raise Refusal(Stale.BUTTON)
    await imports.delete_imported(context.work, context.chat.id)
    return [context.show(taken_out(count))]


@feature.button(KEEP, where=Where.GROUP, who=Who.ADMIN)
async def keep(context: Context) -> list[Reply]:
    return [context.show(Screen(_("Nothing was changed.")))]


async def _read(context: Context, file_id: str) -> Findings:
    async with context.workers.big_file:
        try:
            content = await context.messenger.download(file_id, MAX_BYTES)
        except DownloadError as error:
            cause = _("I couldn't get that file from Telegram. Please try again.")
            raise (_too_big(context) if error.limit else ErrorReply(cause, public=True)) from None
        job = await importing.Import.begin(
            context.work, context.this_group, context.now, context.me.id
        )
        return await context.workers.read_export(job.read, io.BytesIO(content))


async def _save(context: Context, findings: Findings) -> list[Reply]:
    await importing.save(context.work, context.chat.id, findings, context.person.id)
    return [context.show(_imported(findings))]


def _how_to(me: Identity, imported_so_far: int) -> Screen:
    last_step = _(
        "Then send its <code>result.json</code> here with the caption /import@{bot}, "
        "or reply to the file with that.",
        bot=me.username,
    )
    body = text.paragraphs(_("📥 <b>Bring in past results</b>"), _steps(), last_step)
    return Screen(body, text.keyboard([_take_out() if imported_so_far else None]))


def _imported(findings: Findings) -> Screen:
    warning = _(
        "⚠️ That file holds all of an account's chats. I read only this one. Delete it here."
    )
    body = text.paragraphs(
        f"📥 {report(findings)}",
        _("They count in this group alone. See /leaderboard.") if findings.added else None,
        warning if findings.is_whole_account else None,
    )
    return Screen(body, text.keyboard([_take_out() if findings.added else None]))


def report(findings: Findings) -> str:
    added, skipped = findings.added, findings.skipped
    by_game = (f"{text.escape(game.name)} {number(count)}" for game, count in added.most_common())
    why = (f"• {_(_WHY[reason], count=number(count))}" for reason, count in skipped.most_common())
    figures = text.lines(
        ngettext("<b>Added {count} result.</b>", "<b>Added {count} results.</b>", added.total()),
        text.dotted(*by_game) if len(added) > 1 else None,
        _("Already known: {count}", count=number(findings.known)),
        _("Skipped: {count}", count=number(skipped.total())),
        *why,
    )
    advice = _(
        "Only one person's messages are in that file: an account's export leaves out the others' "
        "by default. For everyone's results, choose Export chat history in the group's ⋮ menu."
    )
    is_partial = findings.is_whole_account and findings.has_one_sender
    return text.paragraphs(figures, advice if is_partial else None)


def other_chat_question(findings: Findings) -> str:
    return ngettext(
        "That is the export of another chat, {name}. Add its {count} result to this group?",
        "That is the export of another chat, {name}. Add its {count} results to this group?",
        findings.added.total(),
        name=text.quote(findings.other_chat or "").replace("@", "@\u2060"),
    )


def taken_out(count: int) -> Screen:
    return Screen(
        ngettext("Took out {count} imported result.", "Took out {count} imported results.", count)
    )


def _too_big(context: Context) -> ErrorReply:
    cause = _(
        "Telegram gives a bot files of up to {size} MB. Export a shorter range of dates at a time, "
        "or ask my host to run {command}",
        size=MAX_BYTES // 2**20,
        command=text.code(f"wordler scores import result.json --chat {context.chat.id}"),
    )
    return ErrorReply(cause, public=True)


def refusal(reason: ExportFault | TooMany) -> ErrorReply:
    match reason:
        case TooMany(results, players):
            cause = _(
                "One import takes up to {results} results and {players} players. "
                "Export a shorter range of dates.",
                results=number(results),
                players=number(players),
            )
            return ErrorReply(cause, public=True)
        case ExportFault.HTML:
            cause = _("That is an HTML export, which doesn't say who is who. I need JSON.")
        case ExportFault.DAMAGED:
            cause = _("That file is cut short or damaged, so I imported nothing.")
        case ExportFault.NOT_AN_EXPORT:
            cause = _("That file is not a chat export in JSON.")
        case ExportFault.NOT_TELEGRAMS:
            cause = _("That export is not Telegram's, and I can read no other app's.")
        case ExportFault.CHAT_MISSING:
            cause = _("That is an account's export, and this group is not in it.")
    return ErrorReply(text.paragraphs(cause, _steps()), public=True)


def _steps() -> str:
    return _(
        "1. Open the group in Telegram Desktop.\n"
        "2. In its ⋮ menu, choose Export chat history.\n"
        "3. Untick the media, and change Format from HTML to JSON."
    )


def _take_out() -> Button:
    return ASK_TAKE_OUT.button(_("Take out imported results"))


feature.explains(ExportFault | TooMany, refusal)
