"""`/why` and `/why WORD`, about the game or board used last, or else about the opener."""

from bot.context import Context, Refusal
from bot.declarations import Feature, Section
from bot.features.advice import advising, boards
from bot.features.arguments import accepted_word
from bot.features.play import games, private_games
from bot.reading.puzzles import GUESSES
from bot.replies import Reply
from bot.store.boards import Board
from bot.store.games import Game
from bot.views import text
from bot.views import why as view
from bot.views.more import WHY
from solver import Position, Rules, Solver, WordlerError, answer_set
from solver.review.rating import Rating, Turn, rate
from words import NYT_LENGTH

feature = Feature()


@feature.command(
    "why",
    "Why that guess? /why crane rates your own idea",
    Section.COACH,
    takes_letters=True,
    follows_edits=True,
)
async def why(context: Context) -> list[Reply]:
    idea = accepted_word(context.text, "/why crane") if context.text.strip() else None
    if game := await private_games.in_use(context):
        return await _about_game(context, game, idea)
    board = await boards.latest(context)
    if board and _under_way(context, board):
        return await _about_board(context, board, idea)
    return await _explain(context, await _start(context, idea), idea, view.YOUR_BOARD)


@feature.button(WHY)
async def why_pressed(context: Context, board_id: int, revision: int) -> list[Reply]:
    return await _about_board(context, await boards.pressed_open(context, board_id, revision), None)


def _under_way(context: Context, board: Board) -> bool:
    is_open = board.status == "open" and not boards.is_from_earlier_day(context, board)
    return is_open and bool(board.turns or board.refused)


async def _about_board(context: Context, board: Board, idea: str | None) -> list[Reply]:
    position = await boards.position_of(context, board)
    # Someone who wants nudges only may not have climbed to the word, and may not want to.
    hidden = context.person.nudges_only and board.suggestion is None and bool(board.turns)
    explained = await _explain(context, position, idea, view.YOUR_BOARD, hidden=hidden)
    return explained + advising.note_help(context, board)


async def _about_game(context: Context, game: Game, idea: str | None) -> list[Reply]:
    private_games.use(context, game)
    game.helped |= bool(game.guesses)
    hidden = context.person.nudges_only and bool(game.guesses)
    return await _explain(context, games.position_of(game), idea, view.OUR_GAME, hidden=hidden)


async def _start(context: Context, idea: str | None) -> Position:
    person, length = context.person, len(idea) if idea else NYT_LENGTH
    if person.answers == "daily" and length == NYT_LENGTH:
        daily = context.services.daily
        answers = await daily.answers(await daily.edition(context.now))
    else:
        answers = answer_set("common", length)
    return Position(answers, Rules(person.hard, GUESSES))


async def _explain(
    context: Context, position: Position, idea: str | None, place: str, *, hidden: bool = False
) -> list[Reply]:
    if idea:
        _check_playable(position, idea)
    solver, workers = context.services.solver, context.services.workers
    # With no idea to rate, it is the suggestion that was shown, favourite opener and all.
    opener = None if idea else advising.favourite_opener(context, position)
    try:
        rating = await workers.search(context.person.id, _rate, solver, position, idea, opener)
    except WordlerError as error:
        raise Refusal(text.escape(str(error))) from None
    return [context.send(view.why(rating, place, context.person, asked=bool(idea), hidden=hidden))]


def _rate(solver: Solver, position: Position, idea: str | None, opener: str | None) -> Rating:
    [rating] = rate(solver, [Turn(position, idea or solver.choose(position, opener), opener)])
    return rating


def _check_playable(position: Position, idea: str) -> None:
    if len(idea) != position.answers.length:
        raise Refusal(view.wrong_length(idea, position.answers.length))
    if idea in position.refused:
        raise Refusal(view.not_accepted(idea))
    if position.rules.hard and (fault := position.hard_mode_fault(idea)):
        raise Refusal(view.forbidden(idea, fault))
