"""Recording a pasted NYT result, in a group or in private."""

from collections.abc import Sequence
from datetime import timedelta

from bot.context import Context, Refusal
from bot.declarations import Feature, Section, Where, Who
from bot.events import Message
from bot.features.advice import advising
from bot.reading.puzzles import puzzle_date
from bot.reading.share import Share, read_share
from bot.reading.text import Problem
from bot.replies import React, Reply
from bot.store.boards import Board, boards_between
from bot.store.people import Person
from bot.store.scores import Score, score_from, scores_for
from bot.views import scores as view
from bot.views import text
from bot.views.errors import ANONYMOUS
from bot.zones import is_somewhere

_DAY = timedelta(days=1)

feature = Feature()


async def record(context: Context) -> list[Reply]:
    """A share that was simply pasted. One that can't count is passed over in a group."""
    message = context.message
    if message is None or (context.group and _why_not_theirs(message)):
        return []
    return await _record(context, message, context.text)


@feature.command(
    "score",
    "Record a result: add it, or reply to it",
    Section.SCORES,
    where=Where.ANYWHERE,
    who=Who.ANYONE,
    follows_edits=True,
)
async def score(context: Context) -> list[Reply]:
    message = context.message
    if message and context.text.strip():
        return await _record(context, message, context.text, asked=True)
    if message and message.reply_to:
        return await _record(context, message.reply_to, message.reply_to.text, asked=True)
    raise Refusal(view.HOW_TO_SCORE, public=True)


async def _record(
    context: Context, message: Message, pasted: str, *, asked: bool = False
) -> list[Reply]:
    share = read_share(pasted, context.today)
    if share is None:
        raise Refusal(view.HOW_TO_SCORE, public=True)
    if isinstance(share, Problem):
        raise Refusal(text.escape(share.message), public=True)
    if cause := _why_not_theirs(message):
        raise Refusal(cause, public=True)
    work, chat_id, player = context.work, context.chat.id, await _author(context, message)

    earlier = await scores_for(work, player.id, share.puzzle)
    standing = next((each for each in earlier if each.chat_id == chat_id), None)
    if standing and standing.message_id != message.id:
        if standing.guesses != share.guesses:
            raise Refusal(view.already_counted(standing), public=True)
        return _acknowledge(context, message, share, asked)
    if corrected := await score_from(work, chat_id, player.id, message.id):
        work.delete(corrected)

    days = puzzle_date(share.puzzle) - _DAY, puzzle_date(share.puzzle) + _DAY
    boards = await boards_between(work, player.id, *days)
    board = _matching(boards, share, player)
    work.add(
        Score(
            chat_id=chat_id,
            puzzle=share.puzzle,
            person_id=player.id,
            guesses=share.guesses,
            hard=share.hard,
            # Help that came after the first share of this puzzle, anywhere, came too late.
            helped=earlier[0].helped if earlier else _was_helped(boards, board, share),
            message_id=message.id,
            shared_at=message.at,
        )
    )
    replies = _acknowledge(context, message, share, asked)
    if board and player is context.person and _close(board, share) and not context.group:
        replies += await advising.present(context, board)
    return replies


def _why_not_theirs(message: Message) -> str | None:
    if message.sender.kind != "person":
        return ANONYMOUS
    return view.FORWARDED if message.forwarded_from_other else None


async def _author(context: Context, message: Message) -> Person:
    """`/score` may reply to someone else's share, and the score is then that person's."""
    author = await context.work.get(Person, message.sender.id)
    if author is None:
        author = Person(id=message.sender.id, name=message.sender.name, seen_at=message.at)
        context.work.add(author)
    return author


def _matching(boards: Sequence[Board], share: Share, player: Person) -> Board | None:
    """The board whose colours the grid begins with."""
    day = puzzle_date(share.puzzle)
    for board in boards:
        day_unsure = player.zone is None and not board.shared
        same_day = board.day == day or (day_unsure and is_somewhere(day, board.started_at))
        hints = tuple(row.hint for row in board.rows)
        if same_day and hints == share.hints[: len(hints)]:
            return board
    return None


def _was_helped(boards: Sequence[Board], matching: Board | None, share: Share) -> bool:
    day = puzzle_date(share.puzzle)
    return any(
        board.helped and (board is matching or (board.day == day and board.answers == "daily"))
        for board in boards
    )


def _close(board: Board, share: Share) -> bool:
    """Tie the board to the share's puzzle. True if that is what ended it."""
    board.day, board.shared = puzzle_date(share.puzzle), True
    if board.status != "open":
        return False
    board.status = "lost" if share.guesses is None else "won"
    board.turns = len(share.hints)
    board.revision += 1
    return True


def _acknowledge(context: Context, message: Message, share: Share, asked: bool) -> list[Reply]:
    in_words = context.send(view.recorded(share))
    if context.group and not context.group.reactions:
        return [in_words] if asked else []
    fallback = in_words if asked or not context.group else None
    return [React(context.chat.id, message.id, view.reaction(share), fallback)]
