"""Asking the solver, and showing as much of its advice as is wanted."""

from bot.context import Context
from bot.features.advice import boards
from bot.replies import Reply, Screen
from bot.store.boards import Board
from bot.views import advice as view
from bot.views import board as board_view
from bot.views import group_hints, zones
from bot.views.ladder import HELP_MARK_NOTICE, Step
from solver import Advice, Position


async def advice_on(context: Context, position: Position) -> Advice:
    solver, workers = context.services.solver, context.services.workers
    opener = favourite_opener(context, position)
    ask = workers.advise if position.rows else workers.search  # an opener costs far more
    return solver.cached(position, opener) or await ask(
        context.person.id, solver.advise, position, opener
    )


def favourite_opener(context: Context, position: Position) -> str | None:
    opener = context.person.opener
    usable = not position.rows and opener in position.answers and opener not in position.refused
    return opener if usable else None


async def present(context: Context, board: Board, position: Position | None = None) -> list[Reply]:
    """The board as it now stands: its advice or its end, and in a group no letters."""
    person = context.person
    if context.group:
        warn = context.group.help_marks and board.status == "open" and _first_hint(context, board)
        return [context.send(group_hints.offer(person, board, context.me, warn_of_mark=warn))]
    position = position or await boards.position_of(context, board)
    if board.status != "open":
        return [context.send(board_view.finished(person, board, position))]
    step = Step.BOARD if person.nudges_only and board.turns else Step.WORD
    replies: list[Reply] = [context.send(await screen_at(context, board, position, step))]
    if board.turns and person.zone is None and not person.asked_for_zone:
        person.asked_for_zone = True
        replies.append(context.send(zones.question(context.now)))
    return replies


async def screen_at(context: Context, board: Board, position: Position, step: Step) -> Screen:
    advice = await reveal(context, board, position, step)
    warn = step >= Step.LETTER and _first_hint(context, board)
    return view.advice(context.person, board, position, advice, step, warn_of_mark=warn)


async def reveal(context: Context, board: Board, position: Position, step: Step) -> Advice:
    """The advice, noting on the board how much of it the person is about to see."""
    advice = await advice_on(context, position)
    if step >= Step.LETTER:
        _mark_helped(context, board)
    if step is Step.WORD:
        board.suggest(advice.guess)
    return advice


def note_help(context: Context, board: Board) -> list[Reply]:
    """For words shown outside the advice: marks the board, and says so at the first hint."""
    _mark_helped(context, board)
    return [context.send(HELP_MARK_NOTICE)] if _first_hint(context, board) else []


def _mark_helped(context: Context, board: Board) -> None:
    # An opener is the same for every puzzle, so it is no help with this one.
    if board.turns and board.helped_at is None:
        board.helped_at = context.now


def _first_hint(context: Context, board: Board) -> bool:
    if not board.turns or context.person.told_of_help_marks:
        return False
    context.person.told_of_help_marks = True
    return True
