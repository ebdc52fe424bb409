"""Showing a board with as much of its advice as is wanted."""

from contextlib import suppress

from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.chat.replies import Reply, Screen
from bot.chat.widgets import board as board_view
from bot.chat.widgets import languages, zones
from bot.features.board.sets import advice as sets
from bot.features.board.views import advice as view
from bot.features.board.views import entering as entering_view
from bot.features.board.views import group_hints, mistakes
from bot.locales.puzzle_language import playing_in
from bot.services.board_sets import selection as set_selection
from bot.services.boards import helping, selection
from bot.services.boards.entering import Outcome
from bot.services.boards.mistakes import Mistake
from bot.services.boards.reasons import NoSuggestion
from bot.services.clues import Ladder, Step
from bot.services.refusal import Refusal
from bot.store.boards import Board
from solver import Position

feature = Feature()


async def report(context: Context, outcome: Outcome | None) -> list[Reply]:
    """What became of some rows: why they were held back, or the board that has them."""
    if outcome is None:
        return []
    person, board = context.person, outcome.board
    replies = board_notices(context, board, outcome.left_behind)
    match outcome.held_back:
        case NoSuggestion(hint):
            return [*replies, context.send(entering_view.which_word(hint))]
        case Mistake() as mistake if context.group:
            screen = mistakes.in_group(person, outcome.position.rows, mistake, context.me)
            return [*replies, context.send(screen)]
        case Mistake() as mistake:
            screen = mistakes.in_private(person, board, outcome.position.rows, mistake)
            return [*replies, context.send(screen)]
    if outcome.doubt:
        replies.append(context.send(mistakes.unlikely(person, board, outcome.doubt)))
    return replies + await present(context, board, outcome.position)


async def report_with_review(context: Context, outcome: Outcome) -> list[Reply]:
    """For a game that came whole: advice on the board, or its review if it is finished."""
    replies = await report(context, outcome)
    if outcome.board.status != "open" and not outcome.held_back:
        with suppress(Refusal):  # the rows stand, even if they can't be reviewed
            replies += await catalogue().press(
                context, board_view.REVIEW, "board", outcome.board.id
            )
    return replies


async def present_today(context: Context) -> list[Reply]:
    board, left_behind = await selection.for_today(context)
    return board_notices(context, board, left_behind) + await present(context, board)


def board_notices(context: Context, board: Board, left_behind: Board | None) -> list[Reply]:
    """What to say first if the board is new, because of the day or the language."""
    notices = [view.new_day(left_behind, board)] if left_behind else []
    if left_behind and helping.should_ask_zone(context):
        notices.append(zones.question(context.now))
    language = board.variant.language
    if language == context.typed_language:
        is_news = not context.group and language.code != context.person.language
        notices.append(languages.switched(language, offer_to_keep=is_news))
    return [context.send(notice) for notice in notices]


async def present(context: Context, board: Board, position: Position | None = None) -> list[Reply]:
    """The board as it now stands: its advice or its end, and in a group no letters."""
    person = context.person
    if context.group:
        is_marked = context.group.help_marks and board.status == "open"
        warn = is_marked and await helping.should_explain_mark(context, board)
        return [context.send(group_hints.offer(person, board, context.me, warn_of_mark=warn))]
    position = position or await selection.position_of(context, board)
    if board.status != "open":
        return [context.send(board_view.finished(person, board, position))]
    with playing_in(board.variant.language):  # a new board's may differ from the last one's
        screen = await screen_at(context, board, position, helping.first_step(context, board))
        return [context.send(screen)]


async def screen_at(context: Context, board: Board, position: Position, step: Step) -> Screen:
    hints = await helping.ladder_of(context, board, position, step)
    return await _screen(context, board, hints, step)


@feature.button(board_view.NEXT_HINT)
async def next_hint(context: Context) -> list[Reply]:
    """One rung above the last that today's board was shown."""
    if board_set := await set_selection.under_way(context):
        return await sets.nudge(context, board_set)
    board, left_behind = await selection.for_today(context)
    if not board.turns:
        return board_notices(context, board, left_behind) + await present(context, board)
    position = await selection.position_of(context, board)
    hints = await helping.ladder_of(context, board, position, Step.BOARD)
    return [context.send(await _screen(context, board, hints, hints.above(board.hint_step)))]


@feature.button(view.CLIMB)
async def climb(context: Context, board_id: int, revision: int, step: str) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    position = await selection.position_of(context, board)
    return [context.show(await screen_at(context, board, position, Step.read(step)))]


async def _screen(context: Context, board: Board, hints: Ladder, step: Step) -> Screen:
    helping.note_shown(context, board, hints, step)
    warn = await helping.should_explain_mark(context, board)
    return view.advice(context.person, board, hints, step, warn_of_mark=warn)
