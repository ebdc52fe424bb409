"""Reads the results that the daily games' Share buttons copy."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import pairwise

from bot.games.daily_game import GAMES, WORDLE, WORDLE_HEADING, DailyGame
from bot.games.scoring import KEYCAP, ImpossibleError, Rule
from bot.reading.reasons import FuturePuzzle, Problem, ScoreAndGridDiffer
from bot.reading.typed.characters import SQUARES, plain, squares_for_names
from bot.reading.typed.notation import colours

MAX_CHARACTERS = 4096
"""The longest text that is read: Telegram's own limit on a message."""

# `plain` makes every square one of Wordle's three, and other games tell more of them apart.
_ALL_BUT_MARKS = f"[^🟦🟥🔵🟡🇦-🇿{KEYCAP}]+"
_WIDTH = 5
_SOLVED = "g" * _WIDTH
_OTHER_SITE = r"(?i)\b[\w-]{0,30}wordle[\w-]{0,30}(?:\.[a-z]{2,30})+\b"
_GERMAN_MONTHS = "jan feb mar apr mai jun jul aug sep okt nov dez"
_OURS = frozenset({"my", "the", "nyt", "times", "archive", "late", "today's", "yesterday's"})


@dataclass(frozen=True, slots=True)
class Share:
    puzzle: int
    guesses: int | None
    """Or whatever else the game counts, such as mistakes or seconds. None if it was lost."""
    hard: bool = False
    hints: tuple[str, ...] = ()
    """The grid, if it is like Wordle's."""
    game: DailyGame = WORDLE


def read_share(text: str, today: date) -> Share | Problem | None:
    """The first result in `text`; None for chatter and for games that we don't count."""
    return next(read_shares(text, today), None)


def read_shares(
    text: str, today: date, games: Collection[DailyGame] = GAMES.values()
) -> Iterator[Share | Problem]:
    """Each result of these games in `text`, which was sent `today`. People paste several at once.

    Tomorrow's puzzle is accepted, since `today` may not be the player's own date.
    """
    if not re.search(r"\d", text):
        return
    text = squares_for_names(text[:MAX_CHARACTERS])
    text = re.sub(_ALL_BUT_MARKS, lambda run: plain(run[0]), text)
    found = sorted(_matches(text), key=lambda each: each[1].start())
    ends = [match.start() for _, match in found[1:]] + [len(text)]
    for (game, match), end in zip(found, ends, strict=False):
        if game in games and (share := _share(game, match, text[match.end() : end], today)):
            yield share if isinstance(share, Problem) else _fault(share, today) or share


def lacks_grid(text: str) -> bool:
    """Whether `text` has a Wordle result's heading and score, but no squares."""
    text = plain(text[:MAX_CHARACTERS])
    heading = re.search(WORDLE_HEADING, text, re.IGNORECASE)
    return bool(heading and heading["score"]) and set(text).isdisjoint(SQUARES)


def _matches(text: str) -> Iterator[tuple[DailyGame, re.Match[str]]]:
    for game in GAMES.values():
        for pattern in game.shares:
            for match in re.finditer(pattern, text, re.IGNORECASE):
                if game.scoring.read or match["score"]:
                    yield game, match


def _share(game: DailyGame, match: re.Match[str], rest: str, today: date) -> Share | Problem | None:
    """`rest` is what follows the match, up to the next result."""
    try:
        puzzle = _puzzle(game, match.groupdict(), today)
        if game.scoring.read:
            return Share(puzzle, game.scoring.read(match["result"]), game=game)
    except ImpossibleError as error:
        return Problem(error.rule)
    except ValueError:
        return None
    hints, score = _grid(plain(rest)), match["score"]
    is_recent = abs(game.puzzle_on(today) + 1 - puzzle) <= 7
    if not hints or (game is WORDLE and not is_recent and _names_another_game(match)):
        return None
    # Hard mode can be switched on after the game, so a false star costs only the star.
    hard = "*" in match[0] and _fits_hard_mode(hints)
    return Share(puzzle, int(score) if score.isdigit() else None, hard, hints, game)


def _fits_hard_mode(hints: tuple[str, ...]) -> bool:
    """Greens stay in place, and no lit letter is dropped."""
    return all(
        after.count(".") <= before.count(".")
        and all(new == "g" for old, new in zip(before, after, strict=True) if old == "g")
        for before, after in pairwise(hints)
    )


def _puzzle(game: DailyGame, groups: dict[str, str], today: date) -> int:
    if "puzzle" in groups:
        return int(re.sub(r"\D", "", groups["puzzle"]))
    day = today
    if "year" in groups:
        name = groups["month"].lower()
        month = int(name) if name.isdigit() else _GERMAN_MONTHS.split().index(name[:3]) + 1
        day = date(int(groups["year"]), month, int(groups["day"]))
    if day < game.first_day:
        raise ValueError("the game didn't exist yet")
    return game.puzzle_on(day)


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


def _names_another_game(heading: re.Match[str]) -> bool:
    """Clones keep the heading but add a name before it, or their address."""
    text = heading.string
    start = heading.start()
    name = re.search(r"\b([A-Z][\w']{1,30}) $", text[max(0, start - 40) : start])
    # A thousands separator is the NYT's own habit, so a word before that is only a remark.
    is_named = name is not None and name[1].lower() not in _OURS and heading["puzzle"].isdigit()
    return is_named or _has_clones_address(text)


@lru_cache(maxsize=1)  # Asked for each result in the text.
def _has_clones_address(text: str) -> bool:
    return bool(re.search(_OTHER_SITE, text))


def _fault(share: Share, today: date) -> Problem | None:
    todays = share.game.puzzle_on(today)
    if share.puzzle > todays + 1:
        return Problem(FuturePuzzle(share.puzzle, todays, share.game))
    if not share.hints:
        return None
    if any(hint.replace("g", "") == "y" for hint in share.hints):
        return Problem(Rule.NO_LONE_YELLOW)
    rows = len(share.hints)
    won_at = share.hints.index(_SOLVED) + 1 if _SOLVED in share.hints else None
    most = WORDLE.variant.guesses
    if won_at == share.guesses and rows == (won_at or most) <= most:
        return None
    return Problem(ScoreAndGridDiffer(share.guesses, rows, won_at))
