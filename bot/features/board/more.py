"""What lies under an advice's More button."""

from collections.abc import Callable
from dataclasses import replace

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.chat.replies import Reply, Screen
from bot.chat.widgets.ladder import help_mark_notice
from bot.features.board import advice
from bot.features.board.views import more as view
from bot.features.board.views.advice import MORE
from bot.services.advice import alternatives
from bot.services.boards import changes, helping, selection
from bot.services.clues import Step
from bot.store.boards import Board
from solver.game import broken_rule

feature = Feature()


@feature.button(MORE)
async def open_menu(context: Context, board_id: int, revision: int, step: str) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    position = await selection.position_of(context, board)
    screen = await advice.screen_at(context, board, position, Step.read(step))
    return [context.show(replace(screen, keyboard=view.menu(board, Step.read(step))))]


@feature.button(view.ALTERNATIVES)
async def list_alternatives(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    position = await selection.position_of(context, board)
    listed = view.alternatives(position, await alternatives(context, position))
    return [context.send(listed), *await _note_help(context, board)]


@feature.button(view.ALL_WORDS)
async def all_words(context: Context, board_id: int, revision: int) -> list[Reply]:
    return await _list_words(context, board_id, revision, 0, context.send)


@feature.button(view.WORDS_PAGE)
async def turn_page(context: Context, board_id: int, revision: int, page: int) -> list[Reply]:
    return await _list_words(context, board_id, revision, page, context.show)


@feature.button(view.NOT_ACCEPTED)
async def not_accepted(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    word, position = await changes.drop_suggestion(context, board)
    rule = None if board.hard else broken_rule(word, position.rows)
    # The person had climbed to the word already, so its replacement is no spoiler.
    screen = await advice.screen_at(context, board, position, Step.WORD)
    return [context.send(view.dropped(board, word, rule)), context.send(screen)]


@feature.button(view.TURN_HARD_ON)
async def turn_hard_on(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    await changes.set_hard_mode(context, True)
    return await advice.present(context, board)


@feature.button(view.SWITCH_ANSWERS)
async def switch_answers(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    await changes.set_answers(context, "common" if board.answers == "daily" else "daily")
    return await advice.present(context, board)


async def _list_words(
    context: Context, board_id: int, revision: int, page: int, post: Callable[[Screen], Reply]
) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    listed = view.word_list(board, await selection.position_of(context, board), page)
    return [post(listed), *await _note_help(context, board)]


async def _note_help(context: Context, board: Board) -> list[Reply]:
    helping.mark_helped(context, board)
    explain = await helping.should_explain_mark(context, board)
    return [context.send(help_mark_notice())] if explain else []
