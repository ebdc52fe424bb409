import re

import pytest

from solver import Position, Row, Rules, answer_set

LEARN = "learn .g.y."
AFTER_LEARN = Position(answer_set(), Rules(familiar=True), (Row("learn", ".g.y."),))


async def test_without_the_word_hint_says_only_what_is_sure_and_then_advises(world, ann):
    await ann.says("crane ....g")
    word = (await ann.says("spite g..yg")).suggestion
    told = []
    while (answer := await ann.says("/hint")).suggestion is None:
        told += re.findall("👉 (.*)", answer.text)
        world.restart()
    assert answer.suggestion == word
    assert len(set(told)) == len(told) > 2
    assert any(re.match(r"It ends in -\w+, -\w+ or -\w+", each) for each in told)
    assert all(int(each) >= 90 for each in re.findall(r"(\d+)%", " ".join(told)))


async def test_with_nudges_only_the_buttons_and_hint_share_one_ladder(ann, solver):
    await ann.sends_data("nudges:on")
    board = await ann.says(LEARN)
    assert board.suggestion is None
    assert "words left" not in board
    assert "haven't suggested" in await ann.says(".g...")
    assert "words left" in await ann.says("/hint")
    assert "Play a word with" in await ann.presses("Give me a clue")
    assert (await ann.presses("More")).suggestion is None
    await ann.presses("‹ Back")
    assert (await ann.presses("Suggest a guess")).suggestion == solver.advise(AFTER_LEARN).guess


async def test_a_game_gives_true_clues_and_then_advice_that_fits_them(ann, secret, solver):
    secret("merit")
    await ann.says("/play")
    await ann.says("learn")
    assert "words left" in await ann.presses("Hint")
    assert "2 vowels" in await ann.says("/hint")
    assert "No letter comes twice." in await ann.presses("Another clue")
    assert "It has the letter I." in await ann.says("/hint")
    assert "It starts with M." in await ann.says("/hint")
    while (top := await ann.says("/hint")).suggestion is None:
        assert "👉" in top
    assert top.suggestion == "merit" != solver.advise(AFTER_LEARN).guess
    assert "sure" not in top
    await ann.says("pious")
    assert (
        "👉 It has 2 vowels" not in (await ann.says("/hint")).text + (await ann.says("/hint")).text
    )


async def test_the_last_turns_advice_never_contradicts_the_clues(ann, secret):
    secret("wound")
    for typed in ("/play", "round", "sound", "pound", "found", "bound", *["/hint"] * 4):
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
    clue = await ann.presses("Another clue")
    assert "No letter comes twice." in clue
    assert "only you can see" in await ann.presses("Help with my own board")
    assert "found it" in await bob.says("merit", reply_to=clue.shown[0])
    assert "out of date" in await ann.presses("Another clue", on=clue)
    assert "only you can see" in await ann.says("/hint")
