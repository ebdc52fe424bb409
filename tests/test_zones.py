from datetime import UTC, datetime

import pytest

from bot.games.zones import read_zone, zone_named

JULY = datetime(2027, 7, 1, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("Europe/Berlin", 2), (" new york ", -4), ("america/new_york", -4), ("utc", 0),
        ("UTC+5:30", 5.5), ("GMT −3:30", -3.5), ("+0545", 5.75), ("-0:30", -0.5), ("gmt+2", 2),
    ],
)  # fmt: skip
def test_a_zone_is_read_as_people_name_it(typed, hours):
    assert JULY.astimezone(zone_named(read_zone(typed))).utcoffset().total_seconds() == hours * 3600


@pytest.mark.parametrize("typed", ["", "Narnia", "UTC+15", "+99", "../etc/passwd", "EST"])
def test_anything_else_is_no_zone(typed):
    assert read_zone(typed) is None
