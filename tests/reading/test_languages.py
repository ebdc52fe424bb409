import pytest

from bot.reading.corrections import near_spellings
from bot.reading.reasons import DoubtfulG, NotAColour, UnsupportedLength, WrongAlphabet
from bot.reading.text import Hints, Rows, Words, read
from bot.reading.typed.colour_words import without_initials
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
        ("es", "perro gris verde gris amarillo gris", "perro"),
        ("es", "Verde: gris, verde, negro, amarillo y gris", "verde"),
        ("pt", "praia cinza verde preto amarelo e cinza", "praia"),
        ("fr", "matin gris vert gris jaune et gris", "matin"),
        ("de", "grün grau Grün weiß gelb und grau", "gruen"),
        ("nl", "tafel grijs groen zwart geel en grijs", "tafel"),
        ("ru", "чайка серый зелёный серый жёлтый и серый", "чайка"),
        ("ru", "чайка сер зел сер жел сер", "чайка"),
        ("en", "learn grau grün weiß gelb grau", "learn"),
        ("es", "cerda .v.a.", "cerda"),
        ("es", "cerda.V.A.", "cerda"),
        ("es", "cerda n v n a n", "cerda"),
        ("es", "cerda . v . a .", "cerda"),
        ("es", "cerda _v_a_", "cerda"),
        ("pt", "acaba cvcac", "acaba"),
        ("pt", "acaba.v.a.", "acaba"),
        ("pt", "praia .g.a.", "praia"),
        ("fr", "matin -v-j-", "matin"),
        ("de", "tafel .g.y.", "tafel"),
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


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("es", "perro gvgag"),
        ("fr", "matin .g.j."),
        ("de", "tafel sgsgs"),
        ("nl", "tafel zgzgz"),
    ],
)
def test_a_g_among_initials_is_asked_about(code, text):
    assert read(text, language=Language(code)).reason == DoubtfulG()


@pytest.mark.parametrize("code", ["es", "de"])
def test_a_g_on_its_own_is_still_green(code):
    assert read("radio .g.gg", language=Language(code)).rows == (Row("radio", ".g.gg"),)


def test_another_languages_initials_are_slips_unless_it_is_spoken():
    assert read("learn .v..v").reason == NotAColour("v", yes_or_no=False)
    respelt = [without_initials(text, SPANISH, ENGLISH) for text in ("Learn …V.", "Banana")]
    assert respelt == ["Learn …g.", "Banana"]


@pytest.mark.parametrize(
    ("code", "typed", "usual"),
    [
        ("es", "cerda .v.", "cerda .g."),
        ("es", "cerda vv", "cerda gg"),
        ("es", "cerda .v.z.", "cerda .g.z."),
        ("fr", "taire: .j.", "taire: .y."),
    ],
)
def test_a_faulty_hint_in_initials_gets_the_usual_error(code, typed, usual):
    assert read(typed, language=Language(code)).reason == read(usual).reason


@pytest.mark.parametrize(("code", "text"), [("pt", "minha vaca"), ("fr", "merci j'ai fini")])
def test_a_short_word_made_of_initials_is_no_hint(code, text):
    assert read(text, language=Language(code)) is None


def test_six_names_are_the_hint_of_a_six_letter_word():
    assert read("planet green grey grey grey grey yellow").rows == (Row("planet", "g....y"),)
