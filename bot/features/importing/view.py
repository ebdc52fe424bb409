"""What an import says, in chat and on the command line."""

from bot.chat.actions import Action
from bot.chat.errors import ErrorReply
from bot.chat.messenger import Identity
from bot.chat.replies import Button, Screen
from bot.chat.widgets import text
from bot.locales import N_, _, ngettext, number
from bot.reading.chat_export import Fault
from bot.services.scores.importing import Findings, Skipped, TooMany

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


def how_to(me: Identity, imported_so_far: int) -> Screen:
    last_step = _(
        "Then send its <code>result.json</code> here with the caption /import@{bot}, "
        "or reply to the file with that.",
        bot=me.username,
    )
    body = text.paragraphs(_("📥 <b>Bring in past results</b>"), _steps(), last_step)
    return Screen(body, text.keyboard([_take_out() if imported_so_far else None]))


def imported(findings: Findings) -> Screen:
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


def other_chat(findings: Findings, token: int) -> Screen:
    yes, no = CONFIRM.button(_("Yes, import"), token), CANCEL.button(_("Cancel"), token)
    return Screen(other_chat_question(findings), text.keyboard([yes, no]))


def other_chat_question(findings: Findings) -> str:
    return ngettext(
        "That is the export of another chat, {name}. Add its {count} result to this group?",
        "That is the export of another chat, {name}. Add its {count} results to this group?",
        findings.added.total(),
        name=text.quote(findings.other_chat or "").replace("@", "@\u2060"),
    )


def confirm_taking_out(count: int) -> Screen:
    question = ngettext(
        "Take out the {count} imported result? Those that I counted myself stay.",
        "Take out all {count} imported results? Those that I counted myself stay.",
        count,
    )
    yes, no = TAKE_OUT.button(_("Yes, take them out"), count), KEEP.button(_("Cancel"))
    return Screen(question, text.keyboard([yes, no]))


def taken_out(count: int) -> Screen:
    return Screen(
        ngettext("Took out {count} imported result.", "Took out {count} imported results.", count)
    )


def cancelled() -> Screen:
    return Screen(_("Nothing was changed."))


def too_big(megabytes: int, chat_id: int) -> ErrorReply:
    cause = _(
        "Telegram gives a bot files of up to {size} MB. Export a shorter range of dates at a time, "
        "or ask my host to run {command}",
        size=megabytes,
        command=text.code(f"wordler scores import result.json --chat {chat_id}"),
    )
    return ErrorReply(cause, public=True)


def not_fetched() -> ErrorReply:
    return ErrorReply(_("I couldn't get that file from Telegram. Please try again."), public=True)


def refusal(reason: Fault | TooMany) -> ErrorReply:
    match reason:
        case TooMany(results, players):
            cause = _(
                "One import takes up to {results} results and {players} players. "
                "Export a shorter range of dates.",
                results=number(results),
                players=number(players),
            )
            return ErrorReply(cause, public=True)
        case Fault.HTML:
            cause = _("That is an HTML export, which doesn't say who is who. I need JSON.")
        case Fault.DAMAGED:
            cause = _("That file is cut short or damaged, so I imported nothing.")
        case Fault.NOT_AN_EXPORT:
            cause = _("That file is not a chat export in JSON.")
        case Fault.NOT_TELEGRAMS:
            cause = _("That export is not Telegram's, and I can read no other app's.")
        case Fault.CHAT_MISSING:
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
