from dataclasses import replace

import pytest

from benchmarks.boards import DARK, Scene, draw, recompressed
from benchmarks.drawn_games import Game, draw_game
from bot.reading.screenshot import Screenshot, read_screenshot
from solver import Row, answer_set, score
from words.language import Language

UNACCENTED = str.maketrans("ãáçéêíóõúё", "aaceeioouе")
LANGUAGES = tuple(map(Language, ("en", "ru", "es", "pt")))


def picture(words, font="Inter-Bold", pitch=60):
    """A board won with the last word, and its rows without their accents."""
    plain = words.translate(UNACCENTED).split()
    rows = tuple(Row(word, score(word, plain[-1])) for word in plain)
    drawn = tuple(replace(row, guess=word) for row, word in zip(rows, words.split(), strict=True))
    return recompressed(draw(Scene(drawn, DARK, font, "crop", pitch))), rows


@pytest.mark.parametrize(("font", "pitch"), [("Inter-Bold", 44), ("Inter-Medium", 120)])
@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("ru", "шляпа жираф щипцы дождь юноша съезд"),
        ("ru", "чайка экран буква химия актёр книга"),
        pytest.param("ru", "метро маска", id="letters that look Latin"),
        pytest.param("ru", "пицца войны книга", id="unlisted Russian"),
        ("es", "canal cañal niños señor"),
        pytest.param("es", "otoño bañar sueño", id="unlisted Spanish"),
        ("pt", "ações irmão saúde termo"),
        ("en", "learn moist berth"),
        pytest.param("en", "radio", id="a word in two lists"),
    ],
)
def test_the_language_is_found_and_its_letters_read(language, words, font, pitch):
    data, rows = picture(words, font, pitch)
    assert read_screenshot(data, LANGUAGES) == Screenshot((rows,), sure=True, language=language)


def test_several_boards_are_read_in_cyrillic():
    game = Game(("щипцы", "чайка", "дождь"), ("книга", "чайка"), font="Inter-Medium")
    reading = read_screenshot(recompressed(draw_game(game)), LANGUAGES)
    assert reading == Screenshot(game.boards, sure=True, language="ru")


@pytest.mark.parametrize(("words", "language"), [("шляпа книга", "ru"), ("niños señor", "es")])
def test_a_language_that_is_not_expected_is_known_by_its_letters(words, language):
    assert read_screenshot(picture(words)[0]).language == language


def test_a_misspelt_english_word_is_not_taken_for_a_foreign_one():
    reading = read_screenshot(picture("laern moist berth")[0], LANGUAGES)
    assert (reading.language, reading.sure) == ("en", False)


@pytest.mark.parametrize(("words", "needed"), [("learn berth", "en"), ("шляпа книга", "ru")])
def test_a_list_that_is_not_needed_is_not_loaded(words, needed, monkeypatch):
    def only_the_needed(name, length, language):
        assert language == needed
        return answer_set(name, length, language)

    monkeypatch.setattr("bot.reading.screenshot.guesses.answer_set", only_the_needed)
    assert read_screenshot(picture(words)[0], LANGUAGES).language == needed


def test_a_length_that_a_language_lacks_is_left_to_the_others():
    data, rows = picture("planet stream")
    assert read_screenshot(data, LANGUAGES[::-1]) == Screenshot((rows,), sure=True)
