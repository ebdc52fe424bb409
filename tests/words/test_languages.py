import subprocess
import sys

import pytest

import words
from words.language import ENGLISH, Language, language_codes, language_spelling

OTHERS = ("de", "es", "fr", "nl", "pt", "ru")


def test_every_folder_of_data_is_a_language():
    assert language_codes() == ("en", *OTHERS)


@pytest.mark.parametrize(
    ("code", "typed", "tiles"),
    [
        ("es", "NIÑOS", "niños"),
        ("es", "nin\u0303os", "niños"),
        ("es", "Árbol", "arbol"),
        ("pt", "AÇÕES", "acoes"),
        ("de", "HÖHE", "hoehe"),
        ("de", "weiß", "weiss"),
        ("de", "WEIẞ", "weiss"),
        ("fr", "cœur", "coeur"),
        ("fr", "ÉLÈVE", "eleve"),
        ("nl", "ĳzer", "ijzer"),
        ("ru", "ЧАЙКА", "чайка"),
        ("ru", "Актёр", "актер"),
        ("ru", "кни\u0301га", "книга"),
    ],
)
def test_typed_letters_fold_to_the_tiles_of_a_listed_word(code, typed, tiles):
    assert Language(code).fold(typed) == tiles
    assert tiles in words.accepted_words(language=code)


@pytest.mark.parametrize("name", ["pt", "PT", "pt-BR", "pt_br", "Português", "portugues"])
def test_a_language_is_found_by_its_code_or_name(name):
    assert Language.named(name) == Language("pt")


@pytest.mark.parametrize("name", ["it", "", "../en"])
def test_a_language_we_lack_is_refused_with_those_we_have(name):
    with pytest.raises(ValueError, match="try en, de, es, fr, nl, pt, ru"):
        Language.named(name)


def test_letters_tell_a_language():
    found = [language_spelling(word) for word in ("learn", "niños", "чайка", "λόγος")]
    assert found == [ENGLISH, Language("es"), Language("ru"), None]


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_words_for_every_purpose(code):
    language, accepted = Language(code), set(words.accepted_words(language=code))
    ordinary, familiar = words.ordinary_words(language=code), words.familiar_words(language=code)
    assert sorted("".join(language.keyboard)) == sorted(language.letters)
    assert all(len(word) == 5 and language.spells(word) for word in accepted | language.slurs)
    assert len(ordinary) > 750
    assert set(ordinary) <= set(familiar) <= accepted - language.slurs - language.avoided
    assert language.not_secrets - language.slurs <= accepted
    assert not language.unsuitable & set(familiar)


@pytest.mark.parametrize(
    ("code", "secret", "unfair"),
    [
        ("ru", "книга", "коран аллах генри книги"),
        ("es", "libro", "carlo jesus pedro niños"),
        ("pt", "livro", "alice sarah jesus tenho"),
        ("de", "apfel", "alice allah koran bekam"),
        ("fr", "livre", "marie jesus coran avait"),
        ("nl", "tafel", "allah peter koran bleef"),
    ],
)
def test_names_sacred_words_and_inflected_forms_are_no_secrets(code, secret, unfair):
    ordinary = words.ordinary_words(language=code)
    assert secret in ordinary
    assert not set(unfair.split()) & set(ordinary)


@pytest.mark.parametrize(
    ("code", "unfit"),
    [
        ("ru", "бабло бухло быдло"),
        ("es", "coger porro habla"),
        ("pt", "gozar burra adora"),
        ("de", "bloed zuckt rinnt"),
        ("fr", "taule taree creve"),
        ("nl", "bajes kreng sluit"),
    ],
)
def test_slang_and_conjugated_verbs_are_accepted_but_never_suggested(code, unfit):
    assert set(unfit.split()) <= set(words.accepted_words(language=code))
    assert not set(unfit.split()) & set(words.familiar_words(language=code))


def test_a_russian_word_that_is_no_noun_keeps_its_count():
    assert words.facts(language="ru")["очень"][:2] == (10, True)


def test_a_slur_is_masked_in_its_own_language_only():
    assert words.mask("MERDE", "fr") == "M****"
    assert words.mask("merde") == "merde"
    assert words.mask("negro", "es") == "negro"


def test_english_opens_no_file_of_another_language():
    script = """
import sys
opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
from bot.reading.text import read
from solver import Position, Solver, answer_set
assert Solver().cached(Position(answer_set(), rows=read("tarse .....").rows))
from pathlib import Path
print(*{Path(name).parent.name for name in opened if Path(name).parent.parent.name == "data"})
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.split() == ["en"], done.stderr
