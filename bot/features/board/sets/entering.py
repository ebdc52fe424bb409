"""Rows for several boards, whether typed, tapped or pictured, and the buttons under a mistake."""

from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature
from bot.chat.replies import Reply
from bot.chat.widgets import text
from bot.features.board.sets.advice import report
from bot.features.board.sets.views import entering as view
from bot.features.board.sets.views.advice import ENTER_COLOURS, colours_needed
from bot.features.board.views import screenshots as pictures
from bot.features.board.views.taps import closed
from bot.locales.puzzle_language import playing_in
from bot.reading.board_rows import SharedRow, several_hints
from bot.reading.screenshot import Screenshot
from bot.reading.text import Hints, Problem, Reading, Rows
from bot.services.board_sets import entering, reasons, saving, screenshots, selection, taps
from bot.services.refusal import Refusal, Stale
from bot.store.board_sets import BoardSet
from words.language import Language

feature = Feature()
feature.explains(reasons.Reason, view.refusal)


async def enter_text(context: Context, reading: Reading) -> list[Reply] | None:
    """None unless the message is for several boards. `reading` takes it as being for one."""
    if isinstance(reading, Rows):
        singles = [SharedRow(row.guess, (row.hint,)) for row in reading.rows]
        is_ours = await entering.takes_single_rows(context, singles)
        return await enter_rows(context, singles) if is_ours else None
    if not isinstance(reading, Hints | Problem):
        return None
    board_set = await entering.edited_set(context) or await entering.under_way_for(context)
    if rows := several_hints(
        context.text, context.entities, context.language, expected=bool(board_set)
    ):
        return await enter_rows(context, rows)
    if board_set and isinstance(reading, Hints):
        return await report(context, await entering.enter_hints(context, board_set, reading.hints))
    return None


async def enter_rows(context: Context, rows: Sequence[SharedRow]) -> list[Reply]:
    return await report(context, await entering.enter_rows(context, rows))


async def enter_word(context: Context, board_set: BoardSet, word: str) -> list[Reply]:
    """A bare word: a guess whose colours are still to come."""
    variant = board_set.variant
    is_as_long, language = len(word) == variant.length, variant.language
    is_possible = is_as_long and language.spells(word) and not language.knows_every_guess
    if word not in variant.words and not is_possible:
        cause = text.not_listed([word]) if is_as_long else text.wrong_length(word, variant.length)
        raise ErrorReply(text.sentences(cause, colours_needed()))
    return await _open_grid(context, board_set, word)


async def enter_picture(context: Context, picture: Screenshot) -> list[Reply]:
    if picture.sure:
        with playing_in(Language(picture.language)):
            return await report(context, await screenshots.enter(context, picture))
    token = await screenshots.hold(context, picture)
    if context.group:
        return [context.send(pictures.in_group(context.person, context.me, view.CHECK_LINK))]
    return [context.send(view.question(context.person, token, picture))]


@feature.button(view.CONFIRM)
async def confirm(context: Context, token: int) -> list[Reply]:
    thanks = context.show(pictures.confirmed())
    return [thanks, *await enter_picture(context, await screenshots.take(context, token))]


@feature.button(view.REJECT)
async def reject(context: Context, token: int) -> list[Reply]:
    return [context.show(pictures.rejected((await screenshots.take(context, token)).boards))]


@feature.link(view.CHECK_LINK)
async def check_in_private(context: Context) -> list[Reply]:
    if waiting := await screenshots.waiting(context):
        return [context.send(view.question(context.person, *waiting))]
    raise ErrorReply(pictures.nothing_to_check())


@feature.button(ENTER_COLOURS)
async def enter_colours(context: Context, set_id: int, revision: int) -> list[Reply]:
    board_set = await selection.pressed(context, set_id, revision)
    if board_set.suggestion is None:
        raise Refusal(Stale.BUTTON)
    return await _open_grid(context, board_set, board_set.suggestion)


@feature.button(view.TAP)
async def tap(context: Context, token: int, board: int, place: int, colour: str) -> list[Reply]:
    tapping = await taps.colour(context, token, board, place, colour)
    return [context.show(view.grid(context.person, tapping, board))] if tapping else []


@feature.button(view.TURN_TO)
async def turn_to(context: Context, token: int, board: int) -> list[Reply]:
    tapping = await taps.pressed(context, token, board)
    return [context.show(view.grid(context.person, tapping, board))]


@feature.button(view.DONE)
async def done(context: Context, token: int) -> list[Reply]:
    guess, outcome = await taps.finish(context, token)
    return [context.show(closed(guess)), *await report(context, outcome)]


@feature.button(view.CORRECT)
async def correct(context: Context, token: int, choice: int) -> list[Reply]:
    return await report(context, await saving.correct(context, token, choice))


@feature.button(view.USE_ANYWAY)
async def use_anyway(context: Context, token: int) -> list[Reply]:
    return await report(context, await saving.use_anyway(context, token))


@feature.button(view.START_OVER)
async def start_over(context: Context, token: int) -> list[Reply]:
    return await report(context, await saving.start_over(context, token))


@feature.link(view.MEND_LINK)
async def correct_in_private(context: Context) -> list[Reply]:
    return await report(context, await saving.try_again(context))


async def _open_grid(context: Context, board_set: BoardSet, word: str) -> list[Reply]:
    tapping = await taps.begin(context, board_set, word)
    if not tapping.rows:  # every board in view is solved
        raise ErrorReply(colours_needed())
    return [context.send(view.grid(context.person, tapping, min(tapping.rows)))]
