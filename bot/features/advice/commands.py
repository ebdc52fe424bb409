"""Moving about a board: the next guess, a step back, a fresh start, the end."""

from bot.context import Context, Refusal
from bot.declarations import Feature, Section, Where
from bot.features import private_chat
from bot.features.advice import advising, boards, entering
from bot.features.play import private_games
from bot.reading.puzzles import GUESSES
from bot.reading.text import Hints, Problem, Rows, read
from bot.replies import Reply
from bot.store.boards import Board, Entry
from bot.views import advice as advice_view
from bot.views import board as view
from bot.views.errors import STALE_BUTTON
from bot.views.game import NO_UNDO
from bot.views.ladder import Step
from solver import Row, score

feature = Feature()


@feature.command("next", "The best next guess, or an opener", Section.ADVICE, follows_edits=True)
async def advise(context: Context) -> list[Reply]:
    if isinstance(read(context.text, context.entities), Rows | Hints | Problem):
        return await private_chat.answer(context)
    board, notice = await boards.for_today(context)
    return notice + await advising.present(context, board)


@feature.button(advice_view.CLIMB)
async def climb(context: Context, board_id: int, revision: int, step: str) -> list[Reply]:
    board = await boards.pressed_open(context, board_id, revision)
    position = await boards.position_of(context, board)
    return [context.show(await advising.screen_at(context, board, position, Step.read(step)))]


@feature.command("undo", "Take back the last row", Section.ADVICE)
async def undo(context: Context) -> list[Reply]:
    if context.person.playing and await private_games.in_use(context):
        raise Refusal(NO_UNDO)
    board = await boards.latest(context)
    if board and board.turns and not boards.is_from_earlier_day(context, board):
        boards.touch(context, board)
        return await _take_back(context, board)
    _, notice = await boards.for_today(context)
    return [*notice, context.send(view.NOTHING_TO_UNDO)]


@feature.button(view.UNDO)
async def undo_pressed(context: Context, board_id: int, revision: int) -> list[Reply]:
    board = await boards.pressed(context, board_id, revision)
    if not board.turns:
        raise Refusal(STALE_BUTTON)
    return await _take_back(context, board)


async def _take_back(context: Context, board: Board) -> list[Reply]:
    closed_by_share = board.turns > len(board.entries)
    board.set_entries(board.entries if closed_by_share else board.entries[:-1], GUESSES)
    return await advising.present(context, board)


@feature.command("new", "Start a new board", Section.ADVICE, follows_edits=True)
async def new_board(context: Context) -> list[Reply]:
    """Rows may follow the command, and an edit corrects them without starting again."""
    if not (context.message and context.message.edited):
        latest = await boards.latest(context)
        if latest and latest.is_unused:
            context.work.delete(latest)
        boards.start(context)
    try:
        return await advise(context)
    except Refusal as refusal:  # the new board stands, or the mended row would join the old one
        return [context.send(refusal.text)]


@feature.button(view.NEW_BOARD)
async def new_board_pressed(context: Context, board_id: int, revision: int) -> list[Reply]:
    await boards.pressed(context, board_id, revision)
    return await new_board(context)


@feature.button(advice_view.THAT_WAS_IT)
async def that_was_it(context: Context, board_id: int, revision: int, word: str) -> list[Reply]:
    board = await boards.pressed_open(context, board_id, revision)
    if word not in (await boards.position_of(context, board)).candidates:
        raise Refusal(STALE_BUTTON)
    winning = Entry(Row(word, score(word, word)))
    return await entering.save(context, board, [*board.entries, winning])


@feature.button(view.CARRY_ON, where=Where.ANYWHERE)
async def carry_on(context: Context, old_id: int, fresh_id: int) -> list[Reply]:
    """Go back to the board that a new day left behind, bringing the rows sent since."""
    fresh = await boards.latest(context)
    old = await context.work.get(Board, old_id)
    if not (fresh and fresh.id == fresh_id != old_id and old and old.status == "open"):
        raise Refusal(STALE_BUTTON)
    if old.person_id != context.person.id:
        raise Refusal(STALE_BUTTON)
    context.person.board_id = old.id
    old.touched_at = fresh.touched_at
    old.helped_at = old.helped_at or fresh.helped_at
    brought = [entry for entry in fresh.entries if entry.row not in old.rows]
    context.work.delete(fresh)
    return await entering.save(context, old, [*old.entries, *brought], trusted=True)
