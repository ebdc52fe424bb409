"""What the bot tells a group about itself."""

from bot.chat.errors import privacy_mode
from bot.chat.messenger import Identity
from bot.chat.widgets import text
from bot.locales import _


def greeting(sees_shares: bool, me: Identity) -> str:
    what_works = _(
        "I always get replies to my messages, and commands with my name: /today@{bot}.",
        bot=me.username,
    )
    return text.paragraphs(
        _("<b>Hello! I keep this group's Wordle scores, and never spoil the word.</b>"),
        sight(sees_shares, me),
        _(
            "/today and /leaderboard show the scores\n"
            "/hint helps you, unseen by the others\n"
            "/play starts a game for everyone\n"
            "/settings is for admins: your time zone, a daily recap"
        ),
        None if sees_shares else what_works,
    )


def sight(sees_shares: bool, me: Identity) -> str:
    if not sees_shares:
        return privacy_mode(me)
    return _(
        "👀 I can see pasted results here, so I'll count them. I keep nothing else that is said."
    )
