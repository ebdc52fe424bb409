import asyncio
import re

import pytest
from sqlalchemy import select

from bot.messages.replies import Edit
from bot.store.db.work import Work
from bot.store.history import Vote
from solver import score
from tests.conversations.harness import STALE_BUTTON

LATE = "catch .gggg"


def tap(person, grid, place, colour):
    shown = grid.shown[-1]
    *_likely, greens, yellows, greys, _done = shown.screen.keyboard
    tiles = {"g": greens, "y": yellows, ".": greys}[colour]
    return person.sends_data(tiles[place].data, shown.id)


def squares(hint):
    return hint.translate(str.maketrans("gy.", "🟩🟨⬛"))


def offered(answer):
    return [label for label in answer.labels if re.fullmatch("[🟩🟨⬛]{4,}", label)]


async def test_a_bare_word_brings_three_colours_by_five_tiles_all_grey(ann):
    grid = await ann.says("Learn")
    assert grid.rows == ["learn ....."]
    assert [[button.label for button in row] for row in grid.shown[0].screen.keyboard[-4:]] == [
        ["🟩"] * 5,
        ["🟨"] * 5,
        ["⬛L", "⬛E", "⬛A", "⬛R", "⬛N"],
        ["‹ Back", "Done"],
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


async def test_a_tile_on_which_all_the_words_left_agree_is_set_already(ann):
    await ann.says("learn .g.y.")
    assert (await ann.says("ferry")).rows == ["ferry .g..."]
    assert (await ann.says("sharp")).rows == ["sharp ...y."]


async def test_a_late_row_is_one_tap(ann):
    advice = await ann.says(LATE)
    assert f"Played {advice.suggestion.upper()}?" in advice
    hint = score(advice.suggestion, "hatch")
    answer = await ann.presses(squares(hint))
    assert answer.rows[-1] == f"{advice.suggestion} {hint}"
    assert [edit.message_id for edit in answer.replies] == [advice.shown[0].id]
    assert STALE_BUTTON in await ann.presses(squares(hint), on=advice)


async def test_hints_are_offered_only_where_a_few_are_likely(ann):
    assert not offered(opening := await ann.says("/next"))
    assert "Tap its colours" not in opening
    advice = await ann.says("learn .g.y. midst .y..g")
    assert "That was it" in advice.labels
    assert squares("ggggg") not in offered(advice)


@pytest.mark.parametrize("forgery", ["gy.g", "gy.gyy"])
async def test_a_hint_of_the_wrong_length_changes_nothing(ann, forgery):
    advice = await ann.says(LATE)
    grid = await ann.presses("Enter colours")
    for answer in (advice, grid):
        data = answer.shown[0].button(offered(answer)[0]).data
        assert STALE_BUTTON in await ann.sends_data(data[:-5] + forgery)
    assert (await ann.says("/next")).rows == advice.rows


async def test_the_grid_offers_whole_hints_that_keep_the_taps_so_far(ann):
    hints = offered(await tap(ann, await ann.says("learn"), 1, "g"))
    assert len(hints) == 4
    assert {hint[1] for hint in hints} == {"🟩"}
    assert f"{hints[2]} LEARN" in (answer := await ann.presses(hints[2]))
    assert answer.suggestion


async def test_several_boards_take_a_tap_each(ann, bob):
    await ann.says("crane ..... g....")
    first = offered(await ann.says("climb"))[0]
    second = offered(await ann.presses(first))[1]
    typed = await bob.says(f"crane ..... g.... climb {first} {second}")
    assert (await ann.presses(second)).text == typed.text


async def test_before_advice_is_shown_the_grid_gives_nothing_away(ann):
    await ann.says("/settings")
    await ann.presses("Nudges only")
    assert not offered(await ann.says(f"{LATE}\nwhomp .y..."))
    grid = await ann.says("hatch")
    assert (grid.rows, offered(grid)) == (["hatch .gggg"], [])
    assert not (await ann.presses("‹ Back")).suggestion


async def test_back_leads_from_the_grid_to_the_advice(ann):
    advice = await ann.says("learn .g.y.")
    await ann.presses("Enter colours")
    assert (await ann.presses("‹ Back")).shown == advice.shown


async def test_quick_taps_all_count_and_a_repeated_one_does_nothing(ann):
    grid = await ann.says("learn")
    await asyncio.gather(tap(ann, grid, 1, "g"), tap(ann, grid, 3, "y"))
    assert not await tap(ann, grid, 1, "g")
    assert (await ann.presses("Done")).rows == ["learn .g.y."]


async def test_a_double_tap_on_done_enters_one_row(ann):
    grid = await ann.says("learn")
    answers = await asyncio.gather(ann.presses("Done", on=grid), ann.presses("Done", on=grid))
    assert sorted(bool(answer.of(Edit)) for answer in answers) == [False, True]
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
    question = await ann.says("laern")
    assert "not in my word list" in question
    assert (await ann.presses("LEARN")).rows == ["learn ....."]
    await ann.presses("Use it anyway", on=question)
    assert (await ann.presses("Done")).rows == ["laern ....."]


async def test_a_word_of_another_length_names_the_cause(ann):
    assert "“lear” has 4 letters" in await ann.says("lear")


async def test_a_long_word_gets_rows_that_fit_a_phone(ann):
    await ann.says("playground ..........")
    grid = await ann.says("themselves")
    assert [len(row) for row in grid.shown[0].screen.keyboard] == [1] * len(offered(grid)) + [
        5
    ] * 6 + [2]


async def test_a_bare_word_goes_to_whichever_was_used_last(ann, secret):
    secret("pious")
    await ann.says("/play")
    assert "Done" not in (await ann.says("learn")).labels
    await ann.says("crane .....")
    assert "Done" in (await ann.says("moist")).labels


async def test_typed_colours_go_to_the_word_that_is_on_show(ann):
    await ann.says("crane .....")
    await ann.says("moist")
    assert (await ann.says("...g.")).rows[-1] == "moist ...g."
    await ann.says("bulky")
    guess = re.search(r"Try (\w+)", (await ann.says("/next")).text)[1]
    assert guess != "BULKY"
    assert guess in await ann.says(".....")
