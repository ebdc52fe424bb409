"""Colouring a guess by tapping.

The colours live in a draft and each button sets one tile, whatever the others are. So taps that
outrun the message's edits all count, and a repeated one changes nothing.
"""

from bot.services.boards import drafts, selection
from bot.services.boards.entering import Outcome, save
from bot.services.boards.merging import merged
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.boards import Board, Entry
from solver import Row


async def begin(request: Request, board: Board, word: str) -> tuple[int, Row]:
    """The draft's token, and the row with the greens that are known already."""
    greens = {green for row in board.rows for green in row.greens.items()}
    row = Row(word, "".join("g" if tile in greens else "." for tile in enumerate(word)))
    return (await drafts.keep(request, "taps", drafts.lines_of([Entry(row)]), board)).token, row


async def colour(request: Request, token: int, place: int, tile: str) -> Row | None:
    """The row as it now is; None if the tile had that colour already."""
    draft = await drafts.pressed(request, "taps", token)
    await selection.pressed_open(request, draft.board_id, draft.revision)
    [(guess, hint, _)] = draft.lines
    if place >= len(hint):
        raise Refusal(Stale.BUTTON)
    if hint[place] == tile:
        return None
    row = Row(guess, hint[:place] + tile + hint[place + 1 :])
    draft.set_lines([(row.guess, row.hint, None)])
    return row


async def finish(request: Request, token: int) -> tuple[Row, Outcome]:
    draft = await drafts.pressed(request, "taps", token)
    board = await selection.pressed_open(request, draft.board_id, draft.revision)
    [(row, _)] = drafts.take(draft)
    return row, await save(request, board, merged(board.entries, [row], None), trusted=True)
