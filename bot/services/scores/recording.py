"""Counting a shared result: once for each person, game, puzzle and chat."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.games.daily_game import GAMES
from bot.games.periods import is_late
from bot.reading.reasons import Problem
from bot.reading.share import Share
from bot.services.refusal import Refusal
from bot.services.request import Request
from bot.services.scores import help_marks
from bot.store import deletions, members
from bot.store.boards import Board
from bot.store.people import Person
from bot.store.results.imports import NEVER_SEEN
from bot.store.results.scores import Score, scores_for, scores_from


@dataclass(frozen=True, slots=True)
class Posting:
    """The message that holds the results. `/score` may reply to someone else's, and much later."""

    author_id: int
    author_name: str
    message_id: int
    at: datetime
    written_at: datetime
    """When it was last edited, or else sent."""

    def is_after(self, share: Share) -> bool:
        return is_late(share.game.day_of(share.puzzle), self.written_at)


@dataclass(frozen=True, slots=True)
class Recorded:
    ended: Sequence[Board]
    """The boards that the results ended."""
    late: Sequence[Share] = ()
    """Those that earn nothing in this group."""
    is_first_late: bool = False
    """Their player has yet to be told why."""


@dataclass(frozen=True)
class AlreadyCounted:
    """Another message has given a different result for the puzzle."""

    score: Score
    can_be_edited: bool


@dataclass(frozen=True)
class Deleted:
    """Since the message was sent, its result was removed or its author forgotten."""


@dataclass(frozen=True)
class FaultyShare:
    problem: Problem


def distinct(found: Iterable[Share | Problem]) -> list[Share]:
    """The first result for each puzzle. One that is faulty refuses them all."""
    by_puzzle: dict[tuple[str, int], Share] = {}
    for share in found:
        if isinstance(share, Problem):
            raise Refusal(FaultyShare(share))
        by_puzzle.setdefault((share.game.key, share.puzzle), share)
    return list(by_puzzle.values())


async def record(request: Request, posting: Posting, shares: Sequence[Share]) -> Recorded:
    """Count them in place of what the message held before."""
    if request.edited or posting.message_id != request.message_id:
        shares = await _not_deleted(request, posting, shares)
    work, player = request.work, await _author(request, posting)
    await _withdraw_others(request, posting, shares)
    if request.group and request.topic and shares:
        request.group.results_topic = request.topic
    ended, late = [], []
    for share in shares:
        stored = await work.get(Score, (request.chat_id, share.game.key, share.puzzle, player.id))
        if _is_late(posting, share, stored):
            late.append(share)
        if stored and _stands(stored, posting, share):
            continue
        if stored and request.group and share in late and not stored.late:
            stored.improved_to = share.guesses
        elif board := await _count(request, posting, share, player, stored):
            ended.append(board)
    if not (request.group and late):
        return Recorded(ended)
    is_first_late, player.told_of_late_results = not player.told_of_late_results, True
    return Recorded(ended, late, is_first_late)


async def _count(
    request: Request, posting: Posting, share: Share, player: Person, replaced: Score | None
) -> Board | None:
    """Store it, and return the board that it ends, if any."""
    work = request.work
    boards = await help_marks.boards_around(work, player, share)
    # Help that came after the first share of this puzzle, anywhere, came too late.
    earlier = await scores_for(work, player.id, share.puzzle, share.game)
    helped = (
        earlier[0].helped if earlier else await _was_helped(request, posting, share, player, boards)
    )
    if replaced:
        work.delete(replaced)
    work.add(
        Score(
            chat_id=request.chat_id,
            game=share.game.key,
            puzzle=share.puzzle,
            person_id=player.id,
            guesses=share.guesses,
            hard=share.hard,
            helped=helped,
            late=_is_late(posting, share, replaced),
            grid=" ".join(share.hints) or None,
            message_id=posting.message_id,
            shared_at=posting.at,
        )
    )
    board = help_marks.matching(boards, share, player)
    return board if board and player is request.person and _close(board, share) else None


async def _withdraw_others(request: Request, posting: Posting, shares: Sequence[Share]) -> None:
    """The results that an edit has left out. A group keeps those that it is too late to change."""
    work, group = request.work, request.group
    named = {(share.game.key, share.puzzle) for share in shares}
    for score in await scores_from(work, request.chat_id, posting.author_id, posting.message_id):
        is_over = is_late(GAMES[score.game].day_of(score.puzzle), posting.written_at)
        is_kept = group and ((is_over and not score.late) or score.game in group.games_off)
        if not is_kept and (score.game, score.puzzle) not in named:
            work.delete(score)


def _is_late(posting: Posting, share: Share, stored: Score | None) -> bool:
    """After the puzzle is over, a result that was on time may still be repeated or made worse."""
    if not posting.is_after(share):
        return False
    cost = share.game.scoring.cost
    return stored is None or stored.late or cost(share.guesses) < cost(stored.guesses)


def _stands(stored: Score, posting: Posting, share: Share) -> bool:
    """Whether another message has given this result here. One that differs is refused.

    An imported result gives way to the player's own word, unless that would cost it its points.
    A late one gives way to a message that turns out to have been on time.
    """
    if stored.imported:
        is_replaced = stored.late or not _is_late(posting, share, stored)
    else:
        is_mended = stored.late and not posting.is_after(share)
        is_replaced = is_mended or stored.message_id == posting.message_id
    if not is_replaced and stored.guesses != share.guesses:
        can_be_edited = stored.message_id is not None and not posting.is_after(share)
        raise Refusal(AlreadyCounted(stored, can_be_edited))
    return not is_replaced


async def _not_deleted(request: Request, posting: Posting, shares: Sequence[Share]) -> list[Share]:
    """Neither an edit nor `/score` as a reply brings an old message's result back."""
    deleted = await deletions.read(request.work, since=posting.at)
    chat_ids = request.group.ids if request.group else []
    kept = [
        share
        for share in shares
        if not deleted.cover(posting.author_id, chat_ids, share.game.key, share.puzzle, posting.at)
    ]
    if shares and not kept:
        raise Refusal(Deleted())
    return kept


async def _was_helped(
    request: Request, posting: Posting, share: Share, player: Person, boards: Sequence[Board]
) -> bool:
    helped_at = await help_marks.first_help(request.work, boards, share, player, posting.at)
    if helped_at is None:
        return False
    # Telegram's times are in whole seconds.
    is_this_message = posting.message_id == request.message_id
    return is_this_message or helped_at.replace(microsecond=0) <= posting.at


async def _author(request: Request, posting: Posting) -> Person:
    author = await request.work.get(Person, posting.author_id)
    if author is None:
        author = Person(id=posting.author_id, name=posting.author_name, seen_at=posting.at)
        request.work.add(author)
    elif author.seen_at == NEVER_SEEN:
        author.name, author.seen_at = posting.author_name, posting.at
    if request.group and author is not request.person:
        members.meet(request.work, author.id, request.chat_id)
    return author


def _close(board: Board, share: Share) -> bool:
    """Tie the board to the share's puzzle. True if that is what ended it."""
    board.day, board.shared = share.game.day_of(share.puzzle), True
    if board.status != "open":
        return False
    board.close(len(share.hints), won=share.guesses is not None)
    return True
