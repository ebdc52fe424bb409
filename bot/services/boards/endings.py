"""Ending a board on the person's say-so, without its last colours."""

from bot.services.boards import selection
from bot.services.boards.entering import Outcome, save
from bot.services.boards.reasons import NotTheAnswer, WrongTurn
from bot.services.refusal import Refusal
from bot.services.request import Request
from bot.store.boards import Board, Entry
from solver import Row, score


async def board_to_end(request: Request) -> Board | None:
    """Today's board, if it has rows and is open or lacks only its winning word."""
    board = await selection.latest(request)
    if board is None or not board.rows or selection.is_from_earlier_day(request, board):
        return None
    if request.edited and request.now < board.touched_at:
        return None  # the message was about an earlier state of things
    return board if board.status == "open" or lacks_its_word(board) else None


def lacks_its_word(board: Board) -> bool:
    return board.status == "won" and board.turns == len(board.entries) + 1


async def win(request: Request, board: Board, word: str | None, guesses: int | None) -> Outcome:
    """On the next guess, unless told which. No word is assumed: it would be a vote for history."""
    position, following = await selection.position_of(request, board), len(board.entries) + 1
    if word is not None and word not in position.candidates:
        raise Refusal(NotTheAnswer(word))
    turns = following if guesses is None else guesses
    if not following <= turns <= (most := board.most_rows(board.rows)):
        raise Refusal(WrongTurn(following, most))
    if position.remaining == 1:
        [word] = position.candidates
    if word and turns == following:
        return await save(request, board, [*board.entries, Entry(Row(word, score(word, word)))])
    selection.touch(request, board)
    board.close(turns, won=True)
    return Outcome(board, position)


async def lose(request: Request, board: Board) -> Outcome:
    selection.touch(request, board)
    board.close(max(board.variant.guesses, board.turns + 1), won=False)
    return Outcome(board, await selection.position_of(request, board))


async def win_named(request: Request, word: str) -> Outcome | None:
    """A bare word after `got it`. None unless the board waits for it, and it fits."""
    board = await board_to_end(request)
    if board is None or board.status == "open" or board.shared:
        return None
    fits = word in (await selection.position_of(request, board)).candidates
    return await win(request, board, word, None) if fits else None
