from dataclasses import replace

import pytest

from bot.games.daily_game import CONNECTIONS
from bot.messages.replies import React
from tests.conversations.harness import share
from tests.reading.test_other_games import RESULTS


def connections(world, mistakes, days_ago=0):
    rows = ["🟨🟦🟨🟨"] * mistakes + [square * 4 for square in "🟨🟩🟦🟪"] * (mistakes < 4)
    puzzle = CONNECTIONS.puzzle_on(world.now.date()) - days_ago
    return "\n".join(["Connections", f"Puzzle #{puzzle}", *rows])


def mini(clock):
    return f"I solved the 12/21/2026 New York Times Mini Crossword in {clock}!"


async def test_every_game_gets_a_reaction_and_none_counts_as_wordle(world, ann, here, group):
    await group.adds_bot(ann, as_admin=True)
    world.wait(days=1)
    for example in RESULTS:
        answer = await here.says(example["text"])
        assert [type(reply) for reply in answer.replies] == [React], example
        assert (await ann.says(example["text"])).of(React), example
    assert "No results yet" in await here.says("/leaderboard wordle")
    own = await ann.says("/stats")
    assert "The Mini: mean 0:47 in 1 game\nQuordle: mean 28.00 in 2 games · 1 won" in own
    assert "results you shared: none yet" in own
    for name in ("the Mini", "WÖRDL", "le mot", "Вордли", "palabra", "termo", "woordle", "octo"):
        assert "1. Ann" in await here.says(f"/leaderboard {name}")


async def test_one_message_holds_several_games_and_an_edit_corrects_them(world, here, bob, group):
    both = await here.says(f"{share(world.puzzle, 3)}\n\n{connections(world, 4)}\n{mini('1:05')}")
    await bob.within(group).says(connections(world, 0))
    today = await here.says("/today")
    assert "Connections 1,289 · 2 played\n0 mistakes · Bob\nlost · Ann" in today
    assert "The Mini · Mon 21 Dec 2026 · 1 played\n1:05 · Ann" in today
    assert "already counted, as 1:05" in await here.says(mini("0:20"))
    await here.edits(both, f"{share(world.puzzle, 3)}\n\n{connections(world, 1)}")
    assert "Mini" not in await here.says("/today")
    await here.says("/leaderboard")
    table = await here.presses("Connections")
    assert "1. Bob 5 pts · 0.00 in 1 game\n2. Ann 4 pts · 1.00 in 1 game" in table
    assert "Connections · All time" in await here.presses("All time")
    assert "Connections: mean 0.00 in 1 game · 1 won" in await here.says("/stats Bob")


async def test_a_wordle_only_group_sees_no_other_game(world, ann, here):
    await ann.within(world.group()).says(connections(world, 0))
    await here.says(share(world.puzzle, 3))
    assert (await here.says("/leaderboard")).labels == [
        *("This week ›", "Month", "Year", "All time", "My days", "How it's scored")
    ]
    assert "Results that count" not in (await here.says("/settings")).labels
    for command in ("/today", "/stats"):
        assert "Connections" not in await here.says(command)
    assert "This group has tables for Wordle." in await here.says("/leaderboard chess")


async def test_a_group_that_plays_no_wordle_is_shown_its_own_game(world, here):
    await here.says(connections(world, 2))
    for command in ("/today", "/leaderboard", "/stats"):
        answer = await here.says(command)
        assert "Connections" in answer
        assert "Wordle" not in answer


async def test_an_admin_turns_a_game_off_and_on_again(world, here, bob, group):
    both = await here.says(f"{share(world.puzzle - 1, 3)}\n{connections(world, 2, days_ago=1)}")
    await here.says("/settings")
    await here.presses("Results that count")
    assert "Only this group's admins" in await bob.within(group).presses("Connections")
    switches = await here.presses("Connections: on")
    assert not await here.says(connections(world, 0))
    await here.edits(both, f"{both.message.text}\nphew")
    assert "turned off" in await here.says(f"/score {connections(world, 0)}")
    assert "turned off" in await here.says("/leaderboard connections")
    await here.says(f"{connections(world, 0, days_ago=-9)}\n{share(world.puzzle, 2)}")
    assert "2/6 Ann" in await here.says("/today")
    for command in ("/today", "/stats", "/leaderboard"):
        answer = await here.says(command)
        assert "Connections" not in answer.text + str(answer.labels)
    await here.presses("Connections: off", on=switches)
    assert "2.00 in 1 game" in await here.says("/leaderboard connections")


async def test_an_admin_removes_one_games_score(world, here):
    await here.says(f"{share(world.puzzle, 3)}\n{connections(world, 2)}")
    await here.says("/remove")
    await here.presses("Ann")
    assert "for Connections 1,289." in await here.presses("Connections 1,289: 2 mistakes")
    today = await here.says("/today")
    assert "3/6 Ann" in today
    assert "Connections" not in today


async def test_a_share_with_no_known_calendar_goes_by_its_messages_date(world, here):
    unseen = replace((await here.says("chatter")).message, text="Wördl 7 1/6\n🟩🟩🟩🟩🟩")
    world.wait(days=2)
    answer = await here.says("/score", reply_to=unseen)
    assert "Wördl · Mon 21 Dec 2026" in answer.replies[0].fallback.screen.text


@pytest.mark.parametrize("remark", ["", "\nyeah", "\nhard", "\nsuch easy work this time"])
async def test_a_remark_is_not_taken_for_guesses(world, ann, here, group, remark):
    await group.adds_bot(ann, as_admin=True)
    for pasted in (connections(world, 1), "Strands #1023\n🔵🔵🔵🔵\n🟡🔵🔵🔵"):
        for command in ("", "/score "):
            answer = await here.says(command + pasted + remark)
            assert [type(reply) for reply in answer.replies] == [React]
