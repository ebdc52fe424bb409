"""Recording a pasted NYT result, in a group or in private."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.addressing import has_quote, unquoted
from bot.context import Context, Refusal
from bot.declarations import Feature, Section, Where, Who
from bot.events import Message
from bot.features import help_marks
from bot.features.advice import advising
from bot.reading.conflicts import conflict
from bot.reading.puzzles import puzzle_date
from bot.reading.share import Share, lacks_grid, read_share, read_shares
from bot.reading.text import Problem, Rows, read
from bot.replies import React, Reply
from bot.store import handled
from bot.store.boards import Board
from bot.store.people import Person
from bot.store.scores import Score, scores_for, scores_from
from bot.views import scores as view
from bot.views import text
from bot.views.errors import ANONYMOUS
from solver import Row

ARCHIVE_AFTER = timedelta(days=30)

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
    if message and read_share(context.text, context.today):
        return await _record(context, message, context.text, asked=True)
    replied = message.reply_to if message else None
    if replied and read_share(pasted := unquoted(replied).text, context.today):
        return await _record(context, replied, pasted, asked=True)
    raise Refusal(
        why_no_result(message) or why_no_result(replied) or view.HOW_TO_SCORE, public=True
    )


def why_no_result(message: Message | None) -> str | None:
    """For a message in which no result was found, though its sender may think it has one."""
    if message and lacks_grid(unquoted(message).text):
        return view.NEEDS_GRID
    return view.QUOTED if message and has_quote(message) else None


def guesses_in(pasted: str) -> tuple[Row, ...]:
    """A share's rows, if its guesses came with it. A remark may have as many words by chance."""
    typed = read(pasted)
    if isinstance(typed, Rows) and (typed.bare or not conflict(typed.rows)):
        return typed.rows
    return ()


async def _record(
    context: Context, message: Message, pasted: str, *, asked: bool = False
) -> list[Reply]:
    shares = _shares_in(pasted, context.today)
    if cause := _why_not_theirs(message):
        raise Refusal(cause, public=True)
    work, player = context.work, await _author(context, message)
    if message is not context.event:
        handled.note(work, message)
    earlier = {share: await scores_for(work, player.id, share.puzzle) for share in shares}
    for corrected in await scores_from(work, context.chat.id, player.id, message.id):
        work.delete(corrected)

    replies = _acknowledge(context, message, shares, asked)
    for share in shares:
        if _is_counted(context, message, share, earlier[share]):
            continue
        boards = await help_marks.boards_around(work, player, share)
        # Help that came after the first share of this puzzle, anywhere, came too late.
        first = earlier[share][0] if earlier[share] else None
        helped = first.helped if first else _was_helped(context, message, share, player, boards)
        work.add(_score(context, message, share, helped))
        board = help_marks.matching(boards, share, player)
        if board and player is context.person and _close(board, share) and not context.group:
            replies += await advising.present(context, board)
    return replies


def _shares_in(pasted: str, today: date) -> list[Share]:
    """At least one, and the first for each puzzle."""
    by_puzzle: dict[int, Share] = {}
    for share in read_shares(pasted, today):
        if isinstance(share, Problem):
            raise Refusal(text.escape(share.message), public=True)
        by_puzzle.setdefault(share.puzzle, share)
    if not by_puzzle:
        raise Refusal(view.HOW_TO_SCORE, public=True)
    return list(by_puzzle.values())


def _is_counted(context: Context, message: Message, share: Share, earlier: Sequence[Score]) -> bool:
    """Whether another message has given this result here. One that differs is refused."""
    for score in earlier:
        if score.chat_id == context.chat.id and score.message_id != message.id:
            if score.guesses != share.guesses:
                raise Refusal(view.already_counted(score), public=True)
            return True
    return False


def _was_helped(
    context: Context, message: Message, share: Share, player: Person, boards: Sequence[Board]
) -> bool:
    helped_at = help_marks.first_help(boards, share, player, message.at)
    if helped_at is None:
        return False
    # `/score` can reply to a share long after it came. Telegram's times are in whole seconds.
    return message is context.event or helped_at.replace(microsecond=0) <= message.at


def _score(context: Context, message: Message, share: Share, helped: bool) -> Score:
    return Score(
        chat_id=context.chat.id,
        puzzle=share.puzzle,
        person_id=message.sender.id,
        guesses=share.guesses,
        hard=share.hard,
        helped=helped,
        from_archive=message.at.date() - puzzle_date(share.puzzle) > ARCHIVE_AFTER,
        message_id=message.id,
        shared_at=message.at,
    )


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


def _close(board: Board, share: Share) -> bool:
    """Tie the board to the share's puzzle. True if that is what ended it."""
    board.day, board.shared = puzzle_date(share.puzzle), True
    if board.status != "open":
        return False
    board.status = "lost" if share.guesses is None else "won"
    board.turns = len(share.hints)
    board.revision += 1
    return True


def _acknowledge(
    context: Context, message: Message, shares: Sequence[Share], asked: bool
) -> list[Reply]:
    in_words = context.send(text.lines(*map(view.recorded, shares)))
    if context.group and not context.group.reactions:
        return [in_words] if asked else []
    fallback = in_words if asked or not context.group else None
    return [React(context.chat.id, message.id, view.reaction(shares[-1]), fallback)]
