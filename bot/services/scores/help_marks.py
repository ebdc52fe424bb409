"""Which board a shared result is of, and whether the bot helped with that puzzle."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.games.daily_game import WordGame
from bot.games.zones import is_somewhere
from bot.reading.share import Share
from bot.services.boards.selection import QUIET_NIGHT
from bot.store.boards import Board, boards_between
from bot.store.db.work import Work
from bot.store.people import Person

_DAY = timedelta(days=1)


async def boards_around(work: Work, player: Person, share: Share) -> Sequence[Board]:
    """A board's day is only a guess, so those of the days either side may be this puzzle's."""
    day = share.game.day_of(share.puzzle)
    if not isinstance(share.game, WordGame) or share.game.variant.boards > 1:
        return ()
    around = await boards_between(work, player.id, day - _DAY, day + _DAY)
    return [board for board in around if board.variant.language == share.game.variant.language]


def matching(boards: Sequence[Board], share: Share, player: Person) -> Board | None:
    """The board whose colours the grid begins with; of several, one of the puzzle's own day."""
    day = share.game.day_of(share.puzzle)

    def could_be(board: Board) -> bool:
        hints = tuple(row.hint for row in board.rows)
        if not hints or hints != share.hints[: len(hints)]:
            return False
        if board.day == day or board.shared:
            return board.day == day
        # One row's colours often agree by chance, and two rows' hardly ever.
        return len(hints) > 1 or (player.zone is None and is_somewhere(day, board.started_at))

    return min(filter(could_be, boards), key=lambda board: board.day != day, default=None)


def first_help(
    boards: Sequence[Board], share: Share, player: Person, shared_at: datetime
) -> datetime | None:
    """When a letter or a word was first shown for the share's puzzle, if ever.

    People don't always enter every row, so a board of that day counts even if its colours differ.
    """
    day, match = share.game.day_of(share.puzzle), matching(boards, share, player)

    def is_of_that_day(board: Board) -> bool:
        day_is_sure = player.zone is not None or shared_at - board.touched_at < QUIET_NIGHT
        return board.day == day and board.answers == "daily" and day_is_sure

    own = (board for board in boards if board is match or is_of_that_day(board))
    return min((board.helped_at for board in own if board.helped_at), default=None)
