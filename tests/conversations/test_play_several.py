"""`/play x2`, `x4` and `x8`."""

import json

import pytest

ANSWERS = ("perky", "grass", "ladle", "stand", "opera", "stale", "chafe", "email")


@pytest.fixture(autouse=True)
def secrets_in_order(monkeypatch):
    monkeypatch.setattr("secrets.SystemRandom.sample", lambda self, words, count: ANSWERS[:count])


async def test_a_game_is_won_when_every_board_is(ann):
    assert "9 guesses left" in await ann.says("/play x4")
    first = await ann.says("grass")
    assert "Board 2: 🟩🟩🟩🟩🟩 GRASS" in first
    assert first.shown[0].screen.picture
    assert "guessed already" in await ann.says("grass")
    for word in ("crane", "stand", "perky"):
        assert "got it" not in await ann.says(word)
    won = await ann.says("ladle")
    assert "You got it in 5" in won
    assert won.shown[1].text == "wordler 5/9 · 4 boards\n\n🟩 4  🟩 1\n🟩 5  🟩 3"
    assert won.labels == ["Copy", "Play again"]
    assert "one board only" in await ann.says("/review")
    stats = await ann.says("/stats")
    assert "Played, 4 boards: 1 game, 1 won, in 5.00" in stats
    assert "games against me: none yet" in stats
    assert "4 boards" in await ann.presses("Play again")


@pytest.mark.parametrize("pictures", ["on", "off"])
async def test_the_longest_game_fits_in_a_message(ann, pictures):
    await ann.sends_data(f"set:pictures:{pictures}")
    await ann.says("/play octordle")
    misses = "fuzzy vivid jiffy igloo kayak widow humph crane moist bulky vixen quart"
    for word in misses.split():
        answer = await ann.says(word)
    assert ("FUZZY" in answer) == (pictures == "off")
    lost = await ann.says("perky")
    assert ", ".join(ANSWERS).upper() in lost
    assert "X/13" in lost


async def test_hints_are_true_of_one_board_and_end_in_advice_for_all(ann, bob):
    await ann.says("/play x2")
    await ann.says("grasp")
    assert "Board 2:" in await ann.says("/hint")
    advice = await ann.presses("Suggest a guess")
    assert advice.suggestion == (await bob.says("grasp .y..y gggg.")).suggestion
    assert "Board 1:" in await ann.says("/why")
    assert "💡" in await ann.says("/giveup")


async def test_an_export_keeps_every_answer_secret(ann):
    await ann.says("/play x4")
    [game] = json.loads((await ann.says("/export")).shown[0].screen.document.content)["games"]
    assert not any(word in str(game) for word in ANSWERS)


async def test_the_hard_mode_setting_is_set_aside_but_asking_for_it_is_refused(ann):
    await ann.sends_data("set:hard:on")
    assert "hard mode" in await ann.says("/play")
    assert "hard mode" not in await ann.says("/play 2x")
    assert "no hard mode" in await ann.says("/play x2 hard")


async def test_starting_over_keeps_the_number_of_boards(ann):
    await ann.says("/play")
    await ann.says("crane")
    await ann.says("/play x8")
    assert "8 boards" in await ann.presses("Give up and start")


async def test_a_group_shares_a_game(ann, bob, group):
    await ann.within(group).says("/play x2")
    turn = await ann.within(group).says("/guess grass")
    assert "found it" in await bob.within(group).says("perky", reply_to=turn.shown[0])
