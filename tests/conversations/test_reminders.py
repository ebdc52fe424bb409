from datetime import UTC, datetime

import pytest

from bot.messages.events import Left, ReminderDue
from tests.conversations.harness import share


@pytest.fixture(autouse=True)
async def reminded_at_eight(ann):
    await ann.says("/timezone UTC")
    assert "20:00 (UTC)" in await ann.says("/remind 8pm")


async def evening(world, days=0):
    world.now = world.now.replace(hour=20)
    world.wait(days=days)
    return await world.tick()


async def test_one_message_comes_at_the_time(world, ann):
    world.wait(hours=10, minutes=59)
    assert not await world.tick()
    world.wait(minutes=1)
    assert f"Wordle {world.puzzle:,} is waiting" in await world.tick()
    assert not await world.deliver(ReminderDue(ann.chat, world.now))
    await ann.says("/remind off")
    await ann.says("/remind 21:00")
    world.wait(hours=1)
    assert not await world.tick()


async def test_none_comes_after_a_result_in_any_chat_or_a_finished_board(world, ann, group):
    await ann.within(group).says(share(world.puzzle, 3))
    assert not await evening(world)
    world.wait(hours=13)
    await ann.says("learn .g.y. beret ggggg")
    assert not await evening(world)
    world.wait(hours=13)
    await ann.says("learn .g.y.")
    assert "Your streak is 2 days" in await evening(world)


async def test_after_downtime_todays_comes_late_and_earlier_ones_never(world):
    world.wait(days=2)
    assert not await world.tick()
    world.wait(days=1, hours=14)
    assert len((await world.tick()).shown) == 1
    assert not await world.tick()


async def test_it_follows_the_zone_and_a_change_of_the_clocks(world, bob):
    world.now = datetime(2027, 3, 13, 12, tzinfo=UTC)
    await world.tick()
    assert "Which time zone" in await bob.says("/remind 2:30")
    await bob.presses("New York")
    world.now = datetime(2027, 3, 14, 7, 29, tzinfo=UTC)
    assert not await world.tick()
    world.wait(minutes=1)  # 3:30, since 2:30 was skipped
    assert [shown.chat.id for shown in (await world.tick()).shown] == [bob.id]


async def test_the_button_stops_it(world, ann):
    assert "off" in await ann.presses("Stop", on=await evening(world))
    assert not await evening(world, days=1)


async def test_blocking_the_bot_stops_it(world, ann):
    await world.deliver(Left(ann.chat, world.now))
    assert not await evening(world)


async def test_a_week_of_silence_stops_it_with_a_way_back(world, ann):
    week = [await evening(world, days=min(day, 1)) for day in range(9)]
    assert [bool(each) for each in week] == [True] * 7 + [False] * 2
    assert ["last reminder" in each for each in week[5:7]] == [False, True]
    await ann.presses("Keep reminding me")
    assert "last" not in (again := await evening(world, days=1))
    assert again


async def test_someone_who_is_not_allowed_gets_none(world):
    world.restart(allowed_chats=[1])
    assert not await evening(world)


async def test_a_bad_time_changes_nothing(ann):
    assert "/remind 20:00" in await ann.says("/remind 25:00")
    assert "set for 20:00" in await ann.says("/remind")
