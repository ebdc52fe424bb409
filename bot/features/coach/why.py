"""`/why` and `/why WORD`, about the game or board used last, or else about the opener."""

from dataclasses import replace

from bot.chat.arguments import accepted_word
from bot.chat.context import Context
from bot.chat.errors import ErrorReply
from bot.chat.feature import Feature, Section
from bot.chat.widgets.advice import help_mark_notice
from bot.chat.widgets.board import WHY
from bot.features.coach.views import why as view
from bot.features.coach.views.why_several import why_several
from bot.locales import N_, _
from bot.messages.replies import Reply
from bot.services import advice, focus
from bot.services.boards import helping, selection
from bot.services.play import games, rules
from bot.store.boards import Board
from bot.store.games import Game
from solver import Boards

feature = Feature()


@feature.command(
    "why",
    N_("Why that guess? /why crane rates your own idea"),
    Section.COACH,
    takes_letters=True,
    follows_edits=True,
)
async def why(context: Context) -> list[Reply]:
    variant = replace(context.variant, language=context.language)
    idea = accepted_word(context.text, variant, "/why crane") if context.text.strip() else None
    if game := await focus.game_in_use(context):
        return await _about_game(context, game, idea)
    if board := await selection.under_way(context):
        return await _about_board(context, board, idea)
    if not idea and (board := await selection.current(context)) and board.suggestion:
        return await _about_board(context, board, None)  # a new board's opener may differ by now
    start = await advice.empty_board(context, variant.for_word(idea) if idea else variant)
    return await _explain(context, Boards((start,)), idea)


@feature.button(WHY)
async def why_pressed(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await selection.pressed_open(context, board_id, revision)
    return await _about_board(context, board, None)


async def _about_board(context: Context, board: Board, idea: str | None) -> list[Reply]:
    boards, hidden = await helping.known(context, board), helping.hides_the_word(context, board)
    replies = await _explain(context, boards, idea, hidden=hidden)
    helping.mark_helped(context, board)
    if await helping.should_explain_mark(context, board):
        replies.append(context.send(help_mark_notice()))
    return replies


async def _about_game(context: Context, game: Game, idea: str | None) -> list[Reply]:
    games.mark_helped(context, game)
    hidden = context.person.nudges_only and bool(game.guesses)
    return await _explain(context, games.known(game), idea, in_game=True, hidden=hidden)


async def _explain(
    context: Context,
    boards: Boards,
    idea: str | None,
    *,
    in_game: bool = False,
    hidden: bool = False,
) -> list[Reply]:
    position = boards.positions[0]
    if idea and idea in position.refused:
        raise ErrorReply(view.not_accepted(idea))
    if idea and (illegal := rules.judge(position, idea, allow_repeats=True)):
        raise ErrorReply(view.unplayable(illegal))
    if boards.several:
        return await _explain_several(context, boards, idea, hidden=hidden)
    rating = await advice.rate_guess(context, position, idea)
    shown = view.why(rating, context.person, in_game=in_game, asked=bool(idea), hidden=hidden)
    return [context.send(shown)]


async def _explain_several(
    context: Context, boards: Boards, idea: str | None, *, hidden: bool
) -> list[Reply]:
    best = await advice.best_guess(context, boards)
    if best is None:
        raise ErrorReply(_("No word I know fits these colours."))
    effects = {
        guess: await advice.effects(context, boards, guess) for guess in (idea or best, best)
    }
    return [context.send(why_several(best, effects, hidden=hidden))]
