import pytest

from bot.messages.replies import React
from bot.store.boards import recent_boards
from bot.store.db.work import Work
from tests.conversations.harness import share

GUESSES = "crane, sloth, pious"
ROWS = ["crane .....", "sloth y.g..", "pious ggggg"]


@pytest.fixture
def result(world):
    return share(world.puzzle, 3, hints=[row.split()[1] for row in ROWS])


@pytest.mark.parametrize("layout", ["{guesses}\n{result}", "{result}\n\n{guesses}"])
async def test_a_share_with_its_guesses_is_recorded_and_makes_a_board(ann, result, layout):
    answer = await ann.says(layout.format(guesses=GUESSES, result=result))
    assert answer.of(React)
    assert answer.rows == ROWS


async def test_the_guesses_may_come_in_the_next_message(ann, result):
    pasted = await ann.says(result)
    assert pasted.of(React)
    assert "send your 3 guesses" in pasted
    assert "grid has 3 rows, but that is 2 guesses" in await ann.says("crane sloth")
    assert (await ann.says(GUESSES)).rows[:3] == ROWS


async def test_the_guesses_may_come_in_the_message_before(ann, result):
    assert "paste your share grid next" in await ann.says(GUESSES)
    assert (await ann.says(result)).rows == ROWS


async def test_a_grid_does_not_wait_for_long(world, ann, result):
    await ann.says(result)
    world.wait(hours=2)
    assert (await ann.says(GUESSES)).rows == []


async def test_an_unfinished_grid_with_no_heading_gets_advice(ann):
    assert "Send the 2 guesses" in await ann.says("⬜⬜⬜⬜⬜\n🟨⬜🟩⬜⬜")
    answer = await ann.says("crane\nsloth")
    assert answer.rows == ROWS[:2]
    assert answer.suggestion


async def test_the_guesses_complete_the_board_that_the_share_closed(ann, result):
    await ann.says(ROWS[0])
    await ann.says(result)
    assert (await ann.says(GUESSES)).rows[:3] == ROWS
    assert len(await recent_boards(Work(ann.world.database), ann.id, 5)) == 1


async def test_a_late_share_dates_its_board_even_after_a_correction(world, ann, result):
    played_on = world.now.date()
    world.wait(days=3)
    await ann.says(f"{result}\ncrane slorh pious")
    assert (await ann.presses("SLOTH")).rows == ROWS
    [board] = await recent_boards(Work(world.database), ann.id, 5)
    assert board.day == played_on


async def test_a_share_copied_from_slack_is_read(ann, result):
    names = {
        "🟩": ":large_green_square:",
        "🟨": ":large_yellow_square:",
        "⬛": ":black_large_square:",
    }
    assert (await ann.says(result.translate(str.maketrans(names)))).of(React)
    assert (await ann.says(GUESSES)).rows[:3] == ROWS


async def test_another_games_share_asks_for_its_guesses(ann):
    assert "Send the 2 guesses" in await ann.says("hello wordl 2/6\n⬛🟩⬛⬛🟨\n🟩🟩🟩🟩🟩")
