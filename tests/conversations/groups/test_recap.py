from datetime import timedelta

import pytest

from bot.services.history.importer import import_listing
from bot.services.history.listing import read_listing
from bot.store import history
from bot.store.db.work import Work
from tests.conversations.groups.test_other_games import connections
from tests.conversations.groups.test_tables import plays


@pytest.fixture
def recap(world, here):
    async def tomorrow(at="8:00"):
        await here.says(f"/recap {at}")
        await world.tick()
        world.now = world.now.replace(hour=int(at.split(":")[0])) + timedelta(days=1)
        return await world.tick()

    return tomorrow


async def test_its_spare_topic_is_that_of_the_latest_result(world, bob, group, recap):
    await plays(bob.within(group, topic=7), 3)
    await bob.within(group, topic=8).says("/today")
    world.restart()
    [posted] = (await recap()).replies
    assert (posted.topic, posted.spare_topic) == (None, 7)


async def test_it_has_the_winners_and_the_mean_of_each_game(world, here, bob, group, recap):
    await plays(here, 3)
    await plays(bob.within(group), None)
    await here.says(connections(world, 1))
    await bob.within(group).says(connections(world, 0))
    assert (await recap()).text.split("\n\n") == [
        "📰 Yesterday: Wordle 2,011\n🏆 Ann · 3/6\n1 of 2 solved it. The group's mean: 5.00",
        "Connections 1,289\n🏆 Bob · 0 mistakes\n2 of 2 solved it. The group's mean: 0.50",
    ]


@pytest.mark.parametrize(
    ("at", "listed", "told"),
    [
        ("15:00", "2026-12-20 mango\n2026-12-21 lemon", "The word: LEMON"),
        ("14:00", "2026-12-20 mango\n2026-12-21 lemon", "The word of Wordle 2,010: MANGO"),
        ("14:00", "2026-12-21 lemon\n2026-12-22 mango", None),
        ("15:00", "2026-12-01 lemon", None),
    ],
)
async def test_the_word_is_told_once_it_is_known_and_cannot_count(
    world, here, recap, at, listed, told
):
    await import_listing(world.database, read_listing(listed))
    await plays(here, 3)
    answer = await recap(at)
    assert "MANGO" not in answer.shown[0].public
    assert "LEMON" not in answer.shown[0].public
    assert ("LEMON" in answer) == (told == "The word: LEMON")
    if told is None:
        assert "The word" not in answer
    else:
        solved = await here.says(f"/solve {told[-5:]}")
        assert f"{told}, and I scored {len(solved.rows)}/6" in answer


async def test_a_learned_word_waits_a_day_since_it_may_be_the_next_days(world, here, recap):
    work = Work(world.database)
    history.record(work, 0, {world.now.date(): "lemon"}, imported=False)
    await work.commit()
    for at in ("15:00", "14:00"):
        await plays(here, 3)
        assert "The word" not in await recap(at)
    await plays(here, 3)
    assert "The word of Wordle 2,011: LEMON" in await recap("8:00")


async def test_a_loss_that_ends_a_long_streak_is_news(here, bob, group, recap):
    await plays(here, 3, 3, 3, 3, 3, 3, None)
    await plays(bob.within(group), 3, None)
    answer = await recap()
    assert "A streak of 6 days ended for Ann\n" in answer
    assert "The group's streak ended after 6 days" in answer


async def test_a_record_streak_is_told_on_the_day_that_it_is_set(here, bob, group, recap):
    await plays(bob.within(group), 4, 4, 4, 4, 4, None, 0, 0, 0, 0)
    await plays(here, 4, 4, 4, 4, 4)
    assert "record" not in await recap()
    await plays(here, 4)
    assert "A record streak: 6 days for Ann" in await recap()
    await plays(here, 4)
    assert "record" not in await recap()


async def test_a_best_result_and_a_best_mean_must_beat_the_old(world, here, bob, group, recap):
    for player in (here, bob.within(group), world.person("Cy").within(group)):
        await plays(player, *[3] * 7, 2)
    answer = await recap()
    assert "2/6 is the best that this group has seen" in answer
    assert "best mean yet" in answer
    for player in (here, bob.within(group), world.person("Di").within(group)):
        await plays(player, 2)
    assert "best" not in await recap()


async def test_a_groups_first_day_crowns_nobody_for_the_week(world, here, bob, group, recap):
    world.wait(days=6)
    await plays(here, 5)
    await plays(bob.within(group), 1)
    assert "champion" not in await recap()


async def test_one_game_on_sunday_makes_no_champion(world, here, bob, group, recap):
    world.wait(days=6)
    await plays(here, 5, 5, 5, 5, 5, 0, 0)
    await plays(bob.within(group), 1)
    assert "Last week's champion: Ann, with 15 points" in await recap()


@pytest.mark.parametrize(
    ("bobs", "at", "may_change"),
    [
        ((3, 3, 0), "14:00", True),
        ((3, 3, 0), "15:00", False),
        ((3, 3, 6), "14:00", False),
        ((5, 4, 0), "14:00", False),
    ],
)
async def test_it_says_if_a_champion_can_be_caught(
    world, here, bob, group, recap, bobs, at, may_change
):
    world.wait(days=6)
    await plays(here, 3, 3, 3)
    await plays(bob.within(group), *bobs)
    answer = await recap(at)
    assert "champion: Ann" in answer
    assert ("can still change" in answer) == may_change
