"""`/privacy`, `/export`, `/forget` and `/id`: what the bot knows of a person."""

import json

from bot.chat.actions import Action
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.widgets.text import keyboard, lines, paragraphs
from bot.locales import N_, _, ngettext
from bot.messages.replies import File, Reply, Screen, Toast
from bot.services import privacy
from bot.services.boards import drafts
from bot.services.history import votes
from bot.services.play import challenges
from bot.store import handled, inline_help, personal
from bot.store.delivery import live
from bot.store.upkeep import backup

FORGET = Action("forget", int)
KEEP = Action("keep-data")

feature = Feature()
feature.chore(handled.delete_expired)


@feature.command(
    "privacy",
    N_("What I keep, and for how long"),
    Section.ABOUT,
    where=Where.ANYWHERE,
    who=Who.ANYONE,
)
async def what_is_kept(context: Context) -> list[Reply]:
    notice = paragraphs(
        _("/export sends you your data, and /forget deletes it. Both work in our private chat."),
        _(
            "<b>Kept until you /forget</b>\n"
            "• Your Telegram id, name, username and settings, and when you last wrote\n"
            "• Your boards and games, and their ratings\n"
            "• Your reminder's time, and NYT totals that you carry over\n"
            "• Which groups you use me in\n"
            "• The results you share, which only that chat sees\n"
            "• Your past results that a group's admin imports, and your name in that file"
        ),
        _(
            "<b>Kept for a while</b>\n"
            "• A message to me: until I've answered it\n"
            "• Its checksum, to notice edits: {checksums}\n"
            "• My reply: until it's delivered, a day at most\n"
            "• Which of my messages shows your board: {live_messages}\n"
            "• Rows that you haven't confirmed: {drafts}\n"
            "• The word you solved, to learn past answers: {solved_words}\n"
            "• That I helped you in inline mode, with the colours: {inline_help}\n"
            "• A challenge that you set: {challenges}\n"
            "• My backups: {backups}, or {upgrade_backups} for one taken before an upgrade. "
            "My host may keep others",
            checksums=_days(handled.KEPT_FOR.days),
            live_messages=_days(live.DELETABLE_FOR.days),
            drafts=_days(drafts.KEPT_FOR.days),
            solved_words=_days(votes.KEPT_FOR.days),
            inline_help=_days(inline_help.KEPT_FOR.days),
            challenges=_days(challenges.KEPT_FOR.days),
            backups=_days(backup.DAILY_BACKUPS),
            upgrade_backups=backup.SCHEMA_BACKUP_DAYS,
        ),
        _(
            "<b>Kept after /forget, or an admin's /remove</b>\n"
            "• The time, and a keyed hash in place of your id, "
            "so that no import or backup brings back what was deleted"
        ),
        _(
            "<b>Not kept</b>\n"
            "• Group chatter\n"
            "• Words that you type after my @name in inline mode\n"
            "• Screenshots and chat exports, once I've read them\n"
            "• Anything you type, in my logs"
        ),
    )
    return [context.send(notice)]


@feature.command("export", N_("Get a copy of your data"), Section.ABOUT)
async def export(context: Context) -> list[Reply]:
    records = await personal.records_of(context.work, context.person)
    content = json.dumps(records, ensure_ascii=False, indent=1, default=lambda at: at.isoformat())
    caption = _("All that I keep about you. The answer of a game still open is left out.")
    file = File("wordler-data.json", content.encode(errors="replace"))
    return [context.send(Screen(caption, document=file))]


@feature.command("forget", N_("Delete your data"), Section.ABOUT)
async def ask_to_forget(context: Context) -> list[Reply]:
    question = _(
        "<b>Delete all your data?</b>\n\n"
        "That is your settings, boards, games and challenges, and your scores in every group. "
        "It can't be undone. For a copy, send /export first."
    )
    yes = FORGET.button(_("Yes, delete it all"), privacy.ask_to_forget(context))
    return [context.send(Screen(question, keyboard([yes, KEEP.button(_("Cancel"))])))]


@feature.button(FORGET)
async def forget(context: Context, stamp: int) -> list[Reply]:
    if not await privacy.forget(context, stamp):
        return [Toast(_("I keep nothing about you."))]
    done = _(
        "Deleted. If you write to me again, or paste a result in a group that I'm in, "
        "we start afresh."
    )
    return [context.show(Screen(done))]


@feature.button(KEEP)
async def keep(context: Context) -> list[Reply]:
    privacy.keep(context)
    return [context.show(Screen(_("Nothing was deleted.")))]


@feature.command(
    "id", N_("This chat's number, and yours"), Section.ABOUT, where=Where.ANYWHERE, who=Who.ANYONE
)
async def show_ids(context: Context) -> list[Reply]:
    sender = context.event.sender
    own = _("You: <code>{id}</code>", id=sender.id) if sender.kind == "person" else None
    return [context.send(lines(_("This chat: <code>{id}</code>", id=context.chat.id), own))]


def _days(count: int) -> str:
    return ngettext("{count} day", "{count} days", count)


def _expired(_reason: privacy.CannotForget) -> ErrorReply:
    return ErrorReply(
        _("That button is out of date, so it deleted nothing. Send /forget to start again.")
    )


feature.explains(privacy.CannotForget, _expired)
