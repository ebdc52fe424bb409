"""Which language a person's or a group's words are in, and which we speak to them."""

from bot.services import focus
from bot.services.boards import selection
from bot.services.request import Request
from words.language import Language


async def in_use(request: Request) -> Language:
    """That of the game or board under way, or else the one that a new board would have."""
    found = await (selection.current if request.group else focus.in_use)(request)
    return Language(found.language) if found else request.variant.language


async def choose(
    request: Request, *, ui_language: Language | None = None, puzzle: Language | None = None
) -> Language | None:
    """Set the language that we speak, that of the puzzle's words, or both.

    A board with no rows follows. Whatever is under way keeps its language, which is returned if
    it is now another.
    """
    owner = request.group or request.person
    if ui_language:
        owner.ui_language = ui_language.code
    if puzzle:
        owner.language = puzzle.code
    if request.group:
        return None
    if ui_language:
        request.person.follows_app_language = False
    if puzzle and (board := await selection.latest(request)) and board.is_unused:
        selection.switch(board, puzzle)
    kept = await in_use(request)
    return None if kept.code == owner.language else kept
