import re

import pytest

from solver import Position, Row, Rules, answer_set

LEARN = "learn .g.y."
AFTER_LEARN = Position(answer_set(), Rules(familiar=True), (Row("learn", ".g.y."),))


async def test_hint_climbs_a_board_a_rung_at_a_time_and_a_row_starts_again(world, ann):
    word = (await ann.says(LEARN)).suggestion
    rungs = ["words left", "vowel", "new letters", "Likeliest first letters"]
    for height in range(1, len(rungs) + 1):
        answer = await ann.says("/hint")
        assert [rung for rung in rungs if rung in answer] == rungs[:height]
        assert answer.suggestion is None
        world.restart()
    assert re.search(r"(?s)vowels.* \(\d+% sure\).*first letters: \w \d+%, \w \d+%", answer.text)
    assert (await ann.says("/hint")).suggestion == word
    await ann.says("metes .g...")
    again = await ann.says("/hint")
    assert [rung for rung in rungs[1:] if rung in again] == []


async def test_with_nudges_only_the_buttons_and_hint_share_one_ladder(ann, solver):
    await ann.sends_data("nudges:on")
    board = await ann.says(LEARN)
    assert board.suggestion is None
    assert "words left" not in board
    assert "haven't suggested" in await ann.says(".g...")
    await ann.presses("How many")
    await ann.presses("Nudge: its shape")
    assert "new letters" in await ann.says("/hint")
    assert (await ann.presses("More")).suggestion is None
    await ann.presses("‹ Back")
    assert (await ann.presses("Show the word")).suggestion == solver.advise(AFTER_LEARN).guess


async def test_a_game_gives_true_clues_and_then_the_solvers_advice(ann, secret, solver):
    secret("merit")
    await ann.says("/play")
    await ann.says("learn")
    assert "words left" in await ann.presses("Hint")
    assert "2 vowels" in await ann.says("/hint")
    assert "It has the letter I." in await ann.presses("Nudge: a letter")
    assert "It starts with M." in await ann.says("/hint")
    top = await ann.says("/hint")
    assert top.suggestion == solver.advise(AFTER_LEARN).guess
    assert "MERIT" in top
    assert "sure" not in top
    await ann.says("pious")
    assert "vowel" not in await ann.says("/hint")


async def test_the_last_turns_advice_never_contradicts_the_clues(ann, secret):
    secret("wound")
    for typed in ("/play", "round", "sound", "pound", "found", "bound", "/hint", "/hint"):
        await ann.says(typed)
    assert (await ann.says("/hint")).suggestion == "wound"


@pytest.mark.parametrize(
    ("typed", "helped"), [("learn /hint", False), ("learn /hint /hint", True), ("/hint", True)]
)
async def test_any_clue_marks_a_game_and_a_count_does_not(ann, secret, typed, helped):
    secret("merit")
    for message in ["/play", *typed.split()]:
        await ann.says(message)
    assert ("💡" in await ann.says("merit")) == helped


async def test_going_straight_to_the_advice_shows_no_clue(ann, secret):
    secret("merit")
    for typed in ("/play", "learn", "/hint"):
        await ann.says(typed)
    advice = await ann.presses("Suggest a guess")
    assert advice.suggestion
    assert "It " not in advice


async def test_a_group_climbs_its_games_ladder_together(world, ann, bob, group, secret):
    secret("merit")
    await ann.says("crane ....g")
    ann, bob = ann.within(group), bob.within(group)
    await ann.says("/play")
    await bob.says("/guess learn")
    assert "words left" in await ann.says("/hint")
    assert "2 vowels" in await bob.says("/hint")
    clue = await ann.presses("Nudge: a letter")
    assert "It has the letter I." in clue
    assert "only you can see" in await ann.presses("Help with my own board")
    assert "found it" in await bob.says("merit", reply_to=clue.shown[0])
    assert "out of date" in await ann.presses("Nudge: the first letter", on=clue)
    assert "only you can see" in await ann.says("/hint")
