"""What a remark in a private chat leads to: the end of a board, a command, or a word in return."""

import re

from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.widgets.text import example_row
from bot.features.board import entering
from bot.features.coach.review import review_if_answer
from bot.locales import _
from bot.messages.replies import React, Reply
from bot.reading.remarks import Meaning, Remark, read_remark
from bot.reading.text import Hints, Reading, Rows, Words
from bot.services import focus
from bot.services.boards import selection

_ENDINGS = {Meaning.SOLVED, Meaning.LOST, Meaning.ANSWER}
_COMMANDS = {Meaning.HINT: "hint", Meaning.UNDO: "undo", Meaning.HELP: "help"}
_TILES = re.compile(r"[._*?+-]{4}")


async def answer(context: Context, reading: Reading) -> list[Reply]:
    """Answers only a remark that can't be meant as a guess or a row."""
    remark = read_remark(context.text)
    if remark is None or isinstance(reading, Rows | Hints) or _TILES.search(context.text):
        return []
    if (reading and not remark.whole) or await _is_a_guess(context, remark, reading):
        return []
    if remark.meanings & _ENDINGS:
        return await _ending(context, remark)
    for meaning, command in _COMMANDS.items():
        if meaning in remark.meanings and not context.edited:
            return await catalogue().run(context, command)
    return _courtesy(context, remark)


async def what_to_send(context: Context) -> str:
    """For a message that is neither a row nor a remark that we know."""
    if await focus.game_in_use(context):
        return _game_is_on()
    return _(
        "I'm only good at Wordle. Send a screenshot, or a row like {example}. /help has the rest.",
        example=example_row(),
    )


def _game_is_on() -> str:
    return _("Our game is still on. Send a word alone to guess it, or /giveup.")


async def _is_a_guess(context: Context, remark: Remark, reading: Reading) -> bool:
    """GREAT is an opener too. So is HELLO, but with nothing under way it is a greeting."""
    if not isinstance(reading, Words) or len(reading.words) > 1:
        return False
    [word] = reading.words
    played = await focus.game_in_use(context) or await selection.under_way(context)
    if played is None and Meaning.GREETING in remark.meanings:
        return False
    variant = (played or context.person).variant
    is_exclaimed = played is None and "!" in context.text
    return len(word) == variant.length and word in variant.words and not is_exclaimed


async def _ending(context: Context, remark: Remark) -> list[Reply]:
    if await focus.game_in_use(context):
        return [context.send(_game_is_on())]
    replies = await entering.end_board(context, remark)
    if remark.word:
        replies += await review_if_answer(context, remark.word)
    return replies or _courtesy(context, remark)


def _courtesy(context: Context, remark: Remark) -> list[Reply]:
    if Meaning.THANKS in remark.meanings:
        return [context.send(_("You're welcome!"))]
    if Meaning.GREETING in remark.meanings:
        hello = _(
            "Hello! Send a screenshot or a row like {example}, or /play a game.",
            example=example_row(),
        )
        return [context.send(hello)]
    emoji = "🤗" if Meaning.LOST in remark.meanings else "👍"
    assert context.message_id is not None
    return [React(context.chat.id, context.message_id, emoji, context.send(emoji))]
