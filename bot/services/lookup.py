"""Which words fit what a person is playing. Their rows and clues decide, and never the answer."""

from dataclasses import replace

from bot.reading.patterns import Pattern
from bot.services import advice, focus
from bot.services.boards import helping
from bot.services.play import games
from bot.services.request import Request
from bot.store.games import Game
from solver import Boards


async def boards_in_use(request: Request) -> Boards:
    """Those of the game or the open board, or else one with no rows."""
    playing = await focus.in_use(request)
    if isinstance(playing, Game):
        return games.known(playing)
    if playing:
        return await helping.known(request, playing)
    return await _empty(request, request.variant.length)


async def search(request: Request, pattern: Pattern) -> tuple[Boards, dict[int, list[str]]]:
    """The matching words of each open board, likeliest first. It counts as help.

    A pattern of another length is about another puzzle, so it is matched against every word.
    """
    boards, length = await boards_in_use(request), len(pattern.places)
    playing = await focus.in_use(request)
    if length != boards.answers.length and length in request.variant.lengths:
        boards, playing = await _empty(request, length), None
    found = await request.workers.run(_matching, boards, pattern)
    if isinstance(playing, Game):
        games.mark_helped(request, playing)
    elif playing:
        helping.mark_helped(request, playing)
    return boards, found


async def _empty(request: Request, length: int) -> Boards:
    return Boards((await advice.empty_board(request, replace(request.variant, length=length)),))


def _matching(boards: Boards, pattern: Pattern) -> dict[int, list[str]]:
    return {
        number: [word for word, _ in boards.positions[number].chances if pattern.matches(word)]
        for number in boards.open
    }
