from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.messages.events import Joined, RecapDue, Rights
from bot.messages.replies import Delete
from tests.conversations.harness import ME, share


async def test_it_says_once_what_it_can_see_and_again_when_that_changes(ann, group):
    here = ann.within(group)
    [greeting] = (await group.adds_bot(ann)).shown
    assert "can't see pasted results" in greeting.text
    assert "Make me an admin" in greeting.text
    assert not await group.adds_bot(ann)
    assert not await here.says("/start@wordler_bot added")
    assert "can't see" in await here.says("/today")

    assert "I can see pasted results" in await group.adds_bot(ann, as_admin=True)
    assert "can't see" not in await here.says("/today")


async def test_with_privacy_mode_off_it_sees_without_being_an_admin(world, ann, group):
    world.messenger.me = replace(ME, reads_all_messages=True)
    assert "I can see pasted results" in await group.adds_bot(ann)


async def test_a_group_starts_in_the_zone_of_whoever_added_the_bot(ann, group):
    await ann.says("/timezone Tokyo")
    await group.adds_bot(ann)
    assert "Time zone: Tokyo" in (await group.anonymous_admin.says("/settings")).labels


async def test_only_admins_change_settings(ann, bob, group):
    member = bob.within(group)
    for command in ("/settings", "/recap 9", "/timezone Tokyo"):
        assert "Only this group's admins" in await member.says(command)
    [settings] = (await group.anonymous_admin.says("/settings")).shown
    for button in settings.buttons:
        assert "Only this group's admins" in await member.sends_data(button.data)
    assert (await group.admin(ann).says("/settings")).shown[0].buttons == settings.buttons


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("8", "08:00"), ("08:30", "08:30"), ("8.30 PM", "20:30"), ("12am", "00:00"), ("off", "off")],
)
async def test_a_recap_time_is_read_as_people_type_it(group, typed, shown):
    assert f"Recap: {shown}" in (await group.anonymous_admin.says(f"/recap {typed}")).labels


@pytest.mark.parametrize("typed", ["24:00", "8:60", "13pm", "soon"])
async def test_a_recap_time_that_is_none_is_refused(group, typed):
    assert "isn't a time" in await group.anonymous_admin.says(f"/recap {typed}")


@pytest.fixture
async def recapped(world, ann, group):
    """It is 09:00. Recaps are at 10:00, and Ann has played yesterday, today and tomorrow."""
    here = group.admin(ann)
    await here.says("/recap 10:00")
    for days in (-1, 0, 1):
        await here.says(share(world.puzzle + days, 3))
    return here


async def test_a_recap_goes_out_once_however_often_it_is_reported(world, recapped):
    assert not await world.tick()
    world.wait(hours=1)
    assert "🏆 Ann · 3/6" in await world.tick()
    assert not await world.deliver(RecapDue(recapped.chat, world.now))
    await recapped.says("/recap 11:00")
    await recapped.says("/timezone New York")
    world.wait(hours=12)
    assert not await world.tick()


async def test_after_downtime_only_todays_recap_is_posted(world, recapped):
    world.wait(days=1)
    assert not await world.tick()
    world.wait(days=1, hours=5)
    assert len((await world.tick()).shown) == 1
    assert not await world.tick()


async def test_a_recap_goes_to_the_chosen_topic(world, ann, group, recapped):
    in_topic = ann.within(group, topic=7)
    await in_topic.says("/settings")
    await in_topic.presses("Post the recap in this topic")
    world.wait(hours=1)
    assert (await world.tick()).shown[0].chat.topic == 7


async def test_removal_stops_the_recap_and_coming_back_resumes_it(world, ann, group, recapped):
    await group.removes_bot()
    world.wait(hours=1)
    assert not await world.tick()
    assert "Hello" in await group.adds_bot(ann)
    world.wait(days=1)
    assert "Yesterday: Wordle" in await world.tick()


async def test_an_upgrade_moves_everything_and_merges_what_came_early(
    world, ann, bob, group, recapped, secret
):
    secret("merit")
    await recapped.says("/play")
    await recapped.says("/guess learn")
    supergroup = world.group()
    await ann.within(supergroup).says(share(world.puzzle, 6))
    await bob.within(supergroup).says(share(world.puzzle, 4))
    for _ in range(2):
        await group.upgrades_to(supergroup)

    moved = ann.within(supergroup)
    assert "2 played\n3/6 Ann\n4/6 Bob" in await moved.says("/today")
    assert len((await moved.says("/guess crane")).rows) == 2
    world.wait(hours=1)
    assert [shown.chat.id for shown in (await world.tick()).shown] == [supergroup.id]


@pytest.mark.parametrize("is_upgrade", [True, False])
async def test_with_too_many_groups_to_ask_a_join_waits_for_news_of_an_upgrade(
    world, ann, group, monkeypatch, is_upgrade
):
    await group.adds_bot(ann)
    world.restart(allowed_chats=[group.id])
    supergroup = world.group()

    async def meanwhile(seconds):
        if is_upgrade:
            await group.upgrades_to(supergroup)

    monkeypatch.setattr("bot.features.membership.MOST_GROUPS_ASKED", 0)
    monkeypatch.setattr("bot.features.membership.asyncio", SimpleNamespace(sleep=meanwhile))
    join = Joined(supergroup.chat, ann.sender, world.now, Rights(), may_be_upgrade=True)
    answer = await world.deliver(join)
    assert not answer if is_upgrade else "private bot" in answer


@pytest.mark.parametrize("hours", [0, 2])
async def test_recaps_outlast_a_start_with_the_clock_a_month_ahead(world, recapped, hours):
    now = world.now
    world.wait(days=30, hours=hours)
    await world.tick()
    world.now = now
    assert not await world.tick()
    world.wait(hours=1)
    assert "🏆 Ann · 3/6" in await world.tick()


async def test_it_says_when_telegram_will_not_tell_who_someone_is(world, ann, group):
    async def unknown(chat_id, person_id):
        return None

    world.messenger.is_admin = world.messenger.is_member = unknown
    world.restart(allowed_chats=[group.id])
    assert "couldn't check" in await ann.within(group).says("/settings")
    assert "couldn't check" in await ann.says("/next")


async def test_under_privacy_mode_it_names_a_command_that_always_arrives(ann, group):
    assert "/score@wordler_bot" in await group.adds_bot(ann)
    for command in ("/today", "/help"):
        assert "/score@wordler_bot" in await ann.within(group).says(command)


async def test_a_guess_with_no_game_is_deleted(ann, group):
    await group.adds_bot(ann, as_admin=True)
    here = ann.within(group)
    for text in ("@wordler_bot crane", "/guess crane"):
        assert (await here.says(text)).of(Delete)
    for text in ("@wordler_bot thanks", "/guess", "/play", "/guess xylyl"):
        assert not (await here.says(text)).of(Delete)
