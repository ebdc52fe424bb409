"""Knows the share of a game that we don't keep by its shape: a numbered heading, and a result."""

import re
from collections.abc import Sequence

from bot.games.daily_game import GAMES, WORDLE, WORDLE_HEADING
from bot.reading.reasons import Unreadable
from bot.reading.share import MAX_CHARACTERS
from bot.reading.text import holds_rows
from bot.reading.typed.characters import SQUARES, plain
from bot.reading.typed.notation import colours
from words import LENGTHS
from words.language import Language

_NUMBERED = r"(?:#|\bno\. ?|\bn[°º] ?)\d|#[a-z]{3,20}\d{2}"
_DATED = (
    r"\b(?:\d\d?[./]\d\d?[./](?:20)?\d\d|20\d\d-\d\d-\d\d)\b"
    r"|\b\d\d?(?:st|nd|rd|th)?,? (?:[^\W\d]{3,9},? )?20\d\d\b"
)
_NAME_AND_NUMBER = r"\A[^\n]{0,40}[^\W\d] \d{3,4}\b"
_LINK = r"https?://|\w\.[a-z]{2,6}/|\w\.(?:com|net|org|io|app)\b"
_NAME_AND_SCORE = r"\A(?!wordle\b)[^\W\d]{3,20} (?:\d\d? )?[\dx]/\d"
_TILE = f"[{SQUARES}🟪🟫🟣⭐✅❌]"
_EMOJI = "[\u2600-\u27bf\U0001f300-\U0001faff]"
_SCORE = r"\d:\d\d|[\dx]/\d|\d ?%|\d (?:guess|point|move|tries)"
_SHAPES = (
    (_NUMBERED, f"{_TILE}|{_EMOJI}|{_LINK}|{_SCORE}"),
    (_DATED, rf"{_TILE}|{_LINK}|\n.*{_EMOJI}|\bin \d+:\d\d"),
    (_NAME_AND_NUMBER, rf"{_TILE}|{_LINK}|\n.*{_EMOJI}"),
    (_NAME_AND_SCORE, rf"\n.*(?:{_TILE}|{_EMOJI})"),
)
"""A heading, and what must come with it. The more the heading is like talk, the more it takes."""


def unkept_share(text: str, language: Language) -> Unreadable | None:
    """For a message in which no result was found. None for rows and for talk."""
    simple = plain(text[:MAX_CHARACTERS]).lower().strip()
    is_share = any(
        re.search(heading, simple) and re.search(rest, simple) for heading, rest in _SHAPES
    )
    if not is_share or re.search(WORDLE_HEADING, simple) or holds_rows(text, language):
        return None
    patterns = (each for game in GAMES.values() for each in game.shares)
    is_ours = any(re.search(pattern, text[:MAX_CHARACTERS], re.IGNORECASE) for pattern in patterns)
    return Unreadable.PARTIAL_RESULT if is_ours else Unreadable.OTHER_GAME


def word_grid(text: str) -> Sequence[str]:
    """The hints of a share that is laid out like Wordle's, so that its guesses would make a board.

    Games of maps and years fill their rows from the left, like progress bars.
    """
    lines = [line.strip() for line in plain(text).split("\n") if re.search(_TILE, line)]
    if any(line.strip(SQUARES) for line in lines) or len({len(line) for line in lines}) != 1:
        return ()
    hints = [colours(line) for line in lines]
    are_bars = all(re.fullmatch(r"g*y?\.*", hint) for hint in hints)
    is_a_game = 1 < len(hints) <= WORDLE.variant.guesses and len(hints[0]) in LENGTHS
    return (
        hints if is_a_game and all(each.strip("g") for each in hints[:-1]) and not are_bars else ()
    )
