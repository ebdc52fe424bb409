import pytest

from bot.reading.corrections import near_spellings
from bot.reading.reasons import UnsupportedLength, WrongAlphabet
from bot.reading.text import Hints, Rows, Words, read
from solver import Row, answer_set
from words.language import ENGLISH, Language

RUSSIAN, SPANISH = Language("ru"), Language("es")


@pytest.mark.parametrize(
    ("code", "text", "guess"),
    [
        ("es", "NIÑOS .g.y.", "niños"),
        ("es", "nin\u0303os bgbyb", "niños"),
        ("es", "árbol ⬛🟩⬛🟨⬛", "arbol"),
        ("pt", "ações .g.y.", "acoes"),
        ("fr", "cœur .g.y.", "coeur"),
        ("de", "HÖHE .g.y.", "hoehe"),
        ("de", "H Ö H E .g.y.", "hoehe"),
        ("de", "weiß 02010", "weiss"),
        ("en", "señor .g.y.", "senor"),
        ("ru", "ЧАЙКА .g.y.", "чайка"),
        ("ru", "чаи\u0306ка 02010", "чайка"),
        ("ru", "актёр -+-?-", "актер"),
        ("ru", "чaйкa .g.y.", "чайка"),  # with the Latin A
        ("ru", "чайка .з.ж.", "чайка"),
        ("ru", "Чайка: СЗСЖС", "чайка"),
        ("ru", "чайка чзбжх", "чайка"),
        ("ru", "чайка с з с ж с", "чайка"),
        ("ru", "чайка . з . ж .", "чайка"),
        ("ru", "чайка.з.ж.", "чайка"),
        ("ru", "начну с чайка сзсжс", "чайка"),
    ],
)
def test_a_row_is_read_as_its_languages_tiles(code, text, guess):
    assert read(text, language=Language(code)).rows == (Row(guess, ".g.y."),)


def test_several_rows_may_have_spaced_cyrillic_hints():
    reading = read("мышка з ж с с с горка с с с з з", language=RUSSIAN)
    assert reading == Rows((Row("мышка", "gy..."), Row("горка", "...gg")))


@pytest.mark.parametrize("language", [ENGLISH, RUSSIAN])
def test_a_lone_hint_needs_no_change_of_layout_in_any_game(language):
    assert read("сзсжс", language=language) == Hints((".g.y.",))


@pytest.mark.parametrize(
    ("language", "text", "found"),
    [
        (ENGLISH, "чайка .з.ж.", RUSSIAN),
        (ENGLISH, "чайка", RUSSIAN),
        (ENGLISH, "niños .g.y.", SPANISH),
        (RUSSIAN, "learn .g.y.", ENGLISH),
        (SPANISH, "λόγος .g.y.", None),
    ],
)
def test_other_letters_name_the_language_to_read_them_in(language, text, found):
    assert read(text, language=language).reason == WrongAlphabet(language, found)


def test_a_language_has_its_own_lengths():
    assert read("höhe", language=Language("de")) == Words(("hoehe",))
    assert read("höhle ..gy..", language=Language("de")).reason == UnsupportedLength(6, 5, 5)


@pytest.mark.parametrize("text", ["привет, как дела?", "я ж с ним", "хз", "иду с работы..."])
def test_russian_chatter_is_no_row(text):
    assert read(text, language=RUSSIAN) is None


def test_slips_follow_the_languages_keyboard():
    assert near_spellings("кошва", answer_set(language="ru"))[0] == "кошка"
