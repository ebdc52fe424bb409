"""Colouring a guess by tapping.

The colours live in a draft and each button sets one tile, whatever the others are. So taps that
outrun the message's edits all count, and a repeated one changes nothing.
"""

from typing import NamedTuple

from bot.games.turns import Turn, merged
from bot.services.boards import drafts, selection
from bot.services.boards.reasons import CannotChange
from bot.services.boards.saving import Outcome, save
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.boards import Board
from bot.store.drafts import Draft
from solver import Position, score


class Tapping(NamedTuple):
    token: int
    turn: Turn
    boards: tuple[int, ...]
    """Which of several words each of the turn's hints is for. Empty if there is only one."""


async def begin(request: Request, board: Board, word: str) -> Tapping:
    """With the colours that are known already."""
    boards = await selection.positions(request, board)
    if boards.solved:  # every word in view, that is
        raise Refusal(CannotChange.COLOURS_NEEDED)
    turn = Turn(word, tuple(known_colours(boards.positions[each], word) for each in boards.open))
    draft = await drafts.keep(request, "taps", [turn], board)
    return await pressed(request, draft.token)


async def pressed(request: Request, token: int) -> Tapping:
    draft, board = await _draft(request, token)
    numbers = () if board.is_single else (await selection.positions(request, board)).open
    return Tapping(token, draft.turns[0], numbers)


async def colour(request: Request, token: int, place: int, tile: str) -> Tapping | None:
    """`place` counts on through all the turn's hints. None if that tile had the colour already."""
    draft, _ = await _draft(request, token)
    [turn] = draft.turns
    tiles, length = "".join(turn.hints), len(turn.guess)
    if place >= len(tiles):
        raise Refusal(Stale.BUTTON)
    if tiles[place] == tile:
        return None
    tiles = tiles[:place] + tile + tiles[place + 1 :]
    hints = tuple(tiles[start : start + length] for start in range(0, len(tiles), length))
    draft.turns = (turn._replace(hints=hints),)
    return await pressed(request, token)


async def finish(request: Request, token: int) -> tuple[str, Outcome]:
    draft, board = await _draft(request, token)
    [turn] = drafts.take(draft)
    turns = merged(board.turns, [turn], None)
    was_vouched_for = turn.guess not in board.variant.words
    return turn.guess, await save(request, board, turns, trusted=was_vouched_for)


def known_colours(position: Position, word: str) -> str:
    """The colours that need no tap: all of them if the answer is sure, or else the greens."""
    if position.remaining == 1:
        return score(word, position.candidates[0])
    greens = {green for row in position.rows for green in row.greens.items()}
    return "".join("g" if tile in greens else "." for tile in enumerate(word))


async def _draft(request: Request, token: int) -> tuple[Draft, Board]:
    draft = await drafts.pressed(request, "taps", token)
    return draft, await selection.pressed_open(request, draft.board_id, draft.revision)
