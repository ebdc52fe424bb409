"""What a remark in a private chat leads to: an answer, the end of a board, or a word in return."""

import re

from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.widgets.board import NEXT_HINT
from bot.chat.widgets.clues import ASK_CLUE, clue_label
from bot.chat.widgets.text import example_row, keyboard
from bot.features import start
from bot.features.board import entering
from bot.features.coach import lookup
from bot.features.coach.review import review_if_answer
from bot.features.play import clues
from bot.locales import _
from bot.messages.replies import React, Reply
from bot.reading import patterns
from bot.reading.phrases import ENDINGS, SEARCHES, Meaning
from bot.reading.remarks import Remark, pattern_in, read_remark
from bot.reading.text import Hints, Problem, Reading, Rows, Words
from bot.reading.typed.tokens import tokenise
from bot.services import focus
from bot.services.boards import grids, selection
from bot.services.clues import Step, Topic
from solver import score

_COMMANDS = {
    Meaning.USED: "used",
    Meaning.WHY: "why",
    Meaning.ADVICE: "next",
    Meaning.CLUE: "hint",
    Meaning.UNDO: "undo",
    Meaning.NEW_BOARD: "new",
    Meaning.PLAY: "play",
    Meaning.REVIEW: "review",
    Meaning.STATS: "stats",
    Meaning.SETTINGS: "settings",
    Meaning.HELP: "help",
}
TOPICS = {
    Meaning.VOWELS: Topic.VOWELS,
    Meaning.REPEATS: Topic.REPEATS,
    Meaning.VOWEL_FIRST: Topic.VOWEL_FIRST,
    Meaning.VOWEL_LAST: Topic.VOWEL_LAST,
    Meaning.FIRST_LETTER: Topic.FIRST,
    Meaning.LAST_LETTER: Topic.LAST,
}
_ABOUT_A_WORD = {
    Meaning.IS_A_WORD: lookup.is_a_word,
    Meaning.DEFINE: lookup.define,
    Meaning.FITS: lookup.fits,
}
_NOT_ON_AN_EDIT = {Meaning.CLUE, Meaning.UNDO, Meaning.NEW_BOARD}
_SAID_IN_A_WORD = {Meaning.THANKS, Meaning.WHY, Meaning.HELP}
_TILES = re.compile(r"[._*?+-]{4}")


async def answer(context: Context, reading: Reading) -> list[Reply]:
    """Answers only what can't be meant as a guess or a row."""
    if isinstance(reading, Rows | Hints):
        return []
    playing = await focus.in_use(context)
    length = (playing or context.person).variant.length
    pattern = patterns.spelt(context.text, context.entities, context.language, length)
    if pattern and not (isinstance(reading, Problem) and reading.attempt):
        return await lookup.matches(context, pattern)
    remark = None if _has_tiles(context) else read_remark(context.text)
    if not remark or (reading and not remark.whole) or await _is_a_guess(context, remark, reading):
        return []
    if remark.meanings & ENDINGS:
        return await _ending(context, remark)
    if remark.request and not (context.edited and remark.request in _NOT_ON_AN_EDIT):
        return await _request(context, remark, remark.request, length)
    return _courtesy(context, remark)


async def not_understood(context: Context) -> ErrorReply:
    """For a message that is neither a row nor a remark that we know."""
    clue, suggest = clue_label(0), _("Suggest a guess")
    if game := await focus.game_in_use(context):
        turn = game.id, len(game.guesses)
        steps = [
            ASK_CLUE.button(clue, Topic.NEXT.value),
            clues.PRIVATE_STEP.button(suggest, *turn, Step.WORD.field),
        ]
        return ErrorReply(_game_is_on(), keyboard(steps))
    steps = [NEXT_HINT.button(clue), start.RUN.button(suggest, "next")]
    others = [start.RUN.button(_("Play a game"), "play"), start.RUN.button(_("My stats"), "stats")]
    body = _(
        "I didn't catch that. Send a screenshot or a row like {example}, or choose:",
        example=example_row(),
    )
    is_idle = await selection.under_way(context) is None
    more = [start.MAIN_COMMANDS.button(_("What else I can do"))]
    return ErrorReply(body, keyboard(steps, others if is_idle else [], more))


async def _request(context: Context, remark: Remark, asked: Meaning, length: int) -> list[Reply]:
    word = context.language.fold(remark.word or "")
    if asked in SEARCHES or asked is Meaning.LIST:
        return await lookup.matches(context, pattern_in(remark, context.language, length))
    if asked is Meaning.COUNT:
        return await lookup.count(context)
    if asked in TOPICS:
        return await catalogue().press(context, ASK_CLUE, TOPICS[asked].value)
    if asked in _ABOUT_A_WORD and not word:
        raise ErrorReply(_("Which word? Put it in your question."))
    if asked in (Meaning.WHY, Meaning.FITS) and word and len(word) != length:
        raise await not_understood(context)  # as for `what about tomorrow?`
    if asked in _ABOUT_A_WORD:
        return await _ABOUT_A_WORD[asked](context, word)
    if asked is Meaning.ADVICE and (game := await focus.game_in_use(context)):
        step = None if context.person.nudges_only and game.guesses else Step.WORD
        return [context.send(await clues.give(context, game, step))]
    return await catalogue().run(context, _COMMANDS[asked], word)


def _has_tiles(context: Context) -> bool:
    """A row that went wrong needs its error, whatever is said around it."""
    text = context.text.rstrip("?! ")
    hints = (each.text for each in tokenise(text, context.language) if each.kind == "tiles")
    return bool(_TILES.search(text)) or any(len(each) > 3 for each in hints)


def _game_is_on() -> str:
    return _("Our game is still on. Send a word alone to guess it, or /giveup.")


async def _is_a_guess(context: Context, remark: Remark, reading: Reading) -> bool:
    """GREAT is an opener too. So is HELLO, but with nothing under way it is a greeting."""
    if not isinstance(reading, Words):
        return False
    if len(reading.words) > 1:  # FIRST GUESS could be the guesses of a share
        is_awaited = await grids.language_of_grid(context) is not None
        return bool(remark.request) and is_awaited and "?" not in context.text
    [word] = reading.words
    played = await focus.game_in_use(context) or await selection.under_way(context)
    if played is None and Meaning.GREETING in remark.meanings:
        return False
    variant = (played or context.person).variant
    is_exclaimed = played is None and "!" in context.text
    if len(word) != variant.length or word not in variant.words or is_exclaimed:
        return False
    return not remark.meanings & _SAID_IN_A_WORD or await _could_be_played(context, word)


async def _could_be_played(context: Context, word: str) -> bool:
    """In our game any word could. On a board, DANKE or WARUM only if it could be the answer."""
    if await focus.game_in_use(context):
        return True
    board = await selection.under_way(context)
    if board is None:
        return False
    boards = await selection.positions(context, board)
    return any(
        all(score(row.guess, word) == row.hint for row in position.rows)
        for position in boards.positions
    )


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
