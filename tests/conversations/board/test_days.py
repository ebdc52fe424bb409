import pytest

from bot.app import continue_ids
from bot.store.base import new_id

LEARN, METES = "learn .g.y.", "metes .g..."


async def test_the_zone_is_asked_for_once_when_a_new_day_first_has_to_be_guessed(world, ann):
    [first] = (await ann.says(LEARN)).shown
    assert "💡" not in first.text
    world.wait(days=1)
    assert "time zone" in await ann.says(LEARN)
    world.wait(days=1)
    assert "time zone" not in await ann.says(METES)
    assert "New York, where it is 04:00" in await ann.presses("New York 04:00")


async def test_without_a_zone_six_quiet_hours_are_a_new_day(world, ann):
    await ann.says(LEARN)
    world.wait(hours=5, minutes=59)
    assert (await ann.says(METES)).rows == [LEARN, METES]
    world.wait(hours=6)
    answer = await ann.says("crane ....g")
    assert "new day" in answer
    assert answer.rows == ["crane ....g"]


async def test_with_a_zone_the_day_turns_at_its_midnight(world, ann):
    await ann.says("/timezone Tokyo")  # 18:00 there
    await ann.says(LEARN)
    world.wait(hours=5, minutes=59)
    assert "new day" not in await ann.says("/next")
    world.wait(minutes=2)
    assert "new day" in await ann.says("/next")


@pytest.mark.parametrize("typed", ["/next", "/undo", "/hint", ".g...", METES])
async def test_whatever_is_done_on_a_later_day_starts_a_new_board(world, ann, typed):
    await ann.says(LEARN)
    world.wait(days=1)
    answer = await ann.says(typed)
    assert "new day" in answer
    assert LEARN not in answer.rows
    assert "unfinished" in await ann.says("/history")
    assert "Assisted, boards I advised on: none yet" in await ann.says("/stats")


async def test_carrying_on_brings_the_new_row_to_the_old_board(world, ann):
    await ann.says(LEARN)
    world.wait(days=1)
    notice = await ann.says(METES)
    assert (await ann.presses("Carry on")).rows == [LEARN, METES]
    assert "out of date" in await ann.presses("Carry on", on=notice)
    assert (await ann.says("/next")).rows == [LEARN, METES]
    assert "1–1 of 1" in await ann.says("/history")


async def test_carrying_on_after_another_puzzles_row_loses_neither(world, ann):
    await ann.says(LEARN)
    world.wait(days=1)
    await ann.says("crane ....g")
    await ann.presses("Carry on")
    assert (await ann.presses("Start over")).rows == ["crane ....g"]
    assert (await ann.says("/history")).rows == ["crane ....g", LEARN]


async def test_yesterdays_buttons_do_not_put_off_the_new_day(world, ann):
    await ann.says(LEARN)
    world.wait(days=1)
    await ann.presses("That was it")
    await ann.presses("Undo")
    await ann.presses("Enter colours")
    await ann.presses("Done")
    assert "new day" in await ann.says("crane ..y..")


async def test_boards_keep_their_order_after_a_start_with_the_clock_ahead(world, ann, monkeypatch):
    with monkeypatch.context() as earlier_start:
        earlier_start.setattr("bot.store.base._last_id", new_id() + (30 * 86_400_000 << 21))
        await ann.says("crane ggggg")
    monkeypatch.setattr("bot.store.base._last_id", 0)
    await continue_ids(world.database)
    await ann.says("/new slate ggggg")
    history = (await ann.says("/history")).text
    assert history.index("SLATE") < history.index("CRANE")


GAMES = pytest.mark.parametrize(
    ("rows", "more", "last"),
    [
        ("crane ....g sloth g.gy.", "stove ggg.g", "stoke ggggg"),
        ("crane ggggg ....g sloth g.gy.", "stove ggg.g", "stoke ggggg"),
    ],
    ids=["one board", "two boards"],
)


@GAMES
@pytest.mark.parametrize("first", [None, "/next", "/hint"])
async def test_a_win_that_fits_ends_the_board_left_before_a_long_pause(
    world, ann, rows, more, last, first
):
    await ann.says(rows)
    world.wait(hours=7)
    if first:
        await ann.says(first)
    assert "Solved in 3" in await ann.says(last)
    assert "1–1 of 1" in await ann.says("/history")


@GAMES
@pytest.mark.parametrize(("answer", "guesses"), [("Carry on", 4), ("It's a new puzzle", 2)])
async def test_a_row_that_fits_after_a_long_pause_is_asked_about(
    world, ann, rows, more, last, answer, guesses
):
    await ann.says(rows)
    world.wait(hours=7)
    question = await ann.says(more)
    assert "same game" in question
    assert question.suggestion is None
    await ann.presses(answer)
    assert f"Solved in {guesses}" in await ann.says(last)


@GAMES
@pytest.mark.parametrize("zone", [None, "Tokyo"])
async def test_days_later_a_win_at_the_first_row_that_fits_is_asked_about(
    world, ann, rows, more, last, zone
):
    if zone:
        await ann.says(f"/timezone {zone}")
    await ann.says(rows)
    world.wait(days=2)
    assert "Solved" not in await ann.says(last)
    assert "Solved in 3" in await ann.presses("Carry on")


@GAMES
async def test_a_game_carries_on_past_midnight(world, ann, rows, more, last):
    await ann.says("/timezone Tokyo")  # 18:00 there
    world.wait(hours=5, minutes=50)
    await ann.says(rows)
    world.wait(minutes=20)
    assert "new day" not in await ann.says(more)
    assert "Solved in 4" in await ann.says(last)


async def test_a_misspelt_win_after_a_long_pause_still_ends_the_old_board(world, ann):
    await ann.says("crane ....g sloth g.gy.")
    world.wait(hours=7)
    await ann.says("stokr ggggg")
    assert "Solved in 3" in await ann.presses("STOKE")


async def test_a_group_is_asked_about_the_day_without_letters(world, ann, group):
    await ann.says(LEARN)
    world.wait(hours=7)
    question = await ann.within(group).says(f"/hint {METES}")
    assert "LEARN" not in question.text
    await ann.within(group).presses("Carry on")
    assert (await ann.says("/next")).rows == [LEARN, METES]


@GAMES
async def test_a_row_sent_past_the_question_loses_none(world, ann, rows, more, last):
    await ann.says(rows)
    world.wait(hours=7)
    await ann.says(more)
    assert "Solved" not in await ann.says(last)
    assert "Solved in 4" in await ann.presses("Carry on")
