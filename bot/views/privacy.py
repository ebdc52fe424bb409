"""What the bot says about a person's data."""

import json
from collections.abc import Mapping
from datetime import date, time
from typing import NamedTuple

from bot.events import Chat, Sender
from bot.replies import File, Screen
from bot.views.actions import Action
from bot.views.text import keyboard, lines, paragraphs

FORGET = Action("forget", int)
KEEP = Action("keep-data")

ASK_AGAIN = "That button is out of date, so it deleted nothing. Send /forget to start again."
NOTHING_KEPT = "I keep nothing about you."
KEPT = Screen("Nothing was deleted.")
FORGOTTEN = Screen(
    "Deleted. If you write to me again, or paste a result in a group that I'm in, we start afresh."
)


class Periods(NamedTuple):
    """How many days each thing is kept."""

    drafts: int
    checksums: int
    challenges: int
    solved_words: int
    backups: int
    upgrade_backups: int


def what_is_kept(days: Periods) -> str:
    return paragraphs(
        "/export sends you your data, and /forget deletes it. Both work in our private chat.",
        lines(
            "<b>Kept until you /forget</b>",
            "• Your Telegram id, name and settings, and when you last wrote",
            "• Your boards and games, and their ratings",
            "• The results you share, which only that chat sees",
        ),
        lines(
            "<b>Kept for a while</b>",
            "• A message to me: until I've answered it",
            f"• Its checksum, to notice edits: {days.checksums} days",
            "• My reply: until it's delivered, a day at most",
            f"• Rows that you haven't confirmed: {days.drafts} days",
            f"• The word you solved, to learn past answers: {days.solved_words} days",
            f"• A challenge that you set: {days.challenges} days",
            f"• My backups: {days.backups} days, or {days.upgrade_backups} for one taken "
            "before an upgrade. My host may keep others",
        ),
        lines(
            "<b>Not kept</b>",
            "• Group chatter",
            "• Screenshots, once I've read them",
            "• Anything you type, in my logs",
        ),
    )


def export(records: Mapping[str, object]) -> Screen:
    content = json.dumps(records, ensure_ascii=False, indent=1, default=_in_iso_format)
    return Screen(
        "All that I keep about you. The answer of a game still open is left out.",
        document=File("wordler-data.json", content.encode(errors="replace")),
    )


def confirm_forgetting(stamp: int) -> Screen:
    return Screen(
        paragraphs(
            "<b>Delete all your data?</b>",
            "That is your settings, boards, games and challenges, and your scores in every group. "
            "It can't be undone. For a copy, send /export first.",
        ),
        keyboard([FORGET.button("Yes, delete it all", stamp), KEEP.button("Cancel")]),
    )


def ids(chat: Chat, sender: Sender) -> str:
    return lines(
        f"This chat: <code>{chat.id}</code>",
        f"You: <code>{sender.id}</code>" if sender.kind == "person" else None,
    )


def _in_iso_format(value: date | time) -> str:
    return value.isoformat()
