"""Telegram may report a reaction as an edit, with the text unchanged."""

import pytest

from tests.conversations.harness import share
from tests.store.lived_in import contents


@pytest.mark.parametrize("text", ["/next", "/hint", "/solve crane", "hello there!", "laern .g.y."])
async def test_the_same_text_is_not_answered_twice(world, ann, text):
    first = await ann.says(text)
    world.restart()
    assert first
    assert not await ann.repeats(first)


@pytest.mark.parametrize("hours", [0, 1, 24 * 8])
async def test_a_row_stays_undone(world, ann, hours):
    first = await ann.says("learn .g.y.")
    await ann.says("/undo")
    world.wait(hours=hours)
    await world.conversation.tidy(world.now)
    assert not await ann.repeats(first)


async def test_a_score_stays_removed(world, ann, bob, group):
    result = await bob.within(group).says(share(world.puzzle, 3))
    await group.admin(ann).says("/remove", reply_to=result.message)
    assert not await bob.within(group).repeats(result)
    assert (await contents(world.database))["scores"] == []


@pytest.mark.parametrize("hours", [0, 1, 24 * 8])
async def test_a_person_stays_forgotten(world, ann, group, hours):
    result = await ann.within(group).says(share(world.puzzle, 3))
    await ann.says("/forget")
    await ann.presses("Yes")
    world.wait(hours=hours)
    await world.conversation.tidy(world.now)
    assert not await ann.within(group).repeats(result)
    stored = await contents(world.database)
    assert stored["people"] == stored["scores"] == []
    left = [(row.sender_id, row.checksum) for row in stored["handled_messages"]]
    assert left == [(None, None)] * (1 if hours < 24 else 0)


async def test_a_late_edit_still_corrects(world, ann, group):
    here = ann.within(group)
    result, row = await here.says(share(world.puzzle, 3)), await ann.says("learn .g...")
    world.wait(hours=2)
    assert (await ann.edits(row, "learn .g.y.")).rows == ["learn .g.y."]
    assert (await ann.edits(row, "learn .g...")).rows == ["learn .g..."]
    await here.edits(result, share(world.puzzle, 4))
    assert "4/6 Ann" in await here.says("/today")


@pytest.mark.parametrize(("minutes", "counts"), [(5, True), (45, False)])
async def test_chatter_edited_into_a_result_counts_while_recent(world, ann, group, minutes, counts):
    here = ann.within(group)
    chatter = await here.says("good morning all")
    world.wait(minutes=minutes)
    await here.edits(chatter, share(world.puzzle, 3))
    assert ("3/6 Ann" in await here.says("/today")) == counts
