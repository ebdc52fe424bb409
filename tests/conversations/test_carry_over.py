import pytest

from tests.conversations.harness import share


@pytest.fixture(autouse=True)
async def in_london(ann):
    await ann.says("/timezone London")


async def nyt_section(person):
    return next(part for part in (await person.says("/stats")).text.split("\n\n") if "NYT" in part)


async def test_boards_and_results_keep_a_carried_streak(world, ann):
    await ann.says("/carryover 500 96 58 60")
    for _day in range(2):
        await ann.says("learn .g.y. beret ggggg")
        world.wait(days=1)
    await ann.says(share(world.puzzle, 4))
    section = await nyt_section(ann)
    assert "Streak 61, best 61" in section
    assert "503 played, 483 won" in section
    world.wait(days=2)
    assert "Streak 0, best 61" in await nyt_section(ann)


async def test_days_solved_on_a_board_are_a_streak_and_count_once(world, ann):
    for _day in range(3):
        world.wait(days=1)
        await ann.says("learn .g.y. beret ggggg")
    await ann.says(share(world.puzzle, 2, hints=[".g.y.", "ggggg"]))
    await ann.says("planet ggg... plasma gggggg")
    section = await nyt_section(ann)
    assert "3 games, 3 won" in section
    assert "Streak 3, best 3" in section


async def test_a_day_that_the_figures_cover_is_not_added_again(world, ann):
    await ann.says(share(world.puzzle, 3))
    await ann.says("/carryover 10 90 4 5 0 1 3 4 1 0")
    section = await nyt_section(ann)
    assert "10 games, 9 won, in 3.56" in section
    assert "Streak 4, best 5" in section


async def test_a_button_says_that_the_figures_cover_today(world, ann):
    await ann.says("/carryover 10 90 4 5")
    await ann.presses(f"No, up to Wordle {world.puzzle:,}")
    world.wait(days=1)
    await ann.says(share(world.puzzle, 3))
    assert "Streak 5" in await nyt_section(ann)


async def test_no_group_sees_it_and_it_can_be_taken_out(world, ann, group):
    await ann.says("/stats")
    assert "/carryover 512" in await ann.presses("Carry over")
    await ann.says("/carryover 500 96 58 60")
    await ann.within(group).says(share(world.puzzle, 3))
    assert "59" not in await ann.within(group).says("/stats")
    await ann.says("/carryover off")
    assert "Streak 1, best 1" in await nyt_section(ann)


@pytest.mark.parametrize(
    "typed",
    ["1024 100 14 60", "1,024 100% 14 60", "1024,100,14,60", "1,024\nPlayed\n100\nWin %\n14\n60"],
)
async def test_the_figures_are_read_as_people_copy_them(ann, typed):
    assert "1,024 played, 1,024 won, streak 14, best 60" in await ann.says(f"/carryover {typed}")


@pytest.mark.parametrize("typed", ["12 97", "50 97 60 14", "50 101 1 1", "9999 9 1 1", "5 90 6 6"])
async def test_figures_that_cannot_be_are_refused(ann, typed):
    assert "/carryover 512" in await ann.says(f"/carryover {typed}")
    assert "none yet" in await nyt_section(ann)
