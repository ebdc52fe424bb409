"""What the bot tells a group about itself."""

from bot.views import text

BLIND = (
    "🙈 I can't see pasted results, because Telegram's privacy mode hides them from me. "
    "Make me an admin to lift it. Until then, reply to a result with /score."
)
_SIGHTED = "👀 I can see pasted results here, so I'll count them. I keep nothing else that is said."


def greeting(sees_shares: bool) -> str:
    return text.paragraphs(
        "<b>Hello! I keep this group's Wordle scores, and never spoil the word.</b>",
        sight(sees_shares),
        text.lines(
            "/today and /leaderboard show the scores",
            "/hint helps you, unseen by the others",
            "/play starts a game for everyone",
            "/settings is for admins: your time zone, a daily recap",
        ),
    )


def sight(sees_shares: bool) -> str:
    return _SIGHTED if sees_shares else BLIND
