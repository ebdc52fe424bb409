"""Which language a person's or a group's words are in, and which we speak to them."""

from bot.services.board_sets import selection as set_selection
from bot.services.boards import selection
from bot.services.play import games
from bot.services.request import Request
from words.language import Language


async def in_use(request: Request) -> Language:
    """That of the game or board under way, or else the one that a new board would have."""
    if request.person.playing and not request.group and (game := await games.current(request)):
        return Language(game.language)
    if board_set := await set_selection.under_way(request):
        return Language(board_set.language)
    board = await selection.latest(request)
    if board and board.status == "open" and not selection.is_from_earlier_day(request, board):
        return Language(board.language)
    return request.variant.language


def set_talk(request: Request, code: str) -> None:
    (request.group or request.person).talk = code
    if request.group is None:
        request.person.talk_follows_app = False


async def set_puzzle(request: Request, language: Language) -> None:
    """A board with no rows yet follows. One under way keeps its language to the end."""
    (request.group or request.person).language = language.code
    board = None if request.group else await selection.latest(request)
    if board and board.is_unused:
        selection.switch(board, language)
