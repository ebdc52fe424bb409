import re
from datetime import date
from importlib.resources import files

import pytest
from babel.messages.pofile import read_po

from bot.locales import _, closest, in_language, ngettext, number, percent, translated
from bot.locales.extraction import template
from bot.locales.formats import full_date, labelled, month_and_year
from bot.reading.phrases import PHRASES
from tests.standin.markup import TEXT_LIMIT, parse_html

CODES = translated()[1:]


def catalogue(code):
    with files("bot.locales").joinpath(f"{code}.po").open("rb") as source:
        return read_po(source)


def forms(value):
    return (value,) if isinstance(value, str) else value


def parts(message):
    """What a translation must keep. A plural's form may spell its count out."""
    return (
        set(re.findall(r"\{(\w+)\}", message)) - {"count"},
        sorted(re.findall("</?[a-z-]+", message)),
        set(re.findall(r"(?<![\w</])/[a-z]{2,}", message)),
    )


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_has_every_message_and_no_other(code):
    translations = catalogue(code)
    assert {each.id for each in translations if each.id} == {e.id for e in template() if e.id}
    for message in filter(lambda each: each.id, translations):
        assert not message.fuzzy
        assert all(forms(message.string)), message.id
        assert len(forms(message.string)) == (
            translations.num_plurals if message.pluralizable else 1
        )


@pytest.mark.parametrize("code", CODES)
def test_a_translation_keeps_its_placeholders_commands_and_valid_markup(code):
    for message in filter(lambda each: each.id, catalogue(code)):
        english = forms(message.id)[-1]
        for form in forms(message.string):
            if english in PHRASES.values():  # a language has phrases of its own
                assert parts(form)[0] <= parts(english)[0]
                continue
            assert parts(form) == parts(english), form
            assert "{count}" not in form or "{count}" in english or message.pluralizable, form
            parse_html(re.sub(r"\{\w+\}", "x", form) + ".", TEXT_LIMIT)


def test_plurals_numbers_and_dates_are_the_languages_own():
    with in_language("ru"):
        letters = [ngettext("{count} letter", "{count} letters", n) for n in (1, 2, 5, 21)]
        assert [each.split()[1] for each in letters] == ["буква", "буквы", "букв", "буква"]
        assert "декабрь" in month_and_year(date(2026, 12, 21)).lower()
    with in_language("de"):
        assert number(2315.5, 2) == "2.315,50"
        assert "Dez" in full_date(date(2026, 12, 21))


def test_what_a_catalogue_lacks_is_said_in_english():
    with in_language("fr"):
        assert _("No {thing} like this", thing="message") == "No message like this"
        assert ngettext("{count} owl", "{count} owls", 2) == "2 owls"


@pytest.mark.parametrize(
    ("tag", "code"), [("pt-br", "pt"), ("DE", "de"), ("uk", "en"), ("", "en"), (None, "en")]
)
def test_an_apps_language_is_matched_to_one_of_ours(tag, code):
    assert closest(tag) == code


@pytest.mark.parametrize(
    ("code", "written"),
    [("en", "A: <1% 25% >99%"), ("fr", "A\xa0: <1\xa0% 25\xa0% >99\xa0%")],
)
def test_colons_and_percent_signs_are_spaced_as_the_language_does(code, written):
    with in_language(code):
        assert labelled("A", " ".join(map(percent, (0.001, 0.25, 0.999)))) == written
