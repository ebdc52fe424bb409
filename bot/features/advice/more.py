"""What lies under an advice's More button."""

from collections.abc import Callable
from dataclasses import replace

from bot.context import Context, Refusal
from bot.declarations import Feature
from bot.features.advice import advising, boards
from bot.replies import Reply, Screen
from bot.views import advice as advice_view
from bot.views import more as view
from bot.views.errors import STALE_BUTTON
from bot.views.ladder import Step

ALTERNATIVES = 5
MAX_REFUSED = 50

feature = Feature()


@feature.button(advice_view.MORE)
async def open_menu(context: Context, board_id: int, revision: int, step: str) -> list[Reply]:
    board = await boards.pressed_open(context, board_id, revision)
    position = await boards.position_of(context, board)
    screen = await advising.screen_at(context, board, position, Step.read(step))
    return [context.show(replace(screen, keyboard=view.menu(board, position, Step.read(step))))]


@feature.button(view.ALTERNATIVES)
async def alternatives(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await boards.pressed_open(context, board_id, revision)
    position = await boards.position_of(context, board)
    solver, workers = context.services.solver, context.services.workers
    ranked = await workers.search(context.person.id, solver.alternatives, position, ALTERNATIVES)
    return [context.send(view.alternatives(position, ranked)), *advising.note_help(context, board)]


@feature.button(view.ALL_WORDS)
async def all_words(context: Context, board_id: int, revision: int) -> list[Reply]:
    return await _list_words(context, board_id, revision, 0, context.send)


@feature.button(view.WORDS_PAGE)
async def turn_page(context: Context, board_id: int, revision: int, page: int) -> list[Reply]:
    return await _list_words(context, board_id, revision, page, context.show)


async def _list_words(
    context: Context, board_id: int, revision: int, page: int, post: Callable[[Screen], Reply]
) -> list[Reply]:
    board = await boards.pressed_open(context, board_id, revision)
    listed = view.word_list(board, await boards.position_of(context, board), page)
    return [post(listed), *advising.note_help(context, board)]


@feature.button(view.NOT_ACCEPTED)
async def not_accepted(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await boards.pressed_open(context, board_id, revision)
    word = board.suggestion
    if word is None:
        raise Refusal(STALE_BUTTON)
    if len(board.refused) >= MAX_REFUSED:
        raise Refusal(view.too_many_refused(MAX_REFUSED))
    board.refused = [*board.refused, word]
    position = await boards.position_of(context, board)
    if not position.remaining:
        raise Refusal(view.last_word_refused(word))
    board.revision += 1
    board.suggestion = None
    fault = None if board.hard else position.hard_mode_fault(word)
    # The person had climbed to the word already, so its replacement is no spoiler.
    advice = await advising.screen_at(context, board, position, Step.WORD)
    return [context.send(view.dropped(board, word, fault)), context.send(advice)]


@feature.button(view.TURN_HARD_ON)
async def turn_hard_on(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await boards.pressed_open(context, board_id, revision)
    context.person.hard = board.hard = True
    board.revision += 1
    return await advising.present(context, board)


@feature.button(view.SWITCH_ANSWERS)
async def switch_answers(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await boards.pressed_open(context, board_id, revision)
    board.answers = "common" if board.answers == "daily" else "daily"
    board.revision += 1
    return await advising.present(context, board)
