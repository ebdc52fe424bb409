"""Other games' palettes, title bars and gaps."""

import pickle
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageDraw

from benchmarks.boards import DARK, Scene, Theme, draw, font_of, recompressed, saved
from benchmarks.drawn_games import LOOKS, Game, Look, draw_game
from bot.games.turns import turns_of
from bot.reading.screenshot import Screenshot, read_screenshot
from bot.reading.screenshot.colours import Colours
from bot.reading.screenshot.glyphs import Tile
from bot.reading.screenshot.guesses import read_guesses
from bot.reading.screenshot.letters import NOT_A_LETTER, shapes_of
from solver import Row, score
from words.language import Language

PICTURES = Path(__file__).parent / "pictures"
GAMES = {
    "five-letters-open.png": ("ru", "книга g...y"),
    "five-letters-won.png": ("ru", "парус .gy.y сахар ggggg"),
    "lavender-grey.png": ("ru", "книга y...g метро ....."),
    "dordle-title-row.png": ("en", "crane ..g.g .y... slate g.g.g ...y. shake g.g.g ....."),
    "dordle-one-board.png": ("en", "crane ..g.g .y... slate g.g.g ...y."),
    "octordle-colourblind.png": ("en", "crane ggg.. .y..y"),
    "octordle-covered-tile.png": ("en", "crane ggg.. .y..y"),
}
DORDLE = Game(
    ("learn", "moist"), ("berth", "crane"), LOOKS["light unfilled"], pitch=50, row_pitch=50
)


def game(words, answer=None):
    guesses = words.split()
    return tuple(Row(guess, score(guess, answer or guesses[-1])) for guess in guesses)


def read(rows, theme=DARK, language="en"):
    picture = recompressed(draw(Scene(rows, theme, "Inter-Bold", "crop", pitch=50)))
    return read_screenshot(picture, (Language(language),))


def palette(*fills, page="#1c1c1e", ink=("black", "black", "white")):
    return Theme(fills, page, "#777777", "#888888", "white", ink, rounding=0.1)


FIVE_LETTERS = palette("#ffdd2d", "#ffffff", "#5f5f5f")


@pytest.mark.parametrize("name", GAMES)
def test_other_games_are_read(name):
    reading = read_screenshot((PICTURES / name).read_bytes(), (Language("en"),))
    typed = " ".join(" ".join([guess, *hints]) for guess, hints, _ in turns_of(reading.boards))
    assert (reading.language, typed) == GAMES[name]
    assert reading.sure == ("covered" not in name)
    assert pickle.loads(pickle.dumps(reading)) == reading


@pytest.mark.parametrize(
    "theme",
    [
        pytest.param(FIVE_LETTERS, id="yellow and white"),
        pytest.param(palette("#3aa394", "#d3ad69", "#312a2c", page="#6e5c62"), id="teal and tan"),
        pytest.param(palette("#398874", "#e060b0", "#161803", page="white"), id="green and pink"),
        pytest.param(palette("#e060b0", "#40e0d0", "#444444"), id="pink and turquoise"),
        pytest.param(palette("#43a047", "#fdd835", "#e53935"), id="red for grey"),
    ],
)
def test_a_win_shows_what_the_colours_mean(theme):
    rows = game("learn moist depth berth")
    assert read(rows, theme) == Screenshot((rows,), sure=True)


@pytest.mark.parametrize(
    ("theme", "language", "rows"),
    [
        pytest.param(palette("#e060b0", "#9050ff", "#444"), "en", game("crane", "caulk"), id="new"),
        pytest.param(
            palette("#2979ff", "#ff9ecb", "#444"), "en", game("amuse", "alike"), id="blue"
        ),
        pytest.param(FIVE_LETTERS, "ru", game("книга", "купол"), id="yellow alone"),
    ],
)
def test_colours_that_could_mean_two_things_are_asked_about(theme, language, rows):
    assert not read(rows, theme, language).sure


def test_an_answer_that_the_list_lacks_does_not_change_what_green_means():
    rows = (
        Row("termo", ".gg.g"),
        Row("verbo", ".gg.g"),
        Row("perto", ".gg.g"),
        Row("cerco", ".gg.g"),
    )
    rows += (Row("ferro", ".gg.g"), Row("servo", ".gg.g"))
    assert read(rows, language="pt").rows == rows


