import asyncio

from sqlalchemy import select

from bot.messages.replies import Edit, Send
from bot.store.db.work import Work
from bot.store.history import Vote
from solver import score
from tests.conversations.harness import STALE_BUTTON


def tap(person, grid, place, colour):
    shown = grid.shown[-1]
    return person.sends_data(shown.screen.keyboard["gy.".index(colour)][place].data, shown.id)


async def test_a_bare_word_brings_three_colours_by_five_tiles_all_grey(ann):
    grid = await ann.says("Learn")
    assert grid.rows == ["learn ....."]
    assert [[button.label for button in row] for row in grid.shown[0].screen.keyboard] == [
        ["🟩"] * 5,
        ["🟨"] * 5,
        ["⬛L", "⬛E", "⬛A", "⬛R", "⬛N"],
        ["Done"],
    ]


async def test_a_tap_edits_the_grid_and_done_enters_the_row(ann):
    grid = await ann.says("learn")
    await tap(ann, grid, 1, "g")
    tapped = await tap(ann, grid, 3, "y")
    assert tapped.rows == ["learn .g.y."]
    assert tapped.replies == tapped.of(Edit)
    answer = await ann.presses("Done")
    assert answer.rows == ["learn .g.y."]
    assert answer.suggestion


async def test_a_board_won_by_taps_votes_for_the_days_answer(world, ann):
    grid = await ann.says("learn")
    for place in range(5):
        await tap(ann, grid, place, "g")
    await ann.presses("Done")
    assert await Work(world.database).rows(select(Vote.word)) == [("learn",)]


async def test_known_greens_are_set_already(ann):
    await ann.says("learn .g.y.")
    assert (await ann.says("metes")).rows == ["metes .g..."]
    assert (await ann.says("moist")).rows == ["moist ....."]


async def test_quick_taps_all_count_and_a_repeated_one_does_nothing(ann):
    grid = await ann.says("learn")
    await asyncio.gather(tap(ann, grid, 1, "g"), tap(ann, grid, 3, "y"))
    assert not await tap(ann, grid, 1, "g")
    assert (await ann.presses("Done")).rows == ["learn .g.y."]


async def test_a_double_tap_on_done_enters_one_row(ann):
    grid = await ann.says("learn")
    answers = await asyncio.gather(ann.presses("Done", on=grid), ann.presses("Done", on=grid))
    assert sorted(bool(answer.of(Send)) for answer in answers) == [False, True]
    assert (await ann.says("/next")).rows == ["learn ....."]


async def test_taps_on_an_old_grid_do_no_harm(ann, bob):
    replaced, overtaken = await ann.says("crane"), await ann.says("moist")
    assert STALE_BUTTON in await tap(ann, replaced, 0, "g")
    assert STALE_BUTTON in await tap(bob, overtaken, 0, "g")
    await ann.says("learn .g.y.")
    assert STALE_BUTTON in await ann.presses("Done", on=overtaken)
    assert (await ann.says("/next")).rows == ["learn .g.y."]


async def test_a_grid_survives_a_restart(world, ann):
    grid = await ann.says("learn")
    await tap(ann, grid, 1, "g")
    world.restart()
    assert (await ann.presses("Done")).rows == ["learn .g..."]


async def test_a_whole_puzzle_is_played_without_typing(ann):
    answer = await ann.says("/next")
    while answer.suggestion:
        grid = await ann.presses("Enter colours")
        for place, colour in enumerate(score(answer.suggestion, "pious")):
            await tap(ann, grid, place, colour)
        answer = await ann.presses("Done")
    assert answer.rows[-1] == "pious ggggg"


async def test_an_unknown_word_is_respelt_or_used_anyway(ann):
    assert "not in my word list" in await ann.says("laern")
    assert (await ann.presses("LEARN")).rows == ["learn ....."]
    await ann.presses("Use it anyway")
    assert (await ann.presses("Done")).rows == ["laern ....."]


async def test_a_word_of_another_length_names_the_cause(ann):
    assert "“lear” has 4 letters" in await ann.says("lear")


async def test_a_long_word_gets_rows_that_fit_a_phone(ann):
    await ann.says("playground ..........")
    grid = await ann.says("themselves")
    assert [len(row) for row in grid.shown[0].screen.keyboard] == [5] * 6 + [1]


async def test_a_bare_word_goes_to_whichever_was_used_last(ann, secret):
    secret("pious")
    await ann.says("/play")
    assert "Done" not in (await ann.says("learn")).labels
    await ann.says("crane .....")
    assert "Done" in (await ann.says("moist")).labels
