"""Reads the result that the New York Times' Share button copies."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from bot.games.daily_game import WORDLE
from bot.reading.reasons import FuturePuzzle, ScoreAndGridDiffer
from bot.reading.results import Problem
from bot.reading.typed.characters import SQUARES, plain
from bot.reading.typed.notation import colours

MAX_CHARACTERS = 4096
"""The longest text that is read: Telegram's own limit on a message."""

HEADING = (
    r"(?<![^\W_])wordle[ :#]{0,4}(?:no\.? ?)?"
    r"(?P<puzzle>\d{1,3}[,.' ٬]\d{3}|\d{1,6})(?!\d)"
    r"(?:[^\w/]{1,8}(?P<score>[\dx]) ?/ ?6(?!\d) ?(?P<hard>\*)?)?"
)
_WIDTH = 5
_SOLVED = "g" * _WIDTH
_OTHER_SITE = r"(?i)\b[\w-]{0,30}wordle[\w-]{0,30}(?:\.[a-z]{2,30})+\b"
_OURS = frozenset({"my", "the", "nyt", "times", "archive", "late", "today's", "yesterday's"})


@dataclass(frozen=True, slots=True)
class Share:
    puzzle: int
    guesses: int | None
    """None if the game was lost."""
    hard: bool
    hints: tuple[str, ...]


def read_share(text: str, today: date) -> Share | Problem | None:
    """The first result in `text`; None for chatter and for other games' results."""
    return next(read_shares(text, today), None)


def read_shares(text: str, today: date) -> Iterator[Share | Problem]:
    """Each result in `text`: people who are catching up paste several at once.

    Tomorrow's puzzle is accepted, since `today` may not be the player's own date.
    """
    text = plain(text[:MAX_CHARACTERS])
    latest = WORDLE.puzzle_on(today) + 1
    for heading in re.finditer(HEADING, text, re.IGNORECASE):
        hints = _grid(text[heading.end() :]) if heading["score"] else ()
        puzzle = int(re.sub(r"\D", "", heading["puzzle"]))
        is_recent = abs(latest - puzzle) <= 7
        if hints and (is_recent or not _names_another_game(text, heading)):
            score = heading["score"]
            share = Share(
                puzzle, int(score) if score.isdigit() else None, bool(heading["hard"]), hints
            )
            yield _fault(share, latest) or share


def lacks_grid(text: str) -> bool:
    """Whether `text` has a result's heading and score, but no squares."""
    text = plain(text[:MAX_CHARACTERS])
    heading = re.search(HEADING, text, re.IGNORECASE)
    return bool(heading and heading["score"]) and set(text).isdisjoint(SQUARES)


def _grid(text: str) -> tuple[str, ...]:
    """The first grid in `text`, or no rows if another game's score comes before it."""
    hints: list[str] = []
    for line in text.split("\n"):
        packed = re.sub(f"(?<![{SQUARES}]{{2}})(?<=[{SQUARES}]) (?=[{SQUARES}])", "", line)
        rows = re.findall(f"[{SQUARES}]+", packed)
        full_rows = [colours(row) for row in rows if len(row) == _WIDTH]
        is_complete = _SOLVED in hints or len(hints) >= WORDLE.variant.guesses
        if full_rows:
            hints += full_rows
        elif is_complete or re.search(r"(?i)[\dx]/\d", line) or (hints and line.strip()):
            break
    return tuple(hints)


def _names_another_game(text: str, heading: re.Match[str]) -> bool:
    """Clones keep the heading but add a name before it, or their address."""
    name = re.search(r"\b([A-Z][\w']{1,30}) $", text[: heading.start()])
    # A thousands separator is the NYT's own habit, so a word before that is only a remark.
    is_named = name is not None and name[1].lower() not in _OURS and heading["puzzle"].isdigit()
    return is_named or bool(re.search(_OTHER_SITE, text))


def _fault(share: Share, latest: int) -> Problem | None:
    if share.puzzle > latest:
        return Problem(FuturePuzzle(share.puzzle, latest - 1))
    rows = len(share.hints)
    won_at = share.hints.index(_SOLVED) + 1 if _SOLVED in share.hints else None
    if (
        won_at == share.guesses
        and rows == (won_at or WORDLE.variant.guesses) <= WORDLE.variant.guesses
    ):
        return None
    return Problem(ScoreAndGridDiffer(share.guesses, rows, won_at))
