"""The daily recap: at most one on each of the group's own calendar days."""

from datetime import datetime

from bot.services.schedule import believable, moment_on, next_moment
from bot.services.scores.news import Recap, gather
from bot.store.db.work import Work
from bot.store.groups import FURTHEST_RECAP, Group
from bot.zones import local_date


def schedule(group: Group, now: datetime) -> None:
    """Set the next recap to the first time that is still to come, on a day that has had none."""
    group.last_recap_day = believable(group.last_recap_day, now)
    at = group.recap_time if group.present else None
    group.next_recap_at = next_moment(at, group.zone, group.last_recap_day, now)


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
    if group.recap_time is not None and moment_on(today, group.recap_time, group.zone) <= now:
        recap = await gather(work, group, now)
        group.last_recap_day = today
    schedule(group, now)
    return recap
