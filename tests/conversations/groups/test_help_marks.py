from dataclasses import replace

import pytest

from tests.conversations.harness import share


def after(hint, puzzle):
    """The result of a game whose first row had this hint."""
    return share(puzzle, 3, hints=[hint, ".gg..", "ggggg"])


@pytest.mark.parametrize(
    ("label", "helped"),
    [(None, False), ("How many", False), ("Give me", True), ("Suggest a guess", True)],
)
async def test_only_a_nudge_or_the_word_marks_a_result(world, here, label, helped):
    assert "marked 💡" in await here.says("/hint learn .g.y.")
    assert "marked 💡" not in await here.says("/hint")
    if label:
        await here.presses(label)
    await here.says(after(".g.y.", world.puzzle))
    assert ("Ann 💡" in await here.says("/today")) == helped
    assert ("💡1" in await here.says("/leaderboard")) == helped


async def test_help_after_the_share_marks_nothing_even_in_another_group(world, ann, here):
    first = await here.says(share(world.puzzle, 4))
    await ann.says("learn .g.y.")
    await here.edits(first, after(".g.y.", world.puzzle))
    elsewhere = ann.within(world.group())
    await elsewhere.says(after(".g.y.", world.puzzle))
    assert "💡" not in await here.says("/today")
    assert "💡" not in await elsewhere.says("/today")


async def test_a_finished_board_and_yesterdays_help_mark_nothing(world, ann, here):
    await ann.says("crane ....g")
    world.wait(days=1)
    await ann.says("learn .g.y. merit ggggg")
    await here.says(share(world.puzzle, 2, hints=[".g.y.", "ggggg"]))
    assert "💡" not in await here.says("/today")


async def test_the_grid_finds_the_board_when_the_zone_is_unknown(world, ann, here):
    world.wait(hours=16)  # 01:00 UTC, and still the evening before in America
    await ann.says("learn .g.y.")
    await here.says(share(world.puzzle - 1, 2, hints=[".g.y.", "ggggg"]))
    world.wait(hours=16)
    await here.says(share(world.puzzle, 3))
    assert "💡" not in await here.says("/today")
    assert "💡1" in await here.says("/leaderboard")


async def test_help_marks_and_reactions_can_be_turned_off(world, ann, here):
    await here.says("/settings")
    await here.presses("Help marks: on")
    await here.presses("Reactions: on")
    await ann.says("learn .g.y.")
    assert not await here.says(after(".g.y.", world.puzzle))
    assert (await here.says("/today")).text.splitlines()[1] == "3/6 Ann"
    assert "💡" not in await here.says("/leaderboard")


async def test_help_with_a_late_puzzle_marks_that_one_and_not_todays(world, ann, here):
    await ann.says("/timezone London")
    await ann.says("crane ..... sloth y.g..")
    await here.says(share(world.puzzle - 1, 3, hints=[".....", "y.g..", "ggggg"]))
    await here.says(share(world.puzzle, 3))
    assert "💡" not in await here.says("/today")
    assert "💡1" in await here.says("/leaderboard")


async def test_without_a_zone_last_evenings_board_does_not_mark_the_morning(world, ann, here):
    world.wait(hours=16)
    await ann.says("crane .....")
    world.wait(hours=12)
    await here.says(share(world.puzzle, 3, hints=["..y..", ".....", "ggggg"]))
    assert "💡" not in await here.says("/today")


async def test_help_between_a_share_and_its_score_command_marks_nothing(world, ann, here):
    unseen = replace((await here.says("hello")).message, text=after(".....", world.puzzle))
    world.wait(minutes=1)
    await ann.says("crane .....")
    await here.says("/score", reply_to=unseen)
    assert (await here.says("/today")).text.splitlines()[1] == "3/6 Ann"


@pytest.mark.parametrize(("days", "marked"), [(0, True), (1, False)])
async def test_taking_the_rows_back_keeps_the_mark_for_that_day_only(
    world, ann, here, days, marked
):
    for typed in ("/timezone London", "crane .....", "/undo"):
        await ann.says(typed)
    world.wait(days=days)
    await ann.says("/next")
    await ann.says("/new")
    await here.says(after(".....", world.puzzle))
    assert ("Ann 💡" in await here.says("/today")) == marked


@pytest.mark.parametrize("way", ["Alternatives", "All the words", "/why"])
async def test_a_first_hint_that_is_not_on_the_ladder_tells_of_the_mark_too(world, ann, here, way):
    await here.says(share(world.puzzle - 1, 3))
    await ann.says("/start")
    await ann.presses("Nudges only")
    await ann.says("learn .g.y.")
    await ann.presses("More")
    ask = ann.says if way.startswith("/") else ann.presses
    assert "marked 💡" in await ask(way)
    assert "marked 💡" not in await ask(way)
    await here.says(after(".g.y.", world.puzzle))
    assert "Ann 💡" in await here.says("/today")


async def test_the_mark_is_explained_only_to_those_who_share_in_a_group(world, ann, here):
    await ann.says(share(world.puzzle - 2, 3))
    assert "💡" not in await ann.says("learn .g.y.")
    await here.says(share(world.puzzle - 1, 3))
    assert "marked 💡" in await ann.says("/new crane ....g")
    assert "💡" not in await ann.says("/new slate ....g")


@pytest.mark.parametrize("zone", [None, "London"])
@pytest.mark.parametrize("undone", [False, True])
async def test_trying_the_example_marks_nothing(world, ann, here, zone, undone):
    if zone:
        await ann.says(f"/timezone {zone}")
    await ann.says("learn .g.y.")
    await ann.types("learn .g.y.")
    if undone:
        await ann.says("/undo")
    await here.says(share(world.puzzle, 3))
    assert "💡" not in await here.says("/today")


async def test_help_with_only_a_later_row_marks_the_result(world, ann, here):
    await ann.says("learn .g.y.")
    await here.says(share(world.puzzle, 3, hints=[".....", ".g.y.", "ggggg"]))
    assert "Ann 💡" in await here.says("/today")
