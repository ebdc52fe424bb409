"""Colouring a guess by tapping.

The colours live in a draft and each button sets one tile, whatever the others are. So taps that
outrun the message's edits all count, and a repeated one changes nothing.
"""

from itertools import islice
from typing import NamedTuple

from bot.games.turns import Turn, merged, recoloured, same_guess
from bot.services.boards import drafts, selection
from bot.services.boards.reasons import CannotChange
from bot.services.boards.saving import Outcome, save
from bot.services.candidates import hint_chances
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.boards import Board
from bot.store.drafts import Draft
from solver import Position

MOST_OFFERED = 4
_LEAST_CHANCE = 0.02


class Tapping(NamedTuple):
    token: int
    board: Board
    turn: Turn
    boards: tuple[int, ...]
    """Which of several words each of the turn's hints is for. Empty if there is only one."""
    page: int
    """Which of the turn's hints is being coloured."""
    likely: list[str]
    """What that hint may well come to, given the tiles coloured so far."""


def likely_hints(position: Position, guess: str) -> list[str]:
    """The few hints that hold most of the probability, or none if it is spread wider."""
    chances = hint_chances(position, guess)
    few = [hint for hint in [*chances][:MOST_OFFERED] if chances[hint] >= _LEAST_CHANCE]
    return few if sum(chances[hint] for hint in few) > 1 / 2 else []


async def enter_hint(request: Request, board: Board, word: str, hint: str) -> Outcome:
    """A whole row in one tap, on a board with one word left to find."""
    boards = await selection.positions(request, board)
    if len(boards.open) != 1 or not len(word) == len(hint) == board.variant.length:
        raise Refusal(Stale.BUTTON)
    return await save(request, board, merged(board.turns, [Turn(word, (hint,))], None))


async def begin(request: Request, board: Board, word: str) -> Tapping:
    """With the colours that are known already. A guess that is on the board is recoloured."""
    boards = await selection.positions(request, board)
    if boards.solved:  # every word in view, that is
        raise Refusal(CannotChange.COLOURS_NEEDED)
    known = _sure_colours if _may_foresee(board) else _known_greens
    turn = Turn(word, tuple(known(boards.positions[each], word) for each in boards.open))
    draft = await drafts.keep(request, "taps", [same_guess(board.turns, turn) or turn], board)
    return await turn_to(request, draft.token, 0)


async def turn_to(request: Request, token: int, page: int) -> Tapping:
    draft, board = await _draft(request, token)
    boards, [turn] = await selection.positions(request, board), draft.turns
    if page >= len(turn.hints):
        raise Refusal(Stale.BUTTON)
    position = boards.positions[boards.open[page]]
    is_open = _may_foresee(board) and not same_guess(board.turns, turn)
    likely = _completions(position, turn.guess, turn.hints[page]) if is_open else []
    return Tapping(token, board, turn, () if board.is_single else boards.open, page, likely)


async def colour(request: Request, token: int, place: int, tile: str) -> Tapping | None:
    """`place` counts on through all the turn's hints. None if that tile had the colour already."""
    draft, board = await _draft(request, token)
    before = draft.turns
    _paint(draft, place, tile)
    page = place // board.variant.length
    return await turn_to(request, token, page) if draft.turns != before else None


async def pick(request: Request, token: int, page: int, hint: str) -> Tapping | Outcome:
    """Colours one word's tiles at once, and goes on to the next word. The last ends the turn."""
    draft, board = await _draft(request, token)
    if len(hint) != board.variant.length:
        raise Refusal(Stale.BUTTON)
    _paint(draft, page * len(hint), hint)
    if page + 1 < len(draft.turns[0].hints):
        return await turn_to(request, token, page + 1)
    return await finish(request, token)


async def finish(request: Request, token: int) -> Outcome:
    draft, board = await _draft(request, token)
    [turn] = drafts.take(draft)
    turns = recoloured(board.turns, turn, None)
    was_vouched_for = turn.guess not in board.variant.words
    return await save(request, board, turns, trusted=was_vouched_for)


def _may_foresee(board: Board) -> bool:
    """What the words left would do to a guess is help, so it waits until advice has been shown."""
    return board.suggestion is not None or not board.turns


def _completions(position: Position, word: str, begun: str) -> list[str]:
    """The likeliest hints with these greens and yellows. A grey may be a tile not yet tapped."""
    lit = {(place, tile) for place, tile in enumerate(begun) if tile != "."}
    fitting = (hint for hint in hint_chances(position, word) if lit <= set(enumerate(hint)))
    return list(islice(fitting, MOST_OFFERED))


def _sure_colours(position: Position, word: str) -> str:
    """Grey wherever the words that fit disagree."""
    columns = map(set, zip(*hint_chances(position, word), strict=True))
    sure = "".join(column.pop() if len(column) == 1 else "." for column in columns)
    return sure or _known_greens(position, word)


def _known_greens(position: Position, word: str) -> str:
    greens = {green for row in position.rows for green in row.greens.items()}
    return "".join("g" if tile in greens else "." for tile in enumerate(word))


def _paint(draft: Draft, place: int, colours: str) -> None:
    [turn] = draft.turns
    tiles, length = "".join(turn.hints), len(turn.guess)
    if place + len(colours) > len(tiles):
        raise Refusal(Stale.BUTTON)
    tiles = tiles[:place] + colours + tiles[place + len(colours) :]
    hints = tuple(tiles[start : start + length] for start in range(0, len(tiles), length))
    draft.turns = (turn._replace(hints=hints),)


async def _draft(request: Request, token: int) -> tuple[Draft, Board]:
    draft = await drafts.pressed(request, "taps", token)
    return draft, await selection.pressed_open(request, draft.board_id, draft.revision)
