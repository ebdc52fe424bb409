"""The daily recap: at most one on each of the group's own calendar days."""

from datetime import UTC, date, datetime, timedelta

from bot.services.scores.news import Recap, gather
from bot.store.db.work import Work
from bot.store.groups import FURTHEST_RECAP, Group
from bot.zones import local_date, zone_named

_DAY = timedelta(days=1)


def schedule(group: Group, now: datetime) -> None:
    """Set the next recap to the first time that is still to come, on a day that has had none."""
    day = local_date(now, group.zone)
    if group.last_recap_day and group.last_recap_day > now.astimezone(UTC).date() + _DAY:
        group.last_recap_day = None  # No zone is that far ahead, so the clock was wrong.
    if group.last_recap_day:
        day = max(day, group.last_recap_day + _DAY)
    moment = _moment_on(group, day)
    group.next_recap_at = moment and (moment if moment > now else _moment_on(group, day + _DAY))


def resume(group: Group, now: datetime) -> None:
    """Telegram has delivered something from the group, so the bot may post there again."""
    if not group.present:
        group.present = True
        schedule(group, now)


async def take_due(work: Work, group: Group, now: datetime) -> Recap | None:
    """After downtime, today's comes late if its time has passed. Earlier days' are dropped."""
    if group.next_recap_at is None:
        return None
    if group.next_recap_at > now:
        if group.next_recap_at > now + FURTHEST_RECAP:
            schedule(group, now)
        return None
    today, recap = local_date(now, group.zone), None
    if (moment := _moment_on(group, today)) and moment <= now:
        recap = await gather(work, group, now)
        group.last_recap_day = today
    schedule(group, now)
    return recap


def _moment_on(group: Group, day: date) -> datetime | None:
    """If the clocks repeat the time, its first occurrence; if they skip it, just after."""
    if group.recap_time is None or not group.present:
        return None
    return datetime.combine(day, group.recap_time, zone_named(group.zone)).astimezone(UTC)
