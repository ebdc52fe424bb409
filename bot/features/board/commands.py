"""Moving about a board: the next guess, a step back, a fresh start, the end."""

from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section, Where
from bot.chat.replies import Reply
from bot.chat.widgets.board import NEW_BOARD, UNDO
from bot.features.board import advice
from bot.features.board.sets import advice as sets
from bot.features.board.views import advice as view
from bot.locales import N_
from bot.reading.board_rows import board_count
from bot.reading.text import Hints, Problem, Rows
from bot.services.board_sets import selection as set_selection
from bot.services.boards import changes, selection
from bot.services.play import games
from bot.services.refusal import Refusal, Stale

feature = Feature()


@feature.command(
    "next",
    N_("The best next guess, or an opener"),
    Section.ADVICE,
    follows_edits=True,
    listed=Listed.IN_MENU,
)
async def advise(context: Context) -> list[Reply]:
    if isinstance(context.read(), Rows | Hints | Problem):
        return await context.as_plain_message()
    if board_set := await set_selection.under_way(context):
        return await sets.present(context, board_set)
    return await advice.present_today(context)


@feature.command("undo", N_("Take back the last row"), Section.ADVICE)
async def undo(context: Context) -> list[Reply]:
    if context.person.playing and await games.in_use(context):
        raise ErrorReply(view.no_undo_in_game())
    if board_set := await set_selection.in_front(context):
        return await sets.undo(context, board_set)
    board = await selection.latest(context)
    if board and board.turns and not selection.is_from_earlier_day(context, board):
        selection.touch(context, board)
        changes.take_back(board)
        return await advice.present(context, board)
    notice = advice.board_notices(context, *await selection.for_today(context))
    return [*notice, context.send(view.nothing_to_undo())]


@feature.button(UNDO)
async def undo_pressed(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await selection.pressed(context, board_id, revision)
    if not board.turns:
        raise Refusal(Stale.BUTTON)
    changes.take_back(board)
    return await advice.present(context, board)


@feature.command(
    "new", N_("Start a new board"), Section.ADVICE, follows_edits=True, listed=Listed.IN_MENU
)
async def new_board(context: Context) -> list[Reply]:
    """Rows may follow the command, and an edit corrects them without starting again."""
    if count := board_count(context.text):
        board_set = await set_selection.start(context, count, context.variant.language)
        return await sets.present(context, board_set)
    if not context.edited:
        await set_selection.leave(context)
        await selection.start_afresh(context)
    try:
        return await advise(context)
    except (ErrorReply, Refusal) as error:
        # The new board stands, or the corrected row would join the old one.
        return [context.send(catalogue().in_words(error).text)]


@feature.button(NEW_BOARD)
async def new_board_pressed(context: Context, board_id: int, revision: int) -> list[Reply]:
    await selection.pressed(context, board_id, revision)
    return await new_board(context)


@feature.button(view.THAT_WAS_IT)
async def that_was_it(context: Context, board_id: int, revision: int, word: str) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    return await advice.report(context, await changes.win_with(context, board, word))


@feature.button(view.CARRY_ON, where=Where.ANYWHERE)
async def carry_on(context: Context, old_id: int, fresh_id: int) -> list[Reply]:
    return await advice.report(context, await changes.carry_on(context, old_id, fresh_id))
