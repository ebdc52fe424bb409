"""What a message with no command means in a private chat."""

from collections.abc import Sequence

from bot.chat.arguments import ANY_LENGTH, lone_word
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.routing import remarks
from bot.chat.widgets import problems
from bot.chat.widgets.text import escape, example_row, sentences
from bot.features.board import entering, screenshots, taps
from bot.features.coach.review import review_if_answer
from bot.features.play import private_games
from bot.features.scores import results
from bot.games.daily_game import WordGame
from bot.locales import _
from bot.messages.events import Attachment
from bot.messages.replies import Reply
from bot.reading.other_games import unkept_share, word_grid
from bot.reading.share import Share, read_shares
from bot.reading.text import Problem, Rows, Words, read
from bot.services import focus
from bot.services.refusal import Refusal


async def answer(context: Context) -> list[Reply]:
    if shares := list(read_shares(context.text, context.today)):
        return await _shares(context, shares)
    reading = context.read()
    if context.has_picture and not isinstance(reading, Rows):
        return await screenshots.enter_picture(context)
    if context.message and context.message.attachment and not context.text:
        raise ErrorReply(_unreadable(context.message.attachment))
    if unkept := unkept_share(context.text, context.language):
        hints = word_grid(context.text)
        grid = await entering.enter_grid(context, hints) if hints else []
        return [context.send(escape(problems.describe(unkept))), *grid]
    reading = reading or read(context.text, (), ANY_LENGTH, context.language)
    if replies := await remarks.answer(context, reading):
        return replies
    if (entered := await entering.enter_text(context, reading)) is not None:
        return entered
    if isinstance(reading, Words):
        return await _words(context, reading.words)
    if not isinstance(reading, Problem):
        cause = results.why_no_result(context.message)
        raise ErrorReply(cause) if cause else await remarks.not_understood(context)
    word = lone_word(context.text, context.language)
    if word and (game := await focus.game_in_use(context)):
        return await private_games.guess(context, game, [word])
    raise Refusal(reading)


async def _shares(context: Context, shares: Sequence[Share | Problem]) -> list[Reply]:
    """The board comes first, so that recording finds it finished and doesn't show it again."""
    board: list[Reply] = []
    for share in (each for each in shares if isinstance(each, Share) and each.hints):
        if isinstance(share.game, WordGame) and share.game.variant.boards == 1:
            board = await entering.enter_share(context, share, share.game.variant.language)
            break
    return await results.record(context) + board


async def _words(context: Context, words: Sequence[str]) -> list[Reply]:
    game, variant = await focus.game_in_use(context), context.person.variant
    if (game is None or len(words) > 1) and (board := await entering.enter_guesses(context)):
        return board
    if game:
        return await private_games.guess(context, game, words)
    if len(words) == 1:
        return (
            await entering.name_winning_word(context, words[0])
            or await review_if_answer(context, words[0])
            or await taps.enter_word(context, words[0])
        )
    if len(words) <= variant.guesses and len(words[0]) in variant.lengths:
        return await entering.ask_for_grid(context, words)
    raise await remarks.not_understood(context)


def _unreadable(attachment: Attachment) -> str:
    causes = {"sticker": _("I can't read a sticker."), "voice": _("I can't read a voice message.")}
    cause = causes.get(attachment.kind) or _("I can't read that kind of message.")
    return sentences(cause, _("Send a screenshot, or a row like {example}.", example=example_row()))
