"""What the bot says about a person's data."""

import json
from collections.abc import Mapping
from datetime import date, time
from typing import NamedTuple

from bot.chat.actions import Action
from bot.chat.events import Chat, Sender
from bot.chat.replies import File, Screen
from bot.chat.widgets.text import keyboard, lines, paragraphs
from bot.locales import _, ngettext

FORGET = Action("forget", int)
KEEP = Action("keep-data")


class Periods(NamedTuple):
    """How many days each thing is kept."""

    drafts: int
    checksums: int
    challenges: int
    inline_help: int
    solved_words: int
    backups: int
    upgrade_backups: int


def what_is_kept(periods: Periods) -> str:
    days = {
        name: ngettext("{count} day", "{count} days", count)
        for name, count in periods._asdict().items()
    }
    return paragraphs(
        _("/export sends you your data, and /forget deletes it. Both work in our private chat."),
        _(
            "<b>Kept until you /forget</b>\n"
            "• Your Telegram id, name, username and settings, and when you last wrote\n"
            "• Your boards and games, and their ratings\n"
            "• Your reminder's time, and NYT totals that you carry over\n"
            "• The results you share, which only that chat sees\n"
            "• Your past results that a group's admin imports, and your name in that file"
        ),
        _(
            "<b>Kept for a while</b>\n"
            "• A message to me: until I've answered it\n"
            "• Its checksum, to notice edits: {checksums}\n"
            "• My reply: until it's delivered, a day at most\n"
            "• Rows that you haven't confirmed: {drafts}\n"
            "• The word you solved, to learn past answers: {solved_words}\n"
            "• That I helped you in inline mode, with the colours: {inline_help}\n"
            "• A challenge that you set: {challenges}\n"
            "• My backups: {backups}, or {upgrade_backups} for one taken before an upgrade. "
            "My host may keep others",
            **days | {"upgrade_backups": str(periods.upgrade_backups)},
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


def export(records: Mapping[str, object]) -> Screen:
    content = json.dumps(records, ensure_ascii=False, indent=1, default=_in_iso_format)
    return Screen(
        _("All that I keep about you. The answer of a game still open is left out."),
        document=File("wordler-data.json", content.encode(errors="replace")),
    )


def confirm_forgetting(stamp: int) -> Screen:
    question = _(
        "<b>Delete all your data?</b>\n\n"
        "That is your settings, boards, games and challenges, and your scores in every group. "
        "It can't be undone. For a copy, send /export first."
    )
    yes, no = FORGET.button(_("Yes, delete it all"), stamp), KEEP.button(_("Cancel"))
    return Screen(question, keyboard([yes, no]))


def forgotten() -> Screen:
    return Screen(
        _(
            "Deleted. If you write to me again, or paste a result in a group that I'm in, "
            "we start afresh."
        )
    )


def kept() -> Screen:
    return Screen(_("Nothing was deleted."))


def nothing_kept() -> str:
    return _("I keep nothing about you.")


def ask_again() -> str:
    return _("That button is out of date, so it deleted nothing. Send /forget to start again.")


def ids(chat: Chat, sender: Sender) -> str:
    return lines(
        _("This chat: <code>{id}</code>", id=chat.id),
        _("You: <code>{id}</code>", id=sender.id) if sender.kind == "person" else None,
    )


def _in_iso_format(value: date | time) -> str:
    return value.isoformat()
