"""Changes to a board other than new rows: undo, its ending, a refused word, its rules."""

from bot.games.turns import Turn
from bot.games.variant import Answers
from bot.services import focus
from bot.services.boards import reasons, selection
from bot.services.boards.reasons import CannotChange
from bot.services.boards.saving import Outcome, save
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.boards import Board

MAX_REFUSED = 50


async def undo(request: Request) -> Board | None:
    """Take a step back on today's board. None if it has none to take."""
    if request.person.focus == "game" and await focus.game_in_use(request):
        raise Refusal(CannotChange.NO_UNDO_IN_GAME)
    board = await selection.latest(request)
    if board is None or not board.guesses or selection.is_from_earlier_day(request, board):
        return None
    selection.touch(request, board)
    take_back(board)
    return board


def take_back(board: Board) -> None:
    """The last row, or the share or remark that closed the board."""
    if not board.guesses:
        raise Refusal(Stale.BUTTON)
    board.set_turns(board.turns if board.guesses > len(board.turns) else board.turns[:-1])


async def board_to_end(request: Request) -> Board | None:
    """Today's board, if it has rows and is open or lacks only its winning word."""
    board = await selection.latest(request)
    if board is None or not board.turns or selection.is_from_earlier_day(request, board):
        return None
    if request.edited and request.now < board.touched_at:
        return None  # the message was about an earlier state of things
    return board if board.status == "open" or board.lacks_its_word else None


async def win(
    request: Request, board: Board, word: str | None, guesses: int | None = None
) -> Outcome:
    """On the next guess, unless told which. No word is assumed: it would be a vote for history."""
    boards, following = await selection.positions(request, board), len(board.turns) + 1
    if len(boards.open) != 1 or board.unseen:
        raise Refusal(CannotChange.COLOURS_NEEDED)
    position = boards.positions[boards.open[0]]
    if word is not None and word not in position.candidates:
        raise Refusal(reasons.NotTheAnswer(word))
    guesses = following if guesses is None else guesses
    if not following <= guesses <= (most := board.most_turns(board.turns)):
        raise Refusal(reasons.WrongTurn(following, most))
    if position.remaining == 1:
        [word] = position.candidates
    if word and guesses == following:
        return await save(request, board, [*board.turns, Turn.winning(word)])
    selection.touch(request, board)
    board.close(guesses, won=True)
    return Outcome(board)


async def win_named(request: Request, word: str) -> Outcome | None:
    """A bare word after `got it`. None unless the board waits for it, and it fits."""
    board = await board_to_end(request)
    if board is None or board.status == "open" or board.shared:
        return None
    boards = await selection.positions(request, board)
    fits = any(word in boards.positions[each].candidates for each in boards.open)
    return await win(request, board, word) if fits else None


def lose(request: Request, board: Board) -> Outcome:
    selection.touch(request, board)
    board.close(max(board.variant.guesses, board.guesses + 1), won=False)
    return Outcome(board)


async def drop_suggestion(request: Request, board: Board) -> str:
    """The suggested word, which the person's game refused."""
    word = board.suggestion
    if word is None:
        raise Refusal(Stale.BUTTON)
    if len(board.refused) >= MAX_REFUSED:
        raise Refusal(reasons.TooManyRefused(MAX_REFUSED))
    if word in (await selection.positions(request, board)).sure:
        raise Refusal(reasons.LastWordRefused(word))
    board.refused = [*board.refused, word]
    board.set_turns(board.turns)
    return word


def see_all(board: Board) -> None:
    """The screenshot showed every word's rows after all."""
    board.unseen = 0
    board.set_turns(board.turns)


async def set_hard_mode(request: Request, hard: bool) -> None:
    """For the person, and for their open boards."""
    request.person.hard = hard
    for board in await _revised(request):
        board.hard = hard


async def set_strongest_words(request: Request, strongest: bool) -> None:
    request.person.strongest_words = strongest
    await _revised(request)


async def set_answers(request: Request, answers: Answers) -> None:
    """For their open boards only."""
    for board in await _revised(request):
        board.answers = answers


async def _revised(request: Request) -> list[Board]:
    """The open boards, whose advice is about to change."""
    boards = [board for board in await selection.in_reach(request) if board.status == "open"]
    for board in boards:
        board.revision += 1
    return boards
