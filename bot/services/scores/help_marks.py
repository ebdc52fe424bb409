"""Which board a shared result is of, and whether the bot helped with that puzzle."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from bot.games.daily_game import WORDLE, WordGame
from bot.games.zones import is_somewhere
from bot.reading.share import Share
from bot.services.boards.selection import QUIET_NIGHT
from bot.store.boards import Board, boards_between
from bot.store.db.work import Work
from bot.store.inline_help import help_between
from bot.store.people import Person

_DAY = timedelta(days=1)


class _Help(NamedTuple):
    """What was shown for some rows, on a board or in an inline list."""

    hints: Sequence[str]
    day: date
    first_at: datetime
    last_at: datetime


async def boards_around(work: Work, player: Person, share: Share) -> Sequence[Board]:
    """A board's day is only a guess, so those of the days either side may be this puzzle's."""
    day = share.game.day_of(share.puzzle)
    if not isinstance(share.game, WordGame) or share.game.variant.boards > 1:
        return ()
    around = await boards_between(work, player.id, day - _DAY, day + _DAY)
    language = share.game.variant.language.code
    return [board for board in around if board.is_single and board.language == language]


def matching(boards: Sequence[Board], share: Share, player: Person) -> Board | None:
    """The board whose colours the grid begins with; of several, one of the puzzle's own day."""
    day = share.game.day_of(share.puzzle)

    def could_be(board: Board) -> bool:
        hints = [row.hint for row in board.rows]
        is_another_days = board.shared and board.day != day
        return not is_another_days and _begins(share, hints, board.day, board.started_at, player)

    return min(filter(could_be, boards), key=lambda board: board.day != day, default=None)


async def first_help(
    work: Work, boards: Sequence[Board], share: Share, player: Person, shared_at: datetime
) -> datetime | None:
    """When a clue or a word was first shown for the share's puzzle, if ever.

    People don't always enter every row, so it is enough that the helped hints are in the grid.
    """
    day, match = share.game.day_of(share.puzzle), matching(boards, share, player)

    def is_of_that_day(given: _Help) -> bool:
        return given.day == day and (bool(player.zone) or shared_at - given.last_at < QUIET_NIGHT)

    helps = []
    for board in boards:
        if board.helped_at:
            given = _Help(board.helped_hints, board.day, board.helped_at, board.touched_at)
            is_named = board.had_true_clue and board.day == day
            if is_named or board is match or (board.answers == "daily" and is_of_that_day(given)):
                helps.append(given)
    listed = await help_between(work, player.id, day - _DAY, day + _DAY)
    for noted in listed if share.game is WORDLE else ():
        given = _Help(noted.hints, noted.day, noted.first_at, noted.last_at)
        if is_of_that_day(given) or _begins(share, noted.hints, noted.day, noted.first_at, player):
            helps.append(given)
    grid = Counter(share.hints)
    return min((each.first_at for each in helps if Counter(each.hints) <= grid), default=None)


def _begins(share: Share, hints: Sequence[str], day: date, at: datetime, player: Person) -> bool:
    """Whether the grid begins with these hints, which were entered on that day, at that time."""
    own_day = share.game.day_of(share.puzzle)
    if not hints or tuple(hints) != share.hints[: len(hints)]:
        return False
    # One row's colours often agree by chance, and two rows' hardly ever.
    return day == own_day or len(hints) > 1 or (player.zone is None and is_somewhere(own_day, at))
