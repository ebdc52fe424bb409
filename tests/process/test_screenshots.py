import pytest

from tests.reading.test_screenshot_games import GAMES, PICTURES

SQUARES = str.maketrans("gy.", "🟩🟨⬛")


@pytest.mark.parametrize("name", GAMES)
def test_other_games_screenshots_reach_the_board(ann, name):
    answer = ann.shows((PICTURES / name).read_bytes())
    typed = GAMES[name][1].split()
    guesses = [each for each in typed if "." not in each and each != "ggggg"]
    last_hints = typed[typed.index(guesses[-1]) + 1 :]
    assert all(guess.upper() in answer.text for guess in guesses)
    assert all(hint.translate(SQUARES) in answer.text for hint in last_hints)
    assert ("Is this right?" in answer.text) == ("covered" in name)
