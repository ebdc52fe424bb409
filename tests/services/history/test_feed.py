import logging
from datetime import UTC, date, datetime, timedelta

from bot.services.history.feed import Feed
from bot.services.history.importer import import_listing, remove_days
from bot.services.history.listing import read_listing
from bot.services.history.sources import Sources
from bot.store.history import current_history

NOW = datetime(2024, 3, 15, 13, tzinfo=UTC)


def warnings(caplog):
    return [record.message for record in caplog.records if record.levelno == logging.WARNING]


async def test_the_feed_is_imported_once_a_day(database, site, caplog):
    caplog.set_level(logging.INFO, "bot")
    feed = Feed(database, Sources(site.url))
    site.body = b"2024-03-14 crane"
    await feed.tend(NOW)
    site.body += b"\n2024-03-15 slate"
    await feed.tend(NOW + timedelta(hours=23))
    assert list((await current_history(database)).values()) == ["crane"]
    await feed.tend(NOW + timedelta(hours=24))
    assert list((await current_history(database)).values()) == ["crane", "slate"]
    assert not warnings(caplog)
    assert "slate" not in caplog.text.lower()


async def test_a_failure_keeps_the_history_and_backs_off(database, site, caplog):
    feed = Feed(database, Sources(site.url))
    site.body = b"2024-03-14 crane"
    await feed.tend(NOW - timedelta(days=1))
    site.status = 503
    tried = []
    for minutes in range(0, 80, 5):
        before = site.requests
        await feed.tend(NOW + timedelta(minutes=minutes))
        tried += [minutes] * (site.requests - before)
    assert tried == [0, 5, 15, 35, 75]
    assert await current_history(database) == {date(2024, 3, 14): "crane"}
    assert "status 503" in warnings(caplog)[-1]
    assert "secret" not in "".join(warnings(caplog))


async def test_the_feed_goes_on_after_a_clock_that_was_a_month_ahead(database, site, caplog):
    feed = Feed(database, Sources(site.url))
    site.body = b"2024-03-01 crane"
    await feed.tend(NOW + timedelta(days=30))
    site.body += b"\n2024-03-02 slate"
    await feed.tend(NOW)
    assert list((await current_history(database)).values()) == ["crane", "slate"]
    assert "ends 2024-03-02, 13 days ago" in warnings(caplog)[-1]


async def test_having_no_history_is_logged_at_start_and_daily(database, caplog):
    feed = Feed(database, None)
    for hours in (0, 1, 23, 24):
        await feed.tend(NOW + timedelta(hours=hours))
    assert ["no history" in message for message in warnings(caplog)] == [True, True]


async def test_a_history_over_a_week_old_is_logged(database, site, caplog):
    feed = Feed(database, Sources(site.url))
    site.body = b"2024-03-08 crane"
    await feed.tend(NOW)
    assert not warnings(caplog)
    await feed.tend(NOW + timedelta(days=1))
    assert "ends 2024-03-08, 8 days ago" in warnings(caplog)[0]
    assert "WORDLER_" not in warnings(caplog)[0]


async def test_a_feed_in_the_old_order_is_refused_whole(database, site, caplog):
    site.body = b"2024-03-14 crane\n2027-10-20 shave"
    await Feed(database, Sources(site.url)).tend(NOW)
    assert await current_history(database) == {}
    assert "old order" in warnings(caplog)[0]


async def test_the_log_says_how_to_mend_a_history_in_the_old_order(database, site, caplog):
    await import_listing(
        database, read_listing("2024-03-14 slate\n2099-10-20 shave", today=date(2099, 10, 20))
    )
    feed = Feed(database, Sources(site.url))
    site.body = b"2024-03-14 crane"
    await feed.tend(NOW)
    assert ["remove --from 2022-02-15" in each for each in warnings(caplog)] == [True, True]
    await remove_days(database, date(2022, 2, 15), date.max)
    await feed.tend(NOW + timedelta(minutes=5))
    assert await current_history(database) == {date(2024, 3, 14): "crane"}
