"""Answers to a pasted result."""

from bot.chat.errors import ErrorReply
from bot.chat.widgets import problems, puzzles, text
from bot.chat.widgets.ladder import HELP_MARK
from bot.games.daily_game import GAMES
from bot.locales import _
from bot.reading.share import Share
from bot.services.scores.recording import AlreadyCounted, Deleted, FaultyShare

# Telegram allows a bot only some emoji as reactions.
_REACTIONS = ("🤗", "👌", "👍", "👍", "🔥", "🏆")
"""By the points that a result earns, from one up."""
_FIRST_GUESS = "🤯"


def reaction(share: Share) -> str:
    if len(share.hints) == 1:
        return _FIRST_GUESS
    return _REACTIONS[min(share.game.scoring.points(share.guesses), len(_REACTIONS)) - 1]


def help_key() -> str:
    return _("<i>{mark} had my help</i>", mark=HELP_MARK)


def recorded(share: Share) -> str:
    return _(
        "Recorded: {puzzle}, {result}.",
        puzzle=puzzles.title(share.game, share.puzzle),
        result=puzzles.result(share.game, share.guesses, share.hard),
    )


def refusal(reason: AlreadyCounted | Deleted | FaultyShare) -> ErrorReply:
    if isinstance(reason, Deleted):
        cause = _("That result was deleted. It counts only if its player shares it again.")
        return ErrorReply(cause, public=True)
    if isinstance(reason, FaultyShare):
        return ErrorReply(text.escape(problems.describe(reason.problem.reason)), public=True)
    score, game = reason.score, GAMES[reason.score.game]
    cause = _(
        "{puzzle} is already counted, as {result}. To correct it, edit that message.",
        puzzle=puzzles.title(game, score.puzzle),
        result=puzzles.result(game, score.guesses, score.hard),
    )
    return ErrorReply(cause, public=True)


def turned_off() -> str:
    return _("That game is turned off here. An admin can turn it on in /settings.")


def how_to_score() -> str:
    return _("I see no result there. Paste one after /score, or send /score as a reply to one.")


def forwarded() -> str:
    return _("That is someone else's result, so I haven't counted it.")


def quoted() -> str:
    return _(
        "I skip quoted text, as it may be someone else's. "
        "If it is yours, send it without the quote."
    )


def needs_grid() -> str:
    return _("I need the grid of squares too. Tap Share in Wordle, and paste all that it copies.")
