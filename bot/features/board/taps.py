"""Colouring a guess by tapping its tiles."""

from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature
from bot.chat.replies import Reply
from bot.features.board import advice
from bot.features.board.views import taps as view
from bot.features.board.views.advice import ENTER_COLOURS
from bot.reading.corrections import near_spellings
from bot.services.boards import selection, taps
from bot.store.boards import Board

feature = Feature()


async def enter_word(context: Context, word: str) -> list[Reply]:
    """A bare word outside a game: a guess whose colours are still to come."""
    board, left_behind = await selection.for_today(context)
    notice, variant = advice.board_notices(context, board, left_behind), board.variant
    if len(word) != variant.length:
        raise ErrorReply(view.wrong_length(word, variant.length))
    if word not in variant.words and variant.language.knows_every_guess:
        unknown = view.unknown(board, word, near_spellings(word, variant.words))
        return [*notice, context.send(unknown)]
    return notice + await _open_grid(context, board, word)


@feature.button(ENTER_COLOURS)
async def enter_colours(context: Context, board_id: int, revision: int, word: str) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    return await _open_grid(context, board, word)


@feature.button(view.TAP)
async def tap(context: Context, token: int, place: int, colour: str) -> list[Reply]:
    row = await taps.colour(context, token, place, colour)
    return [context.show(view.grid(context.person, token, row))] if row else []


@feature.button(view.DONE)
async def done(context: Context, token: int) -> list[Reply]:
    row, outcome = await taps.finish(context, token)
    return [context.show(view.closed(row.guess)), *await advice.report(context, outcome)]


async def _open_grid(context: Context, board: Board, word: str) -> list[Reply]:
    return [context.send(view.grid(context.person, *await taps.begin(context, board, word)))]
