"""Answers to a pasted result."""

from dataclasses import replace

from bot.chat.errors import ErrorReply
from bot.chat.widgets import problems, text
from bot.games.daily_game import WORDLE
from bot.locales import _, number
from bot.reading.share import Share
from bot.services.scores.recording import AlreadyCounted, FaultyShare
from bot.store.scores import Result, Score

# Telegram allows a bot only some emoji as reactions.
_REACTIONS = {1: "🤯", 2: "🏆", 3: "🔥", 4: "👍", 5: "👍", 6: "👌", None: "🤗"}


def reaction(share: Share) -> str:
    return _REACTIONS[share.guesses]


def out_of_six(result: Share | Score | Result) -> str:
    return text.result(result.guesses, replace(WORDLE.variant, hard=result.hard))


def recorded(share: Share) -> str:
    puzzle = number(share.puzzle)
    return _("Recorded: Wordle {puzzle}, {result}.", puzzle=puzzle, result=out_of_six(share))


def refusal(reason: AlreadyCounted | FaultyShare) -> ErrorReply:
    if isinstance(reason, FaultyShare):
        return ErrorReply(text.escape(problems.describe(reason.problem.reason)), public=True)
    cause = _(
        "Wordle {puzzle} is already counted, as {result}. To correct it, edit that message.",
        puzzle=number(reason.score.puzzle),
        result=out_of_six(reason.score),
    )
    return ErrorReply(cause, public=True)


def how_to_score() -> str:
    return _(
        "I see no Wordle result there. Paste one after /score, or send /score as a reply to one."
    )


def forwarded() -> str:
    return _("That is someone else's result, so I haven't counted it.")


def quoted() -> str:
    return _(
        "I skip quoted text, as it may be someone else's. "
        "If it is yours, send it without the quote."
    )


def needs_grid() -> str:
    return _("I need the grid of squares too. Tap Share in Wordle, and paste all that it copies.")
