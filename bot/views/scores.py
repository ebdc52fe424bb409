"""Answers to a pasted result."""

from bot.reading.puzzles import GUESSES
from bot.reading.share import Share
from bot.store.scores import Score

HOW_TO_SCORE = (
    "I see no Wordle result there. Paste one after /score, or send /score as a reply to one."
)
FORWARDED = "That is someone else's result, so I haven't counted it."
QUOTED = (
    "I skip quoted text, as it may be someone else's. If it is yours, send it without the quote."
)
NEEDS_GRID = "I need the grid of squares too. Tap Share in Wordle, and paste all that it copies."

# Telegram allows a bot only some emoji as reactions.
_REACTIONS = {1: "🤯", 2: "🏆", 3: "🔥", 4: "👍", 5: "👍", 6: "👌", None: "🤗"}


def reaction(share: Share) -> str:
    return _REACTIONS[share.guesses]


def out_of_six(guesses: int | None, hard: bool) -> str:
    return f"{guesses or 'X'}/{GUESSES}{'*' * hard}"


def recorded(share: Share) -> str:
    return f"Recorded: Wordle {share.puzzle:,}, {out_of_six(share.guesses, share.hard)}."


def already_counted(score: Score) -> str:
    return (
        f"Wordle {score.puzzle:,} is already counted, as {out_of_six(score.guesses, score.hard)}. "
        "To correct it, edit that message."
    )
