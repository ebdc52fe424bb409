"""A pasted result, in a group or in private, and `/score`."""

from collections.abc import Sequence
from datetime import date

from bot.chat import errors
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Section, Where, Who
from bot.chat.widgets import problems, puzzles, text
from bot.chat.widgets.board import finished
from bot.games.daily_game import GAMES
from bot.games.zones import local_date
from bot.locales import N_, _
from bot.messages.events import Message
from bot.messages.replies import React, Reply
from bot.reading.quotes import has_quote, unquoted
from bot.reading.share import Share, lacks_grid, read_share, read_shares
from bot.services.boards import selection
from bot.services.scores import recording
from bot.services.scores.recording import AlreadyCounted, Deleted, FaultyShare
from bot.store import handled

# Telegram allows a bot only some emoji as reactions.
_REACTIONS = ("🤗", "👌", "👍", "👍", "🔥", "🏆")
"""By the points that a result earns, from one up."""
_FIRST_GUESS = "🤯"
_LATE = "✍"

feature = Feature()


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
    how_to = _("I see no result there. Paste one after /score, or send /score as a reply to one.")
    raise ErrorReply(why_no_result(message) or why_no_result(replied) or how_to, public=True)


def why_no_result(message: Message | None) -> str | None:
    """For a message in which no result was found, though its sender may think it has one."""
    if message and lacks_grid(unquoted(message).text):
        return _(
            "I need the grid of squares too. Tap Share in Wordle, and paste all that it copies."
        )
    quoted = _(
        "I skip quoted text, as it may be someone else's. "
        "If it is yours, send it without the quote."
    )
    return quoted if message and has_quote(message) else None


async def _record(
    context: Context, message: Message, pasted: str, *, asked: bool = False
) -> list[Reply]:
    games = context.group.counted_games if context.group else GAMES.values()
    shares = recording.distinct(read_shares(pasted, _day_sent(context, message), games))
    if not shares:
        return [context.send(puzzles.turned_off())] if asked else []
    if cause := _why_not_theirs(message):
        raise ErrorReply(cause, public=True)
    if message is not context.event:
        handled.note(context.work, message)
    sender, written_at = message.sender, message.edited_at or message.at
    posting = recording.Posting(sender.id, sender.name, message.id, message.at, written_at)
    recorded = await recording.record(context, posting, shares)
    replies = _acknowledge(context, message, shares, recorded.late, asked)
    if recorded.is_first_late:
        replies.append(context.send(_too_late(sender.name, recorded.late[0])))
    for board in () if context.group else recorded.ended:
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
    forwarded = _("That is someone else's result, so I haven't counted it.")
    return forwarded if message.forwarded_from_other else None


def _acknowledge(
    context: Context, message: Message, shares: Sequence[Share], late: Sequence[Share], asked: bool
) -> list[Reply]:
    lines = (_recorded(share) + f" {puzzles.LATE_MARK}" * (share in late) for share in shares)
    in_words = context.send(text.lines(*lines))
    if context.group and not context.group.reactions:
        return [in_words] if asked else []
    fallback = in_words if asked or not context.group else None
    on_time = [share for share in shares if share not in late]
    emoji = _reaction(on_time[-1]) if on_time else _LATE
    return [React(context.chat.id, message.id, emoji, fallback)]


def _too_late(name: str, share: Share) -> str:
    return _(
        "⏰ Thanks, {name}! {puzzle} is already over, so that result is in your own /stats but "
        "earns no points here. "
        "A result counts until a few hours after its day has ended everywhere.",
        name=text.name(name),
        puzzle=puzzles.title(share.game, share.puzzle),
    )


def _reaction(share: Share) -> str:
    if len(share.hints) == 1:
        return _FIRST_GUESS
    return _REACTIONS[min(share.game.scoring.points(share.guesses), len(_REACTIONS)) - 1]


def _recorded(share: Share) -> str:
    return _(
        "Recorded: {puzzle}, {result}.",
        puzzle=puzzles.title(share.game, share.puzzle),
        result=puzzles.result(share.game, share.guesses, share.hard),
    )


def _refusal(reason: AlreadyCounted | Deleted | FaultyShare) -> ErrorReply:
    if isinstance(reason, Deleted):
        cause = _("That result was deleted. It counts only if its player shares it again.")
        return ErrorReply(cause, public=True)
    if isinstance(reason, FaultyShare):
        return ErrorReply(text.escape(problems.describe(reason.problem.reason)), public=True)
    score, game = reason.score, GAMES[reason.score.game]
    puzzle = puzzles.title(game, score.puzzle)
    result = puzzles.result(game, score.guesses, score.hard)
    cause = _("{puzzle} is already counted, as {result}.", puzzle=puzzle, result=result)
    if reason.can_be_edited:
        cause = _(
            "{puzzle} is already counted, as {result}. To correct it, edit that message.",
            puzzle=puzzle,
            result=result,
        )
    return ErrorReply(cause, public=True)


feature.explains(AlreadyCounted | Deleted | FaultyShare, _refusal)
