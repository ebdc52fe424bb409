"""A result that is posted, or improved, after its puzzle is over earns nothing in a group."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.messages.replies import React
from tests.conversations.groups.test_deletions import result, upload
from tests.conversations.groups.test_other_games import connections
from tests.conversations.groups.test_seasons import exported
from tests.conversations.groups.test_tables import plays
from tests.conversations.harness import share

DEADLINE = datetime(2026, 12, 22, 15, tzinfo=UTC)  # for the puzzle of the first day, Monday


async def test_old_aces_do_not_win_the_week(world, here, bob, group):
    await plays(here, 4, 4, 4, 4, 4, 4, 4)
    pasted = [await bob.within(group).says(share(world.puzzle - n, 1)) for n in range(2, 7)]
    assert ["earns no points" in each for each in pasted] == [True, False, False, False, False]
    assert {each.of(React)[0].emoji for each in pasted} == {"✍"}
    for period in ("", "month", "2026", "all time"):
        assert "Bob" not in await here.says(f"/leaderboard {period}")
    assert "Bob" not in await here.says("/year")
    assert "1 played\n4/6 Ann\n1/6 Bob ⏰" in await here.says(f"/today {world.puzzle - 2}")
    assert "5 games, 5 won" in await bob.says("/stats")
    assert "Late, and not counted: 5" in await bob.within(group).says("/stats")


@pytest.mark.parametrize("pasted", [lambda w: share(w.puzzle, 3), lambda w: connections(w, 0)])
@pytest.mark.parametrize(("seconds", "counts"), [(-1, True), (0, False)])
async def test_it_is_late_three_hours_after_its_last_midnight(world, here, pasted, seconds, counts):
    text, world.now = pasted(world), DEADLINE + timedelta(seconds=seconds)
    await here.says(text)
    assert ("Ann 5 pts" in await here.says("/leaderboard")) == counts


async def test_it_mends_no_streak_in_the_group_but_does_in_private(world, ann, here):
    await plays(here, 3, 3, 0, 3, 3)
    await here.says(share(world.puzzle - 2, 3))
    assert "Streak 2, best 2" in await here.says("/stats")
    assert "Streak 5, best 5" in await ann.says("/stats")


async def test_in_private_nothing_is_said_of_it(world, ann, here):
    assert "points" not in await ann.says(share(world.puzzle - 9, 3))
    assert "earns no points" in await here.says(share(world.puzzle - 9, 3))


async def test_it_wins_nothing_in_the_recap(world, here, bob, group):
    await here.says("/recap 20:00")
    await plays(here, 4)
    world.wait(hours=34)
    await bob.within(group).says(share(world.puzzle - 1, 1))
    world.wait(hours=1)
    assert "🏆 Ann · 4/6" in await world.tick()


@pytest.mark.parametrize(
    ("hours", "edits", "shown"),
    [
        (29, [2], ["2/6 Ann"]),
        (30, [2], ["4/6 Ann", "2/6 Ann ⏰"]),
        (30, [5], ["5/6 Ann"]),
        (30, [2, 4], ["4/6 Ann"]),
        (30, [1, 2], ["4/6 Ann", "2/6 Ann ⏰"]),
        (30, [6, 5], ["6/6 Ann", "5/6 Ann ⏰"]),
    ],
)
async def test_an_edit_that_improves_it_afterwards_is_late(world, here, hours, edits, shown):
    puzzle, posted = world.puzzle, await here.says(share(world.puzzle, 4))
    world.wait(hours=hours)
    for guesses in edits:
        await here.edits(posted, f"{share(puzzle, guesses)}\n:)")
    assert re.findall(r"./6 Ann.*", (await here.says(f"/today {puzzle}")).text) == shown
    assert f"Ann {8 - int(shown[0][0])} pts" in await here.says("/leaderboard")


@pytest.mark.database
@pytest.mark.parametrize(("puzzles_back", "own"), [(0, "1 game, 1 won"), (500, "2 games, 1 won")])
async def test_no_late_edit_takes_a_loss_out_of_the_mean(world, ann, here, puzzles_back, own):
    puzzle, posted = world.puzzle, await here.says(share(world.puzzle, None))
    world.wait(days=2)
    assert "earns no points" in await here.edits(posted, share(puzzle - puzzles_back, 2))
    assert "Ann 7.00 in 1 game" in await here.says("/leaderboard all time")
    assert "Late, and not counted: 1" in await here.says("/stats")
    assert own in await ann.says("/stats")
    assert {(row["score"], row["marks"]) for row in await exported(here)} == {
        ("X", ""),
        ("2", "late"),
    }


async def test_an_edit_does_not_move_a_share_with_no_date_to_today(world, here):
    def woerdl(guesses):
        return share(1, guesses).replace("Wordle 1", "Wördl 500")

    posted = await here.says(woerdl(5))
    world.wait(days=2)
    await here.edits(posted, woerdl(1))
    assert "Ann 3 pts" in await here.says("/leaderboard")


async def test_a_result_that_an_edit_adds_afterwards_is_late(world, here):
    first, second = share(world.puzzle, 4), share(world.puzzle - 1, 1)
    posted = await here.says(first)
    world.wait(days=2)
    await here.edits(posted, f"{first}\n\n{second}")
    assert "Ann 4 pts" in await here.says("/leaderboard")


@pytest.mark.parametrize("was_edited", [False, True])
async def test_score_as_a_reply_goes_by_when_that_message_was_written(world, here, was_edited):
    unseen = replace((await here.says("chatter")).message, text=share(world.puzzle, 3))
    world.wait(days=3)
    await here.says(unseen.text)
    await here.says("/score", reply_to=replace(unseen, edited_at=world.now if was_edited else None))
    assert ("Ann 5 pts" in await here.says("/leaderboard")) != was_edited


async def test_sharing_it_again_costs_nothing(world, ann, here):
    await upload(here, result(world, ann.id, 3))
    await here.shared(4, 3)
    for days_ago in (3, 4):
        refused = await here.says(share(world.puzzle - days_ago, 1))
        assert refused.text.endswith("is already counted, as 3/6.")
        assert not (await here.says(share(world.puzzle - days_ago, 3))).shown
    assert "Ann 10 pts" in await here.says("/leaderboard")


async def test_a_person_sees_the_days_that_make_their_points(world, here, bob, group):
    await plays(here, 2, 0, 0, None)
    await here.says(share(world.puzzle - 2, 1))
    table = await here.says("/leaderboard")
    assert "no results" in await bob.within(group).presses("My days", on=table)
    assert (await here.presses("My days", on=table)).text.splitlines()[1:6] == [
        "7 pts · 4.50 in 2 games",
        "",
        "Mon 21 Dec 2026 · X/6 · 1 pt",
        "Sat 19 Dec 2026 · 1/6 · 0 pts ⏰",
        "Fri 18 Dec 2026 · 2/6 · 6 pts",
    ]
    rules = await here.presses("How it's scored", on=table)
    assert all(part in rules for part in ("2/6 → 6 pts", "X/6 → 1 pt", "within 3 hours"))
