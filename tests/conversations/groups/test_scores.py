from dataclasses import replace

from bot.messages.replies import React
from tests.conversations.harness import share


async def test_a_share_gets_a_reaction_and_no_message(world, here):
    answer = await here.says(share(world.puzzle, 3, hard=True))
    assert [type(reply) for reply in answer.replies] == [React]
    assert answer.replies[0].fallback is None
    assert "3/6* Ann" in await here.says("/today")


async def test_it_counts_once_and_only_an_edit_corrects_it(world, here):
    first = await here.says(share(world.puzzle, 4))
    assert not (await here.says(share(world.puzzle, 4))).shown
    assert "already counted, as 4/6" in await here.says(share(world.puzzle, 2))
    await here.edits(first, share(world.puzzle, 5))
    assert "1 played\n5/6 Ann" in await here.says("/today")


async def test_an_edit_can_move_a_score_to_another_puzzle(world, here):
    await here.edits(await here.says(share(world.puzzle, 4)), share(world.puzzle - 1, 4))
    assert "nobody has played" in await here.says("/today")
    assert "4.00 in 1 game" in await here.says("/leaderboard")


async def test_tomorrows_counts_and_later_ones_do_not(world, here):
    assert "future" in await here.says(share(world.puzzle + 2, 3))
    await here.says(share(world.puzzle + 1, 3))
    assert "Already on tomorrow's:\n3/6 Ann" in await here.says("/today")


async def test_forwards_and_anonymous_senders_do_not_count(world, here, group):
    assert not await here.says(share(world.puzzle, 3), forwarded_from_other=True)
    assert not await group.anonymous_admin.says(share(world.puzzle, 3))
    assert "can't tell who" in await group.anonymous_admin.says(f"/score {share(world.puzzle, 3)}")
    assert "nobody has played" in await here.says("/today")


async def test_score_takes_a_share_or_credits_the_one_it_replies_to(world, here, bob, group):
    await here.says(f"/score {share(world.puzzle, 4)}")
    unseen = await bob.within(group).says("chatter")
    await here.says("/score", reply_to=replace(unseen.message, text=share(world.puzzle, 2)))
    assert "2/6 Bob\n4/6 Ann" in await here.says("/today")


async def test_one_group_never_sees_anothers_scores(world, ann, here):
    await ann.says(share(world.puzzle - 1, 2))
    await here.says(share(world.puzzle, 3))
    elsewhere = ann.within(world.group())
    assert "nobody has played" in await elsewhere.says("/today")
    assert "No results yet" in await elsewhere.says("/leaderboard")
    assert "none yet" in await elsewhere.says("/stats")
    assert "3.00 in 1 game · 1 won" in await here.says("/stats")


async def test_a_result_shared_in_several_chats_is_one_game(world, ann, here):
    for speaker in (ann, here, ann.within(world.group())):
        await speaker.says(share(world.puzzle, 3))
    assert "results you shared\n1 game, 1 won" in await ann.says("/stats")


async def test_a_private_share_closes_the_board_that_it_matches(world, ann):
    await ann.says("learn .g.y.")
    assert "Solved in 3" in await ann.says(
        share(world.puzzle, 3, hints=[".g.y.", "gg.y.", "ggggg"])
    )
    assert "solved in 3" in await ann.says("/history")
    assert (await ann.says("/undo")).rows == ["learn .g.y."]


async def test_a_share_leaves_a_board_that_it_does_not_match(world, ann):
    await ann.says("learn .g.y.")
    await ann.says(share(world.puzzle, 3))
    assert (await ann.says("/next")).rows == ["learn .g.y."]


async def test_the_periods_are_a_button_away(world, here):
    for days_ago in (0, 10, 40):
        await here.shared(days_ago, 3)
    assert "1 game" in await here.says("/leaderboard")
    assert "2 games" in await here.presses("Month")
    assert "3 games" in await here.presses("All time")


