"""Rows that wait for the person's next step, and for no longer than two days."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from bot.games.turns import Turn
from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.base import new_id
from bot.store.boards import Board
from bot.store.db.work import Work
from bot.store.drafts import Draft, Kind, delete_drafts_before, draft_of

KEPT_FOR = timedelta(days=2)


async def keep(
    request: Request,
    kind: Kind,
    turns: Iterable[Turn],
    board: Board | None = None,
    *,
    trusted: bool = False,
    pictured: bool = False,
    day: date | None = None,
) -> Draft:
    """Start a draft, in place of the person's last one of this kind."""
    draft = await draft_of(request.work, request.person.id, kind)
    if draft is None:
        draft = Draft(person_id=request.person.id, kind=kind, made_at=request.now)
        request.work.add(draft)
    draft.token, draft.made_at = new_id(), request.now
    draft.turns, draft.language = tuple(turns), request.language.code
    draft.trusted, draft.pictured, draft.day = trusted, pictured, day
    draft.board_id, draft.revision = (board.id, board.revision) if board else (0, 0)
    return draft


async def waiting(request: Request, kind: Kind) -> Draft | None:
    draft = await draft_of(request.work, request.person.id, kind)
    return draft if draft and draft.turns else None


async def pressed(request: Request, kind: Kind, token: int) -> Draft:
    """The draft that a button names, if it is the presser's and is still waiting."""
    draft = await waiting(request, kind)
    if draft is None or draft.token != token:
        raise Refusal(Stale.BUTTON)
    return draft


async def waiting_on(request: Request, kind: Kind, board: Board) -> Draft | None:
    """Only if it was made for the board as it now stands."""
    draft = await waiting(request, kind)
    is_current = draft and (draft.board_id, draft.revision) == (board.id, board.revision)
    return draft if is_current else None


async def tapped_word(request: Request, board: Board) -> str | None:
    """The guess whose tiles the person has been given to colour."""
    draft = await waiting_on(request, "taps", board)
    return draft.turns[0].guess if draft else None


async def drop(request: Request, kind: Kind) -> None:
    if draft := await waiting(request, kind):
        take(draft)


def take(draft: Draft) -> tuple[Turn, ...]:
    """Make its buttons stale. The row stays, since the same event may start the next draft."""
    turns, draft.turns, draft.token = draft.turns, (), new_id()
    return turns


def expire(work: Work, now: datetime) -> None:
    delete_drafts_before(work, now - KEPT_FOR)
