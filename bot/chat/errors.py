"""How a feature answers with an error, and the errors that belong to no one feature."""

from bot.chat.messenger import Identity
from bot.locales import _, ngettext
from bot.messages.events import Chat
from bot.messages.replies import Keyboard
from bot.services.refusal import Refusal


class ErrorReply(Refusal):
    """A refusal that is already in words.

    `text` is HTML. In a group it goes under a spoiler, unless it is `public`: known to hold no
    letters. A press gets it as an alert.
    """

    def __init__(self, text: str, keyboard: Keyboard = (), *, public: bool = False) -> None:
        super().__init__(text)
        self.text = text
        self.keyboard = keyboard
        self.public = public


def stale_button() -> str:
    return _("That button is out of date. Use the ones on my latest message.")


def apology() -> str:
    return _("Sorry, that went wrong on my side, and nothing was changed. Please try it again.")


def out_of_time() -> str:
    return _(
        "Sorry, that took too long, so I stopped. Nothing was changed. "
        "Please try again in a minute."
    )


def unreadable() -> str:
    return _("Sorry, I couldn't read that. Please try again.")


def too_many_taps() -> str:
    return _("That's too many taps for me. Please slow down for a minute.")


def too_many_messages(per_minute: int) -> str:
    return ngettext(
        "I can take {count} message a minute from one person, so I skipped some. "
        "Please slow down, and send them again in a minute.",
        "I can take {count} messages a minute from one person, so I skipped some. "
        "Please slow down, and send them again in a minute.",
        per_minute,
    )


def too_many_queries() -> str:
    return _("Too fast for me. Wait a moment")


def anonymous() -> str:
    return _("I can't tell who you are while you post anonymously or as a channel.")


def admins_only() -> str:
    return _("Only this group's admins can do that.")


def not_allowed(chat: Chat) -> str:
    return _(
        "Sorry, this is a private bot. To be let in, give its host this chat's number: {id}",
        id=f"<code>{chat.id}</code>",
    )


def admin_unchecked() -> str:
    return _("I couldn't check with Telegram whether you're an admin. Try again in a minute.")


def membership_unchecked(chat: Chat) -> str:
    return _(
        "This is a private bot, and I couldn't check with Telegram whether you're in its group. "
        "Try again in a minute. If that fails, ask the group to make me an admin, "
        "or give my host this chat's number: {id}",
        id=f"<code>{chat.id}</code>",
    )


def privacy_mode(me: Identity) -> str:
    return _(
        "🙈 I can't see pasted results, because Telegram's privacy mode hides them from me. "
        "Make me an admin to lift it. Until then, reply to a result with /score@{bot}.",
        bot=me.username,
    )
