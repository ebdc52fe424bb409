"""Moving about a board: the next guess, a step back, a fresh start, the end."""

from bot.chat.catalogue import catalogue
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Listed, Section
from bot.chat.widgets.board import NEW_BOARD, UNDO
from bot.chat.widgets.text import example_row
from bot.features.board import advice
from bot.features.board.views import advice as view
from bot.locales import N_, _
from bot.messages.replies import Reply
from bot.reading.board_rows import board_count
from bot.reading.text import Hints, Problem, Rows
from bot.services.boards import changes, selection
from bot.services.refusal import Refusal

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
    return await advice.present_today(context)


@feature.command("undo", N_("Take back the last row"), Section.ADVICE)
async def undo(context: Context) -> list[Reply]:
    if board := await changes.undo(context):
        return await advice.present(context, board)
    empty = _(
        "Your board is empty, so there is nothing to undo. Send a row like {example}.",
        example=example_row(),
    )
    return [
        *advice.board_notices(context, *await selection.for_today(context)),
        context.send(empty),
    ]


@feature.button(UNDO)
async def undo_pressed(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await selection.pressed(context, board_id, revision)
    changes.take_back(board)
    return await advice.present(context, board, in_place=True)


@feature.command(
    "new", N_("Start a new board"), Section.ADVICE, follows_edits=True, listed=Listed.IN_MENU
)
async def new_board(context: Context) -> list[Reply]:
    """Rows may follow the command, and an edit corrects them without starting again."""
    if count := board_count(context.text):
        return await advice.present(context, await selection.start_afresh(context, count))
    if not context.edited:
        await selection.start_afresh(context)
    try:
        return await advise(context)
    except (ErrorReply, Refusal) as error:
        # The new board stands, or the corrected row would join the old one.
        return [context.send(catalogue().in_words(error).text)]


@feature.button(NEW_BOARD)
async def new_board_pressed(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await selection.pressed(context, board_id, revision)
    fresh = await selection.start_afresh(context, board.variant.boards)
    return await advice.present(context, fresh, in_place=board.status == "open")  # a result stays


@feature.button(view.THAT_WAS_IT)
async def that_was_it(context: Context, board_id: int, revision: int, word: str) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    return await advice.report(context, await changes.win(context, board, word))


@feature.button(view.SEE_ALL)
async def see_all(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    changes.see_all(board)
    return await advice.present(context, board, in_place=True)
