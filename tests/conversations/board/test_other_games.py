"""A result or a row from one game never touches another game's board."""

import pytest

from tests.conversations.harness import share

LEARN, METES = "learn .g.y.", "metes .g..."
TERMO = "joguei term.ooo #1815 *2/6 🔥 1\n\n🟨🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"
OPEN = pytest.mark.parametrize(
    ("first", "second", "shown"),
    [(LEARN, METES, "METES"), ("learn .g.y. .....", "metes .g... .....", "LEARN METES")],
    ids=["one board", "two boards"],
)


@OPEN
@pytest.mark.parametrize("guesses", ["later", "beside", "never"])
async def test_another_languages_result_leaves_the_board_open(ann, first, second, shown, guesses):
    await ann.says(first)
    pasted = await ann.says(f"{TERMO}\nópera\npombo" if guesses == "beside" else TERMO)
    if guesses != "never":
        reviewed = await ann.says("ópera pombo") if guesses == "later" else pasted
        assert "Português" in reviewed
        assert "Solved in 2" in reviewed
    assert "LEARN" in await ann.says("/next")
    answer = await ann.says(second)
    assert "LEARN" in answer
    assert shown in answer


@OPEN
async def test_an_earlier_days_result_leaves_the_board_open(world, ann, first, second, shown):
    await ann.says(first)
    await ann.says(share(world.puzzle - 3, 2, hints=["....g", "ggggg"]))
    assert "Solved in 2" in await ann.says("crane stoke")
    assert "LEARN" in await ann.says(second)


async def test_a_board_waits_while_one_in_another_language_is_played(ann):
    await ann.says(LEARN)
    await ann.says("норка .....")
    assert (await ann.says(METES)).rows == [LEARN, METES]
    assert "НОРКА" in await ann.says("билет .....")
