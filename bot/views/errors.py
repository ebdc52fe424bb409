"""Refusals that belong to no one feature."""

from bot.events import Chat

STALE_BUTTON = "That button is out of date. Use the ones on my latest message."
APOLOGY = "Sorry, that went wrong on my side, and nothing was changed. Please try it again."
OUT_OF_TIME = (
    "Sorry, that took too long, so I stopped. Nothing was changed. Please try again in a minute."
)
ANONYMOUS = "I can't tell who you are while you post anonymously or as a channel."
ADMINS_ONLY = "Only this group's admins can do that."
ADMIN_UNCHECKED = "I couldn't check with Telegram whether you're an admin. Try again in a minute."
EXAMPLE = "<code>learn .g.y.</code> (g green, y yellow, . grey)"


def not_on_guest_list(chat: Chat) -> str:
    return (
        "Sorry, this is a private bot. To be let in, give its host this chat's number: "
        f"<code>{chat.id}</code>"
    )


def membership_unchecked(chat: Chat) -> str:
    return (
        "This is a private bot, and I couldn't check with Telegram whether you're in its group. "
        "Try again in a minute. If that fails, ask the group to make me an admin, "
        f"or give my host this chat's number: <code>{chat.id}</code>"
    )
