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


async def choose(
    request: Request, *, talk: Language | None = None, puzzle: Language | None = None
) -> Language | None:
    """Set the language that we speak, that of the puzzle's words, or both.

    A board with no rows follows. Whatever is under way keeps its language, which is returned if
    it is now another.
    """
    owner = request.group or request.person
    if talk:
        owner.talk = talk.code
    if puzzle:
        owner.language = puzzle.code
    if request.group:
        return None
    if talk:
        request.person.talk_follows_app = False
    if puzzle and (board := await selection.latest(request)) and board.is_unused:
        selection.switch(board, puzzle)
    kept = await in_use(request)
    return None if kept.code == owner.language else kept
