"""A person's own record on the NYT's puzzle: results, finished boards and what they carried over.

None of it but the results that they share reaches a group.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from enum import Enum, auto

from bot.games.daily_game import WORDLE
from bot.games.records import History, Tally, tally_days
from bot.games.zones import is_somewhere
from bot.services.history.daily import Daily, days_used
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.boards import Board, finished_daily_boards
from bot.store.db.work import Work
from bot.store.results.scores import results_of
from bot.store.results.stats import CarriedRecord
from solver import score

_HEADLINE_FIGURES = 4


class CannotCarryOver(Enum):
    MISCOUNTED = auto()
    IMPOSSIBLE = auto()


@dataclass(frozen=True, slots=True)
class Record:
    tally: Tally
    carried_to: int | None = None
    """The last puzzle that the carried figures cover."""
    in_all: tuple[int, int] | None = None
    """Games and wins, if some were carried over without their guesses and so aren't in `tally`."""


async def days_played(work: Work, daily: Daily, person_id: int, now: datetime) -> History:
    """A shared result, or else the first board that they finished that day.

    A screenshot gives way to another game that they typed.
    """
    boards, first = await finished_daily_boards(work, person_id), dict[date, Board]()
    used, sent = days_used(await daily.at(now)) if boards else {}, set[str]()
    past = {day: word for word, days in used.items() for day in days}
    for board in boards:
        mark = _mark_of(board)
        is_old = mark in used or (board.pictured and mark in sent)
        sent.add(mark)
        if day := _day_of(board, past, is_old):
            rival = first.setdefault(day, board)
            if rival.pictured and not board.pictured and mark != _mark_of(rival):
                first[day] = board
    days = {WORDLE.puzzle_on(d): b.guesses if b.status == "won" else None for d, b in first.items()}
    return {**days, **await results_of(work, person_id)}


async def record_of(work: Work, person_id: int, days: History, today: int) -> Record:
    own, carried = tally_days(days, today), await work.get(CarriedRecord, person_id)
    if carried is None:
        return Record(own)
    last = carried.last_puzzle
    later = {puzzle: guesses for puzzle, guesses in days.items() if puzzle > last}
    since = tally_days(later, today)
    run = tally_days({last - n: 1 for n in range(carried.streak)} | later, today)
    own = replace(own, streak=run.streak, best_streak=max(carried.best_streak, run.best_streak))
    games = carried.games + since.games
    if not carried.distribution:
        return Record(own, last, (games, carried.wins + since.wins))
    both = zip(carried.distribution, since.distribution, strict=True)
    return Record(replace(own, games=games, distribution=tuple(map(sum, both))), last)


async def carry_over(request: Request, readings: Iterable[Sequence[int]]) -> CarriedRecord:
    """Takes the first reading that can be true, in place of what was carried over before.

    Each has the NYT's figures in its order: played, win %, streak, best, and perhaps the wins in
    each number of guesses. They are taken to cover today only if we have seen it played.
    """
    sizes = _HEADLINE_FIGURES, _HEADLINE_FIGURES + WORDLE.variant.guesses
    whole = [figures for figures in readings if len(figures) in sizes]
    work, person, today = request.work, request.person, WORDLE.puzzle_on(request.today)
    figures = next((each for each in whole if _can_be_true(each, today)), None)
    if figures is None:
        raise Refusal(CannotCarryOver.IMPOSSIBLE if whole else CannotCarryOver.MISCOUNTED)
    games, percent, streak, best, *distribution = figures
    await drop(request)
    played = await days_played(work, request.daily, person.id, request.now)
    carried = CarriedRecord(
        person_id=person.id,
        last_puzzle=today if today in played else today - 1,
        games=games,
        wins=sum(distribution) or max(round(games * percent / 100), best),
        streak=streak,
        best_streak=best,
        distribution=distribution,
    )
    work.add(carried)
    return carried


def likely_last_puzzles(request: Request) -> list[int]:
    """Today's and yesterday's; while their zone is unknown, those of any zone."""
    days = [request.today]
    if request.person.zone is None:
        near = (request.today + timedelta(days=n) for n in (-1, 0, 1))
        days = [day for day in near if is_somewhere(day, request.now)]
    return list(range(WORDLE.puzzle_on(days[0]) - 1, WORDLE.puzzle_on(days[-1]) + 1))


async def end_at(request: Request, puzzle: int) -> CarriedRecord:
    carried = await request.work.get(CarriedRecord, request.person.id)
    if carried is None or puzzle not in likely_last_puzzles(request):
        raise Refusal(Stale.BUTTON)
    carried.last_puzzle = puzzle
    return carried


async def drop(request: Request) -> None:
    if carried := await request.work.get(CarriedRecord, request.person.id):
        request.work.delete(carried)


def _can_be_true(figures: Sequence[int], today: int) -> bool:
    games, percent, streak, best, *distribution = figures
    wins = sum(distribution) if distribution else best
    puzzles = today + 2  # from number 0, to the one that is out where the day turns first
    return percent <= 100 and streak <= best <= wins <= games <= puzzles and games > 0


def _day_of(board: Board, past: Mapping[date, str], is_old: bool) -> date | None:
    """A board's day is a guess, which its rows may correct. None for an old or foreign puzzle."""
    if board.shared or len(board.turns) < board.guesses:
        return board.day
    for day in (board.day + timedelta(days) for days in (0, -1, 1)):
        if day in past and _could_be(past[day], board):
            return day
    return None if board.day in past or is_old else board.day


def _could_be(word: str, board: Board) -> bool:
    """A game may be lost for the very reason that a row's colours were mistyped."""
    if board.status == "won":
        return board.rows[-1].guess == word
    return 2 * sum(score(row.guess, word) == row.hint for row in board.rows) > len(board.rows)


def _mark_of(board: Board) -> str:
    """What tells one game from another: its word, or failing that its rows."""
    found = (row.guess for row in board.rows if row.solved)
    return next(found, " ".join(row.guess + row.hint for row in board.rows))
