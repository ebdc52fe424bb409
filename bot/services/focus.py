"""What a person's bare words and commands are about: their board, or their game against us."""

from bot.services.boards import selection
from bot.services.request import Request
from bot.store.boards import Board
from bot.store.games import Game, open_game


async def in_use(request: Request) -> Board | Game | None:
    """Whichever is open. If both are, the one used last."""
    board = await selection.current(request)
    if board and request.person.focus == "board":
        return board
    return await open_game(request.work, request.chat_id, request.topic) or board


async def game_in_use(request: Request) -> Game | None:
    found = await in_use(request)
    return found if isinstance(found, Game) else None
