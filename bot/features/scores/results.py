"""A pasted result, in a group or in private, and `/score`."""

from collections.abc import Sequence
from datetime import date

from bot.chat import errors
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.events import Message
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.replies import React, Reply
from bot.chat.widgets import text
from bot.chat.widgets.board import finished
from bot.features.scores.views import results as view
from bot.games.daily_game import GAMES
from bot.games.zones import local_date
from bot.locales import N_
from bot.reading.quotes import has_quote, unquoted
from bot.reading.share import Share, lacks_grid, read_share, read_shares
from bot.services.boards import selection
from bot.services.scores import recording
from bot.store import handled

feature = Feature()
feature.explains(recording.AlreadyCounted | recording.Deleted | recording.FaultyShare, view.refusal)


async def record(context: Context) -> list[Reply]:
    """A share that was simply pasted. One that can't count is passed over in a group."""
    message = context.message
    if message is None or (context.group and _why_not_theirs(message)):
        return []
    return await _record(context, message, context.text)


@feature.command(
    "score",
    N_("Record a result: add it, or reply to it"),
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
    cause = why_no_result(message) or why_no_result(replied) or view.how_to_score()
    raise ErrorReply(cause, public=True)


def why_no_result(message: Message | None) -> str | None:
    """For a message in which no result was found, though its sender may think it has one."""
    if message and lacks_grid(unquoted(message).text):
        return view.needs_grid()
    return view.quoted() if message and has_quote(message) else None


async def _record(
    context: Context, message: Message, pasted: str, *, asked: bool = False
) -> list[Reply]:
    games = context.group.counted_games if context.group else GAMES.values()
    shares = recording.distinct(read_shares(pasted, _day_sent(context, message), games))
    if not shares:
        return [context.send(view.turned_off())] if asked else []
    if cause := _why_not_theirs(message):
        raise ErrorReply(cause, public=True)
    if message is not context.event:
        handled.note(context.work, message)
    posting = recording.Posting(message.sender.id, message.sender.name, message.id, message.at)
    ended = await recording.record(context, posting, shares)
    replies = _acknowledge(context, message, shares, asked)
    for board in () if context.group else ended:
        boards = await selection.positions(context, board)
        replies.append(context.send(finished(context.person, board, boards)))
    return replies


def _day_sent(context: Context, message: Message) -> date:
    """`/score` may reply to a message of days ago, and some games' shares have no date."""
    if message is context.event:
        return context.today
    return local_date(message.at, (context.group or context.person).zone)


def _why_not_theirs(message: Message) -> str | None:
    if message.sender.kind != "person":
        return errors.anonymous()
    return view.forwarded() if message.forwarded_from_other else None


def _acknowledge(
    context: Context, message: Message, shares: Sequence[Share], asked: bool
) -> list[Reply]:
    in_words = context.send(text.lines(*map(view.recorded, shares)))
    if context.group and not context.group.reactions:
        return [in_words] if asked else []
    fallback = in_words if asked or not context.group else None
    return [React(context.chat.id, message.id, view.reaction(shares[-1]), fallback)]
