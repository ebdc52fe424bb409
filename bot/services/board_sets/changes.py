"""Changes to a set other than typed rows: undo, its ending, a refused word."""

from bot.services.board_sets.saving import Outcome, save
from bot.services.boards.changes import MAX_REFUSED
from bot.services.boards.reasons import LastWordRefused, NotTheAnswer, TooManyRefused
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.board_sets import BoardSet, Turn
from solver import score


def take_back(board_set: BoardSet) -> None:
    """The last row, or the remark that gave the game up."""
    gave_up = board_set.status == "lost" and board_set.guesses < board_set.variant.guesses
    board_set.set_turns(board_set.turns if gave_up else board_set.turns[:-1])


def lose(board_set: BoardSet) -> None:
    board_set.status = "lost"
    board_set.revision += 1


async def win_with(request: Request, board_set: BoardSet, word: str) -> Outcome:
    """For when one board is left."""
    boards = board_set.boards
    if not any(word in boards.positions[board].candidates for board in boards.open):
        raise Refusal(NotTheAnswer(word))
    return await save(request, board_set, [*board_set.turns, Turn(word, (score(word, word),))])


def drop_suggestion(board_set: BoardSet) -> str:
    """The suggested word, which the person's game refused."""
    word = board_set.suggestion
    if word is None:
        raise Refusal(Stale.BUTTON)
    if len(board_set.refused) >= MAX_REFUSED:
        raise Refusal(TooManyRefused(MAX_REFUSED))
    if word in board_set.boards.sure:
        raise Refusal(LastWordRefused(word))
    board_set.refused = [*board_set.refused, word]
    board_set.set_turns(board_set.turns)
    return word


def see_all(board_set: BoardSet) -> None:
    """The screenshot showed every board after all."""
    board_set.unseen = 0
    board_set.set_turns(board_set.turns)
