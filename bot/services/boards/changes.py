"""Changes to a board other than new rows: undo, a win, carrying on, a refused word, its rules."""

from bot.games.variant import Answers
from bot.services.boards import selection
from bot.services.boards.entering import Outcome, save
from bot.services.boards.reasons import LastWordRefused, TooManyRefused
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.boards import Board, Entry
from solver import Position, Row, score

MAX_REFUSED = 50


def take_back(board: Board) -> None:
    """The last row, or the share or remark that closed the board."""
    closed_early = board.turns > len(board.entries)
    board.set_entries(board.entries if closed_early else board.entries[:-1])


async def win_with(request: Request, board: Board, word: str) -> Outcome:
    if word not in (await selection.position_of(request, board)).candidates:
        raise Refusal(Stale.BUTTON)
    return await save(request, board, [*board.entries, Entry(Row(word, score(word, word)))])


async def carry_on(request: Request, old_id: int, fresh_id: int) -> Outcome:
    """Go back to the board that a new day left behind, bringing the rows sent since."""
    fresh, old = await selection.latest(request), await request.work.get(Board, old_id)
    if not (fresh and fresh.id == fresh_id != old_id and old and old.status == "open"):
        raise Refusal(Stale.BUTTON)
    if old.person_id != request.person.id:
        raise Refusal(Stale.BUTTON)
    request.person.board_id = old.id
    old.touched_at = fresh.touched_at
    old.helped_at = old.helped_at or fresh.helped_at
    brought = [entry for entry in fresh.entries if entry.row not in old.rows]
    request.work.delete(fresh)
    return await save(request, old, [*old.entries, *brought], trusted=True)


async def drop_suggestion(request: Request, board: Board) -> tuple[str, Position]:
    """The suggested word, which the person's game refused, and the position without it."""
    word = board.suggestion
    if word is None:
        raise Refusal(Stale.BUTTON)
    if len(board.refused) >= MAX_REFUSED:
        raise Refusal(TooManyRefused(MAX_REFUSED))
    board.refused = [*board.refused, word]
    position = await selection.position_of(request, board)
    if not position.remaining:
        raise Refusal(LastWordRefused(word))
    board.revision += 1
    board.suggestion = None
    return word, position


async def set_hard_mode(request: Request, hard: bool) -> None:
    """For the person, and for their open board."""
    request.person.hard = hard
    if (board := await selection.latest(request)) and board.status == "open":
        board.hard = hard
        board.revision += 1


async def set_strongest_words(request: Request, strongest: bool) -> None:
    request.person.strongest_words = strongest
    if (board := await selection.latest(request)) and board.status == "open":
        board.revision += 1  # its advice may change


async def set_answers(request: Request, answers: Answers) -> None:
    """For their open board only."""
    if (board := await selection.latest(request)) and board.status == "open":
        board.answers = answers
        board.revision += 1
