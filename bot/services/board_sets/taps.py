"""Colouring a guess by tapping, a board at a time. As for one board, a draft holds the colours."""

from typing import NamedTuple

from bot.services.board_sets import selection
from bot.services.board_sets.saving import Outcome, save
from bot.services.boards import drafts
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.board_sets import BoardSet, Turn
from solver import Position, Row, score


class Tapping(NamedTuple):
    token: int
    rows: dict[int, Row]
    """By open board."""


async def begin(request: Request, board_set: BoardSet, word: str) -> Tapping:
    selection.use(request, board_set)
    boards = board_set.boards
    rows = {board: Row(word, _known(boards.positions[board], word)) for board in boards.open}
    lines = [(word, row.hint, None) for row in rows.values()]
    return Tapping((await drafts.keep(request, "set_taps", lines, board_set)).token, rows)


async def pressed(request: Request, token: int, board: int) -> Tapping:
    draft = await drafts.pressed(request, "set_taps", token)
    board_set = await selection.pressed(request, draft.board_id, draft.revision)
    rows = (entry.row for entry in drafts.entries_of(draft))
    tapping = Tapping(token, dict(zip(board_set.boards.open, rows, strict=True)))
    if board not in tapping.rows:
        raise Refusal(Stale.BUTTON)
    return tapping


async def colour(request: Request, token: int, board: int, place: int, tile: str) -> Tapping | None:
    """None if the tile had that colour already."""
    tapping = await pressed(request, token, board)
    guess, hint = tapping.rows[board].guess, tapping.rows[board].hint
    if place >= len(hint):
        raise Refusal(Stale.BUTTON)
    if hint[place] == tile:
        return None
    tapping.rows[board] = Row(guess, hint[:place] + tile + hint[place + 1 :])
    draft = await drafts.pressed(request, "set_taps", token)
    draft.set_lines((row.guess, row.hint, None) for row in tapping.rows.values())
    return tapping


async def finish(request: Request, token: int) -> tuple[str, Outcome]:
    draft = await drafts.pressed(request, "set_taps", token)
    board_set = await selection.pressed(request, draft.board_id, draft.revision)
    rows = [entry.row for entry in drafts.take(draft)]
    turn = Turn(rows[0].guess, tuple(row.hint for row in rows))
    return turn.guess, await save(request, board_set, [*board_set.turns, turn])


def _known(position: Position, word: str) -> str:
    """The colours that need no tap: all of them if the answer is sure, or else the greens."""
    if position.remaining == 1:
        return score(word, position.candidates[0])
    greens = {green for row in position.rows for green in row.greens.items()}
    return "".join("g" if tile in greens else "." for tile in enumerate(word))
