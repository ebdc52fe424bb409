"""Something that happens at a time of day, at most once on each local date."""

from datetime import UTC, date, datetime, time, timedelta

from bot.games.zones import local_date, zone_named

_DAY = timedelta(days=1)


def believable(last_day: date | None, now: datetime) -> date | None:
    """None for a date that no zone has reached: the clock was wrong."""
    return last_day if last_day and last_day <= now.astimezone(UTC).date() + _DAY else None


def next_moment(
    at: time | None, zone: str | None, last_day: date | None, now: datetime
) -> datetime | None:
    """The first that is still to come, on a day after `last_day`. None if no time is set."""
    if at is None:
        return None
    day = local_date(now, zone)
    if last_day:
        day = max(day, last_day + _DAY)
    moment = moment_on(day, at, zone)
    return moment if moment > now else moment_on(day + _DAY, at, zone)


def moment_on(day: date, at: time, zone: str | None) -> datetime:
    """If the clocks repeat the time, its first occurrence; if they skip it, just after."""
    return datetime.combine(day, at, zone_named(zone)).astimezone(UTC)
