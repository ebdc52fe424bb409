"""Which language a person's or a group's words are in, and which we speak to them."""

from bot.games.variant import Variant
from bot.services import focus
from bot.services.boards import selection
from bot.services.play import games
from bot.services.request import Request
from bot.store.groups import Group
from bot.store.people import Person
from words.language import ENGLISH, Language


async def in_use(request: Request) -> Language:
    """That of the game or board under way, or else the one that a new board would have."""
    found = await (selection.current if request.group else focus.in_use)(request)
    return Language(found.language) if found else request.variant.language


def offered(owner: Person | Group) -> Language | None:
    """The language that we speak to them, while their words are English only by default."""
    is_undecided = owner.language == ENGLISH.code and not owner.language_chosen
    return (
        Language(owner.ui_language) if is_undecided and owner.ui_language != ENGLISH.code else None
    )


async def to_ask_before(request: Request, wanted: Variant) -> Language | None:
    """The language to offer before this game starts, if it could be played in that."""
    games.check_allowed(request)
    language = offered(request.group or request.person)
    if language is None or wanted.length not in language.lengths:
        return None
    game = await games.current(request)
    return language if game is None or games.may_be_replaced(request, game) else None


async def answer_offer(request: Request, language: Language) -> None:
    """In a group anyone may make the first choice. Changing it is for admins."""
    is_first = offered(request.group or request.person) is not None
    game = await games.current(request) if is_first else None
    if game and game.language != language.code and games.may_be_replaced(request, game):
        request.work.delete(game)  # The page starts one as soon as it opens.
    if is_first or request.group is None:
        await choose(request, puzzle=language)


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
        owner.language, owner.language_chosen = puzzle.code, True
    if request.group:
        return None
    if ui_language:
        request.person.follows_app_language = False
    if puzzle and (board := await selection.latest(request)) and board.is_unused:
        selection.switch(board, puzzle)
    kept = await in_use(request)
    return None if kept.code == owner.language else kept
