"""Forgetting a person, once they have confirmed it."""

from datetime import UTC, datetime, timedelta
from enum import Enum, auto

from bot.services.refusal import Refusal, Stale
from bot.services.request import Request
from bot.store import deletions, personal

CONFIRM_WITHIN = timedelta(hours=1)


class CannotForget(Enum):
    EXPIRED = auto()


def ask_to_forget(request: Request) -> int:
    """Returns the stamp that confirms it, once."""
    # Not the message's time: the hour runs from when the question could first be seen.
    asked_at = request.person.forget_asked_at = datetime.now(UTC)
    return _stamp(asked_at)


async def forget(request: Request, stamp: int) -> bool:
    """False if nothing was kept, as after a second tap, which must not bring them back."""
    person, asked_at = request.person, request.person.forget_asked_at
    if is_stored := personal.is_stored(person):
        if (
            not asked_at
            or _stamp(asked_at) != stamp
            or datetime.now(UTC) - asked_at > CONFIRM_WITHIN
        ):
            raise Refusal(CannotForget.EXPIRED)
        await deletions.record(request.work, [(person.id,)], request.now)
    personal.forget(request.work, person)
    return is_stored


def keep(request: Request) -> None:
    if request.person.forget_asked_at is None:  # It may be too late to say that all was kept.
        raise Refusal(Stale.BUTTON)
    request.person.forget_asked_at = None


def _stamp(moment: datetime) -> int:
    return round(moment.timestamp() * 1_000_000)
