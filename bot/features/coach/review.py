"""`/review`, and the Review button at the end of a board or game."""

from bot.context import Context, Refusal
from bot.declarations import Feature, Section, Where
from bot.features.coach import subjects
from bot.features.coach.reviewing import present
from bot.features.input import screenshots
from bot.replies import Reply
from bot.store.boards import Board
from bot.store.games import Game
from bot.views.board import REVIEW
from bot.views.errors import STALE_BUTTON

feature = Feature()


@feature.command(
    "review",
    "Rate your last game for skill and luck",
    Section.COACH,
    where=Where.ANYWHERE,
    takes_letters=True,
    follows_edits=True,
)
async def review_by_command(context: Context) -> list[Reply]:
    attachment = context.message.attachment if context.message else None
    if attachment and attachment.kind == "picture" and not context.text.strip():
        return await screenshots.enter_picture(context)
    subject = await (subjects.typed if context.text.strip() else subjects.latest)(context)
    return await present(context, subject)


@feature.button(REVIEW, where=Where.ANYWHERE)
async def review_pressed(context: Context, kind: str, number: int) -> list[Reply]:
    if kind == "board":
        board = await context.work.get(Board, number)
        if board and board.person_id == context.person.id and board.status != "open":
            return await present(context, await subjects.of_board(context, board))
    else:
        game = await context.work.get(Game, number)
        if game and game.chat_id == context.chat.id and game.status != "open":
            return await present(context, subjects.of_game(context, game))
    raise Refusal(STALE_BUTTON)
