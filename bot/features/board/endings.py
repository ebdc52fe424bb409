"""`got it`, `it was stoke` and `I lost`."""

from dataclasses import replace

from bot.chat.context import Context
from bot.chat.replies import Reply
from bot.chat.widgets import text
from bot.chat.widgets.board import finished
from bot.features.board.advice import report
from bot.features.board.sets import advice as sets
from bot.locales import _
from bot.reading.remarks import Meaning, Remark
from bot.services.board_sets import selection as set_selection
from bot.services.boards import endings


async def end_board(context: Context, remark: Remark) -> list[Reply]:
    """Nothing, unless there is a board to end."""
    if board_set := await set_selection.in_front(context):
        return await sets.end(context, board_set, remark) if board_set.status == "open" else []
    board = await endings.board_to_end(context)
    if board is None:
        return []
    if Meaning.LOST in remark.meanings:
        return await report(context, await endings.lose(context, board))
    word = remark.word and board.variant.language.fold(remark.word)
    if word and len(word) != board.variant.length:  # `it was easy`
        word = None
    if not word and (Meaning.SOLVED not in remark.meanings or board.status != "open"):
        return []
    outcome = await endings.win(context, board, word, remark.guesses)
    if not endings.lacks_its_word(board):
        return await report(context, outcome)
    screen = finished(context.person, board, outcome.position)
    question = _("Which word was it? Send it to complete the board.")
    return [context.send(replace(screen, text=text.lines(screen.text, question)))]


async def name_winning_word(context: Context, word: str) -> list[Reply]:
    return await report(context, await endings.win_named(context, word))
