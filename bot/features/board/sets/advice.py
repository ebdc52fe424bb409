"""Showing a set with its advice, and the commands and buttons that move about it."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.chat.replies import Reply
from bot.features.board.sets.views import advice as view
from bot.features.board.sets.views import entering as entering_view
from bot.reading.remarks import Meaning, Remark
from bot.services.board_sets import changes, entering, helping, selection
from bot.services.board_sets.saving import Outcome
from bot.services.refusal import Refusal, Stale
from bot.store.board_sets import BoardSet

feature = Feature()


async def report(context: Context, outcome: Outcome | None) -> list[Reply]:
    """What became of some rows: why they were held back, or the set that has them."""
    if outcome is None:
        return []
    person, board_set = context.person, outcome.board_set
    if context.group:
        unseen = entering_view.mistake_in_group if outcome.is_held_back else view.in_group
        return [context.send(unseen(person, context.me))]
    replies: list[Reply] = []
    if outcome.left_behind:
        replies.append(context.send(view.new_day(outcome.left_behind, board_set)))
    if outcome.mistake:
        replies.append(context.send(entering_view.mistake(person, outcome, outcome.mistake)))
    if outcome.is_held_back:
        return replies
    if outcome.recoloured:
        replies.append(context.send(view.recoloured(outcome.recoloured)))
    return replies + await present(context, board_set)


async def present(context: Context, board_set: BoardSet, *, asked: bool = False) -> list[Reply]:
    """`asked` shows the suggestion even to someone who wants nudges only."""
    selection.use(context, board_set)
    boards = board_set.boards
    if board_set.status != "open":
        return [context.send(view.finished(context.person, board_set, boards))]
    is_wanted = asked or helping.wants_the_word(context, board_set)
    guess = await helping.suggest(context, board_set, boards) if is_wanted else None
    return [context.send(view.advice(context.person, board_set, boards, guess))]


async def end(context: Context, board_set: BoardSet, remark: Remark) -> list[Reply]:
    """`I lost`; or `got it`, which is enough only when one board is left and its word is known."""
    if Meaning.LOST in remark.meanings:
        changes.lose(board_set)
        return await present(context, board_set)
    boards = board_set.boards
    named = remark.word and board_set.variant.language.fold(remark.word)
    word = named or next(filter(None, boards.sure), None)
    if len(boards.open) != 1 or not word or len(word) != boards.answers.length:
        return [context.send(view.colours_needed())]
    return await report(context, await changes.win_with(context, board_set, word))


@feature.button(view.NUDGE)
async def nudge_pressed(context: Context, set_id: int, revision: int) -> list[Reply]:
    return await nudge(context, await selection.pressed(context, set_id, revision))


@feature.button(view.SHOW_WORD)
async def show_word(context: Context, set_id: int, revision: int) -> list[Reply]:
    return await present(context, await selection.pressed(context, set_id, revision), asked=True)


@feature.button(view.UNDO)
async def undo_pressed(context: Context, set_id: int, revision: int) -> list[Reply]:
    return await undo(context, await selection.pressed(context, set_id, revision))


@feature.button(view.ROWS)
async def show_rows(context: Context, set_id: int, revision: int) -> list[Reply]:
    board_set = await selection.pressed(context, set_id, revision)
    return [context.send(view.rows(context.person, board_set))]


@feature.button(view.THAT_WAS_IT)
async def that_was_it(context: Context, set_id: int, revision: int) -> list[Reply]:
    board_set = await selection.pressed(context, set_id, revision)
    if board_set.suggestion is None:
        raise Refusal(Stale.BUTTON)
    return await report(context, await changes.win_with(context, board_set, board_set.suggestion))


@feature.button(view.NOT_ACCEPTED)
async def not_accepted(context: Context, set_id: int, revision: int) -> list[Reply]:
    board_set = await selection.pressed(context, set_id, revision)
    notice = context.send(view.dropped(changes.drop_suggestion(board_set)))
    return [notice, *await present(context, board_set, asked=True)]


@feature.button(view.SEE_ALL)
async def see_all(context: Context, set_id: int, revision: int) -> list[Reply]:
    board_set = await selection.pressed(context, set_id, revision)
    changes.see_all(board_set)
    return await present(context, board_set)


@feature.button(view.CARRY_ON)
async def carry_on(context: Context, old_id: int, fresh_id: int) -> list[Reply]:
    return await report(context, await entering.carry_on(context, old_id, fresh_id))


async def nudge(context: Context, board_set: BoardSet) -> list[Reply]:
    selection.use(context, board_set)
    if clue := await helping.next_nudge(context, board_set):
        return [context.send(view.nudge(board_set, clue))]
    return await present(context, board_set, asked=True)


async def undo(context: Context, board_set: BoardSet) -> list[Reply]:
    if not board_set.guesses:
        return [context.send(view.nothing_to_undo())]
    changes.take_back(board_set)
    return await present(context, board_set)
