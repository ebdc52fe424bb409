"""Deep links into the bot."""

from bot.chat.messenger import Identity
from bot.locales import _
from bot.messages.replies import Button, Keyboard

CHALLENGE_LINK = "c"


def start_link(me: Identity, payload: str) -> str:
    return f"https://t.me/{me.username}?start={payload}"


def challenge_link(me: Identity, token: str) -> str:
    return start_link(me, f"{CHALLENGE_LINK}-{token}")


def open_privately(me: Identity, label: str, command: str) -> Button:
    """Opens the private chat and runs the command there."""
    return Button(label, url=start_link(me, f"do-{command}"))


def enter_rows_privately(me: Identity) -> Keyboard:
    return ((open_privately(me, _("Enter rows in private"), "next"),),)


def add_to_group(me: Identity) -> list[Button]:
    """An admin right lifts privacy mode, but a link that asks for one lists only groups you run."""
    link = f"https://t.me/{me.username}?startgroup=added"
    return [
        Button(_("Add to group"), url=link),
        Button(_("Add as admin"), url=f"{link}&admin=delete_messages"),
    ]
