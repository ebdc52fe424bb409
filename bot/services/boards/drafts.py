"""Rows that wait for the person's next step, and for no longer than two days."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store.base import new_id
from bot.store.board_sets import BoardSet
from bot.store.boards import Board, Entry
from bot.store.db.work import Work
from bot.store.drafts import Draft, Kind, Line, delete_drafts_before, draft_of
from solver import Row

KEPT_FOR = timedelta(days=2)


async def keep(
    request: Request,
    kind: Kind,
    lines: Iterable[Line],
    board: Board | BoardSet | None = None,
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
    draft.trusted, draft.pictured, draft.day = trusted, pictured, day
    draft.board_id, draft.revision = (board.id, board.revision) if board else (0, 0)
    draft.set_lines(lines)
    return draft


async def pressed(request: Request, kind: Kind, token: int) -> Draft:
    """The draft that a button names, if it is the presser's and is still waiting."""
    draft = await draft_of(request.work, request.person.id, kind)
    if draft is None or draft.token != token:
        raise Refusal(Stale.BUTTON)
    return draft


def take(draft: Draft) -> list[Entry]:
    """Close it, and return what it held."""
    entries = entries_of(draft)
    close(draft)
    return entries


def close(draft: Draft) -> None:
    """Make its buttons stale. The row stays, since the same event may start the next draft."""
    draft.token = new_id()
    draft.set_lines(())


def lines_of(entries: Iterable[Entry]) -> list[Line]:
    return [(row.guess, row.hint, message) for row, message in entries]


def entries_of(draft: Draft) -> list[Entry]:
    return [Entry(Row(guess, hint), message) for guess, hint, message in draft.lines]


def expire(work: Work, now: datetime) -> None:
    delete_drafts_before(work, now - KEPT_FOR)
