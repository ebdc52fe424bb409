"""Which set of boards a person means, if any."""

from datetime import timedelta

from bot.services.boards.selection import is_from_earlier_day
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.board_sets import BoardSet
from words.language import Language

PAUSE = timedelta(hours=1)
"""A game with no longer a pause than this carries on past midnight."""


async def latest(request: Request) -> BoardSet | None:
    set_id = request.person.board_set_id
    return None if set_id is None else await request.work.get(BoardSet, set_id)


async def todays(request: Request) -> BoardSet | None:
    """Open or not."""
    found = await latest(request)
    if found and request.now - found.touched_at > PAUSE and is_from_earlier_day(request, found):
        return None
    return found


async def in_front(request: Request) -> BoardSet | None:
    """Today's set, open or not, unless a single board has been used since."""
    return await todays(request) if request.person.on_board_set else None


async def under_way(request: Request) -> BoardSet | None:
    found = await in_front(request)
    return found if found and found.status == "open" else None


async def pressed(request: Request, set_id: int, revision: int) -> BoardSet:
    """The set that a button names, if it is the presser's latest and hasn't moved on."""
    found = await latest(request)
    if found is None or (found.id, found.revision) != (set_id, revision):
        raise Refusal(Stale.BUTTON)
    use(request, found)
    return found


async def start(request: Request, count: int, language: Language) -> BoardSet:
    await leave(request)
    person = request.person
    board_set = BoardSet(
        person_id=person.id,
        touched_at=request.now,
        day=request.today,
        language=language.code,
        count=count,
    )
    request.work.add(board_set)
    person.board_set_id = board_set.id
    use(request, board_set)
    return board_set


async def leave(request: Request) -> None:
    """No more rows will join the latest set. It is dropped if it has none."""
    if (found := await latest(request)) and not found.guesses:
        request.work.delete(found)
    request.person.board_set_id, request.person.on_board_set = None, False


def use(request: Request, board_set: BoardSet) -> None:
    """Make it what the person's commands and bare words go to."""
    board_set.touched_at = max(board_set.touched_at, request.now)
    request.person.on_board_set, request.person.playing = True, False