async def test_long_tables_are_paged_with_names_as_plain_text(world, here, group):
    for number in range(41):
        player = world.person(f"<b>@x{number:02} & {'🟩' * 60}")
        await player.within(group).says(share(world.puzzle, 3))
    for command, pages in (("/today", 2), ("/leaderboard", 4)):
        answers = [await here.says(command)]
        while "Next ›" in answers[-1].labels:
            answers.append(await here.presses("Next", on=answers[-1]))
        text = "".join(answer.text for answer in answers)
        assert len(answers) == pages
        assert text.count("<b>@\u2060x") == 41


async def test_an_admin_removes_a_score_by_replying_to_it(world, here, bob, group):
    theirs = await bob.within(group).says(share(world.puzzle, 1))
    assert "Only this group's admins" in await bob.within(group).says("/remove")
    assert "Removed the score of Bob" in await here.says("/remove", reply_to=theirs.message)
    assert "nobody has played" in await here.says("/today")


async def test_an_admin_removes_a_score_and_then_a_player_by_button(world, here, bob, group):
    for days_ago in (0, 1, 2):
        await bob.within(group).shared(days_ago, 1)
    await here.says("/remove")
    await here.presses("Bob")
    assert "Only this group's admins" in await bob.within(group).presses("Remove the player")
    await here.presses(f"{world.puzzle - 1:,}")
    assert "2 games" in await here.says("/leaderboard")

    await here.says("/remove")
    await here.presses("Bob")
    await here.presses("Remove the player")
    await here.presses("Yes, remove")
    assert "No results yet" in await here.says("/leaderboard")
    assert "results you shared: none yet" in await bob.says("/stats")


async def test_several_results_in_one_message_all_count(world, here):
    both = await here.says(f"{share(world.puzzle - 1, 4)}\n\n{share(world.puzzle, 3)}")
    assert "Ann 9 pts · 3.50 in 2 games" in await here.says("/leaderboard")
    await here.edits(both, share(world.puzzle, 2))
    assert "Ann 6 pts · 2.00 in 1 game" in await here.says("/leaderboard")


async def test_an_old_result_charges_no_missed_days(world, here):
    await here.says(share(world.puzzle, 3))
    await here.shared(20, 2)
    assert "Ann 5 pts · 3.00 in 1 game" in await here.says("/leaderboard")
    assert "Ann 2.50 in 2 games" in await here.presses("All time")


async def test_a_day_is_not_missed_while_the_player_is_still_in_it(world, ann, here):
    await ann.says("/timezone Los Angeles")
    await here.says(share(world.puzzle - 1, 3))
    world.wait(hours=16)  # past the group's midnight, and 17:00 for her
    assert "Streak 1" in await here.says("/stats")
    world.wait(hours=7)
    assert "Streak 0" in await here.says("/stats")


async def test_today_says_when_the_group_has_no_time_zone(here):
    assert "/timezone" in await here.says("/today")
    await here.says("/timezone London")
    assert "/timezone" not in await here.says("/today")


async def test_the_rows_that_a_share_lacked_complete_its_board(world, ann):
    await ann.says("learn .g.y.")
    await ann.says(share(world.puzzle, 3, hints=[".g.y.", "ggy..", "ggggg"]))
    assert len((await ann.says("metes ggy.. merit ggggg")).rows) == 3
    assert "1–1 of 1" in await ann.says("/history")


async def test_score_with_a_remark_still_takes_the_share_that_it_replies_to(world, here):
    unseen = replace((await here.says("chatter")).message, text=share(world.puzzle, 2))
    await here.says("/score please", reply_to=unseen)
    assert "2/6 Ann" in await here.says("/today")


async def test_a_remark_beside_a_share_is_not_taken_for_its_guesses(world, ann, here, group):
    await group.adds_bot(ann, as_admin=True)
    pasted = f"{share(world.puzzle, 2)}\nthat was really tough today"
    for answer in (
        await here.says(f"/score {pasted}"),
        await here.says(pasted),
        await ann.says(pasted),
    ):
        assert answer.of(React)
    assert answer.text.startswith("For a review, send your")


async def test_without_a_zone_a_streak_lasts_until_the_day_is_over_everywhere(world, ann):
    await ann.says(share(world.puzzle - 1, 3))
    world.wait(hours=18)  # 03:00 UTC, and the evening before in America
    assert "Streak 1" in await ann.says("/stats")
    world.wait(hours=9)
    assert "Streak 0" in await ann.says("/stats")
