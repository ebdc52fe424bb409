import asyncio
from datetime import UTC, date, datetime, timedelta

import pytest
from sqlalchemy import select

from bot.services.history.daily import Daily
from bot.services.history.importer import import_listing, remove_days
from bot.services.history.listing import read_listing
from bot.services.history.votes import cast_vote, forget_votes, learn
from bot.store.db.work import Work
from bot.store.history import Vote, current_history
from solver import answer_set
from solver.answers.daily import daily_answers

DAY = date(2024, 3, 12)
LATER = date(2024, 3, 20)
NOW = datetime(2024, 3, 21, 13, tzinfo=UTC)


async def report(database, said, day=DAY):
    work = Work(database)
    for person, word in said:
        cast_vote(work, person, day, word)
    await work.commit()


async def todays(daily, now=NOW):
    return await daily.answers(await daily.edition(now))


async def test_with_no_history_daily_is_common(database):
    assert await todays(Daily(database)) == answer_set("common")


async def test_an_import_reaches_new_boards_but_not_those_under_way(database):
    daily = Daily(database, refresh_seconds=0)
    await import_listing(database, read_listing("2024-03-12 crane"))
    begun = await daily.edition(NOW)
    await import_listing(database, read_listing("2024-03-12 slate"), replace=True)
    assert await todays(daily) == daily_answers({DAY: "slate"}, LATER)
    assert await Daily(database).answers(begun) == daily_answers({DAY: "crane"}, LATER)


async def test_an_imported_answer_still_in_play_moves_no_weight(database):
    await import_listing(database, read_listing("2024-03-21 crane\n2024-03-22 slate"))
    assert await todays(Daily(database)) == answer_set("common")


async def test_those_who_ask_together_share_one_set(database):
    await import_listing(database, read_listing("2024-03-12 crane"))
    daily = Daily(database)
    first, second = await asyncio.gather(todays(daily), todays(daily))
    assert first is second


@pytest.mark.parametrize(
    ("said", "learned"),
    [
        (enumerate(["crane"] * 3), "crane"),
        (enumerate(["fuzzy", "crane", "crane", "crane"]), "crane"),
        (enumerate(["crane"] * 2), None),
        ([(1, "fuzzy")] * 5, None),
        ([(1, "slate"), (1, "crane"), (2, "crane"), (3, "crane")], None),
        (enumerate(["crane", "slate"] * 3), None),
        (enumerate(["zzzzz"] * 3), None),
    ],
    ids=["three", "a prankster", "two", "one person", "second say", "a tie", "no word"],
)
async def test_an_answer_is_learned_when_several_people_agree(database, said, learned):
    await report(database, said)
    assert await todays(Daily(database)) == daily_answers({DAY: learned} if learned else {}, LATER)


async def test_votes_wait_until_the_next_day_has_ended_too(database):
    await report(database, enumerate(["crane"] * 3))
    await learn(database, until=DAY)
    assert await current_history(database) == {}
    await learn(database, until=DAY + timedelta(days=1))
    assert await current_history(database) == {DAY: "crane"}


async def test_one_puzzle_under_two_dates_is_not_a_repeat(database):
    for day in (DAY, DAY + timedelta(days=1)):
        await report(database, enumerate(["crane"] * 3), day)
    await learn(database, LATER)
    assert await current_history(database) == {DAY: "crane"}


async def test_an_import_outranks_votes_whichever_comes_first(database):
    await report(database, enumerate(["fuzzy"] * 3))
    await learn(database, LATER)
    await import_listing(database, read_listing("2024-03-12 crane\n2024-03-15 slate"))
    await report(database, enumerate(["jazzy"] * 9), date(2024, 3, 15))
    await learn(database, LATER)
    assert await current_history(database) == {DAY: "crane", date(2024, 3, 15): "slate"}


async def test_what_people_said_is_forgotten_after_thirty_days(database):
    for day in (DAY, DAY + timedelta(days=1)):
        await report(database, [(1, "crane")], day)
    await forget_votes(database, DAY + timedelta(days=31))
    assert await Work(database).rows(select(Vote.day)) == [(DAY + timedelta(days=1),)]


async def test_a_removal_leaves_earlier_editions_as_they_were(database):
    await import_listing(database, read_listing("2024-03-11 pious\n2024-03-12 crane"))
    before = await current_history(database)
    begun = await Daily(database).edition(NOW)
    assert await remove_days(database, DAY, DAY) == 1
    assert await current_history(database) == {date(2024, 3, 11): "pious"}
    assert await Daily(database).answers(begun) == daily_answers(before, LATER)


async def test_a_removed_day_is_learned_afresh_but_not_from_the_same_votes(database):
    await import_listing(database, read_listing("2024-03-12 slate"))
    await report(database, enumerate(["crane"] * 3))
    for expected in ({DAY: "crane"}, {}):
        await remove_days(database, DAY, DAY)
        await learn(database, LATER)
        assert await current_history(database) == expected
