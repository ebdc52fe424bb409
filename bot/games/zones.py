"""Time zones as people name them."""

import re
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?::?([0-5][0-9]))?")
_WESTMOST = timedelta(hours=-12)
_EASTMOST = timedelta(hours=14)


def read_zone(typed: str) -> str | None:
    """The name to store for `Europe/Berlin`, `new york` or `UTC+5:30`; None if it is no zone."""
    key = _key(typed)
    offset = _read_offset(key)
    if offset is not None:
        return timezone(offset).tzname(None) if _WESTMOST <= offset <= _EASTMOST else None
    return _zones_by_key().get(key)


def zone_named(name: str | None) -> tzinfo:
    """For a name from `read_zone`. No name means UTC."""
    if name is None:
        return UTC
    offset = _read_offset(_key(name))
    return ZoneInfo(name) if offset is None else timezone(offset)


def local_date(moment: datetime, zone: str | None) -> date:
    return moment.astimezone(zone_named(zone)).date()


def earliest_date(moment: datetime) -> date:
    """The date where the day turns last. Any before it is over everywhere."""
    return (moment.astimezone(UTC) + _WESTMOST).date()


def is_somewhere(day: date, moment: datetime) -> bool:
    """Whether it is that day in any time zone."""
    return earliest_date(moment) <= day <= (moment.astimezone(UTC) + _EASTMOST).date()


def _key(typed: str) -> str:
    return re.sub(r"[\s_]", "", typed).casefold().replace("−", "-").replace("–", "-")


def _read_offset(key: str) -> timedelta | None:
    match = _OFFSET.fullmatch(key)
    if match is None:
        return None
    sign, hours, minutes = match.groups("0")
    return timedelta(hours=int(sign + hours), minutes=int(sign + minutes))


@cache
def _zones_by_key() -> dict[str, str]:
    # Names with no region, such as EST, keep no summer time and would be wrong half the year.
    names = sorted(name for name in available_timezones() if "/" in name)
    cities = {_key(name.rpartition("/")[2]): name for name in reversed(names)}
    return cities | {_key(name): name for name in names} | {"utc": "UTC", "gmt": "UTC"}
