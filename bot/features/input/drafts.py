"""Keeping a draft until the person's next step, and no longer than two days."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from bot.context import Context, Refusal
from bot.declarations import Feature
from bot.store.base import new_id
from bot.store.boards import Board, Entry
from bot.store.drafts import Draft, Kind, Line, delete_drafts_before, draft_of
from bot.store.work import Work
from bot.views.errors import STALE_BUTTON
from solver import Row

KEPT_FOR = timedelta(days=2)

feature = Feature()


async def keep(
    context: Context,
    kind: Kind,
    lines: Iterable[Line],
    board: Board | None = None,
    *,
    trusted: bool = False,
    day: date | None = None,
) -> Draft:
    """Start a draft, in place of the person's last one of this kind."""
    draft = await draft_of(context.work, context.person.id, kind)
    if draft is None:
        draft = Draft(person_id=context.person.id, kind=kind, made_at=context.now)
        context.work.add(draft)
    draft.token, draft.made_at = new_id(), context.now
    draft.trusted, draft.day = trusted, day
    draft.board_id, draft.revision = (board.id, board.revision) if board else (0, 0)
    draft.set_lines(lines)
    return draft


async def pressed(context: Context, kind: Kind, token: int) -> Draft:
    """The draft that a button names, if it is the presser's and is still waiting."""
    draft = await draft_of(context.work, context.person.id, kind)
    if draft is None or draft.token != token:
        raise Refusal(STALE_BUTTON)
    return draft


def close(draft: Draft) -> None:
    """Make its buttons stale. The row stays, since the same event may start the next draft."""
    draft.token = new_id()
    draft.set_lines(())


def lines_of(entries: Iterable[Entry]) -> list[Line]:
    return [(row.guess, row.hint, message) for row, message in entries]


def entries_of(draft: Draft) -> list[Entry]:
    return [Entry(Row(guess, hint), message) for guess, hint, message in draft.lines]


@feature.chore
def forget_old(work: Work, now: datetime) -> None:
    delete_drafts_before(work, now - KEPT_FOR)
