from dataclasses import replace

import pytest

from tests.conversations.harness import STALE_BUTTON


def with_username(speaker, username):
    return replace(speaker, sender=replace(speaker.sender, username=username))


async def plays(speaker, *results):
    """The last is today's, and 0 is a day off."""
    for days_ago, guesses in enumerate(reversed(results)):
        if guesses != 0:
            await speaker.shared(days_ago, guesses)


async def test_two_people_of_one_name_are_told_apart_everywhere(world, here, group):
    first = with_username(world.person("Sam"), "sam_k").within(group)
    second = world.person("sam 🌻").within(group)
    await plays(first, 3)
    assert "3/6 Sam" in (await here.says("/today")).text.splitlines()
    await plays(second, 4)
    names = ["Sam @\u2060sam_k", f"sam 🌻 #{second.id % 100:02}"]
    for command in ("/today", "/leaderboard"):
        answer = await here.says(command)
        assert all(name in answer for name in names)
    assert (await here.says("/remove")).labels == names
    assert (await here.says("/stats Sam")).labels == names
    assert "4.00 in 1 game" in await here.presses("sam 🌻")
    assert "3.00 in 1 game" in await here.says("/stats @Sam_K")
    assert "4.00 in 1 game" in await here.says(f"/stats {names[1]}")


@pytest.mark.parametrize("name", ["@" * 64, "<&>" * 40, "Я" * 128])
async def test_a_dozen_fit_one_caption_in_order_whatever_their_names(world, here, group, name):
    for number in range(12):
        player = with_username(world.person(name), f"a_long_name_{number:03}").within(group)
        await plays(player, *[6] * (12 - number))
    for command in ("/leaderboard month", "/leaderboard all time"):
        table = await here.says(command)
        places = [table.text.index(f"name_{number:03}") for number in range(12)]
        assert places == sorted(places)
        assert table.shown[0].screen.picture
        assert "Next ›" not in table.labels


async def test_today_names_the_regulars_who_have_not_played(world, here, bob, group):
    await plays(here, 3, 3, 3, 3, 3)
    await plays(bob.within(group), 4, 0, 4, 4, 0)
    await plays(world.person("Visitor").within(group), 2, 0)
    assert "3/6 Ann\n⏳ Yet to play: Bob\n" in await here.says("/today")
    await plays(bob.within(group), 4)
    assert "Yet to play" not in await here.says("/today")


async def test_stats_by_reply_or_by_name_are_theirs_with_the_head_to_head(world, here, group):
    jose = world.person("José García")
    await plays(jose, 1, 0, 0, 0, 0, 0, 0)  # in private
    await plays(here, 3, 4, 5, 2, 0)
    await plays(jose.within(group), 4, 4, None, 0, 2)
    remark = (await jose.within(group).says("hello")).message
    for answer in (
        await here.says("/stats", reply_to=remark),
        await here.says("/stats wow", reply_to=remark),
        await here.says("/stats jose"),
        await here.says("/stats García"),
    ):
        assert "José García's record here" in answer
        assert "Wordle: mean 4.25 in 4 games · 3 won" in answer
        assert "José García 0, Ann 2, tied 1" in answer
    own = await here.says("/stats", reply_to=answer.shown[0])
    assert "Ann's record here" in own
    assert "tied" not in own
    assert "Nobody by that name" in await here.says("/stats Zed")


async def test_buttons_sent_before_there_were_other_games_change_nothing(world, ann, here):
    await plays(here, 3)
    for data in ("table:all:0", f"dropscore:{ann.id}:{world.puzzle}"):
        assert STALE_BUTTON in await here.sends_data(data)
    assert "Ann 5 pts" in await here.says("/leaderboard")