@pytest.mark.parametrize("gap", [0, 0.3, 1, 2.5])
def test_a_second_board_is_found_at_any_distance(gap):
    dordle = replace(DORDLE, board_gap=gap)
    assert read_screenshot(recompressed(draw_game(dordle))) == Screenshot(dordle.boards, sure=True)


@pytest.mark.parametrize("bar", ["white", "#6688cc"])
def test_a_title_in_the_place_of_a_row_is_left_out(bar):
    image = draw_game(DORDLE)
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, image.width, 90), "white")
    pen.rectangle((15, 42, image.width - 15, 90), bar)
    pen.text(
        (image.width / 2, 67), "Daily Dordle number 1234", "black", font_of("Aileron", 36), "mm"
    )
    assert read_screenshot(saved(image)) == Screenshot(DORDLE.boards, sure=True)


def test_a_logo_of_coloured_tiles_is_no_board():
    rows = game("joust", "crisp")
    image = draw(Scene(rows, DARK, "Inter-Bold", "phone", pitch=80))
    logo = draw(Scene((Row("wordle", "gyggyg"),), DARK, "Inter-Bold", "tight", pitch=48))
    image.paste(DARK.page, (0, 0, image.width, 150))
    image.paste(logo.crop((0, 0, logo.width, 48)), (96, 30))
    assert read_screenshot(saved(image)).boards == (rows,)


def test_a_panel_over_a_second_board_does_not_hide_it():
    look = Look("#111111", "#555555", "#333333", "#333333", "white")
    dordle = replace(DORDLE, guesses=("shall",), answers=("basin", "motel"), look=look)
    image = draw_game(dordle)
    image.paste("#666666", (385, 90, 432, 145))
    assert read_screenshot(saved(image)) == Screenshot(dordle.boards, sure=False)


@pytest.mark.parametrize("place", [0, 2, 4])
def test_a_covered_letter_is_taken_from_the_other_board(place):
    dordle = replace(DORDLE, guesses=("crane",), answers=("crazy", "cribs"), look=LOOKS["dark"])
    image, left = draw_game(dordle), round((5.5 + place + 0.45) * 50)
    image.paste(dordle.look.page, (left, 90, left + 27, 143))
    assert read_screenshot(saved(image)) == Screenshot(dordle.boards, sure=False)


@pytest.mark.parametrize(
    ("row", "green", "yellow", "language"),
    [
        (Row("decry", "....g"), "#f5793a", "#85c0f9", "en"),
        (Row("песок", "....y"), "#538d4e", "#b59f3b", "ru"),
    ],
)
def test_one_of_wordles_own_colours_needs_no_question(row, green, yellow, language):
    reading = read((row,), palette(green, yellow, "#3a3a3c", ink=("white",) * 3), language)
    assert reading == Screenshot(((row,),), sure=True, language=language)


def test_a_winning_row_has_no_letter_that_was_grey_even_if_the_list_lacks_the_word():
    rows = game("crisp zuxot")
    chances = np.eye(NOT_A_LETTER + 1)[[shapes_of(row.guess) for row in rows]]
    chances[1, 3, shapes_of("co")] = 0.8, 0.2
    fills = {"g": (80, 140, 80), ".": (60, 60, 60)}
    marks = "".join(row.hint for row in rows)
    tiles = [Tile(np.array(fills[mark]), None, None, False, False) for mark in marks]
    assert read_guesses(chances, Colours.of(tiles), [2], [Language("nl")]).boards == [rows]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("es", "perro mujer noche"),
        ("pt", "irmao falar noite"),
        ("de", "stuhl nacht tisch"),
        ("fr", "fleur jouer neige"),
        ("nl", "fiets stoel vrouw"),
        ("de", "stuhl"),
    ],
)
def test_words_of_another_language_are_kept_and_the_language_suggested(language, words):
    rows = game(words)
    assert read(rows) == Screenshot((rows,), False, suggested_language=language)
    assert read(rows, language=language) == Screenshot((rows,), True, language=language)


@pytest.mark.parametrize("words", ["radio piano hotel", "learn stuhl berth", "laern berth"])
def test_no_language_is_suggested_for_an_english_board(words):
    assert read(game(words)).suggested_language is None
