"""What the bot tells a group about itself."""

from bot.messenger import Identity
from bot.views import text

_SIGHTED = "👀 I can see pasted results here, so I'll count them. I keep nothing else that is said."


def greeting(sees_shares: bool, me: Identity) -> str:
    return text.paragraphs(
        "<b>Hello! I keep this group's Wordle scores, and never spoil the word.</b>",
        sight(sees_shares, me),
        text.lines(
            "/today and /leaderboard show the scores",
            "/hint helps you, unseen by the others",
            "/play starts a game for everyone",
            "/settings is for admins: your time zone, a daily recap",
        ),
        None if sees_shares else _always_heard(me),
    )


def sight(sees_shares: bool, me: Identity) -> str:
    return _SIGHTED if sees_shares else blind(me)


def blind(me: Identity) -> str:
    return (
        "🙈 I can't see pasted results, because Telegram's privacy mode hides them from me. "
        f"Make me an admin to lift it. Until then, reply to a result with /score@{me.username}."
    )


def _always_heard(me: Identity) -> str:
    return f"I always get replies to my messages, and commands with my name: /today@{me.username}."
