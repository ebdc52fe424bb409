from pathlib import Path

import pytest

from bot.locales import in_language
from bot.messages.events import Entity
from bot.reading.patterns import Pattern, spelt
from bot.reading.remarks import pattern_in, read_remark
from words.language import ENGLISH, Language

LINES = Path(__file__).with_name("questions.txt").read_text("utf-8").splitlines()[1:]


def understood(text):
    remark = read_remark(text)
    if remark is None:
        return "-", ""
    return remark.request.name if remark.request else remark.meanings, remark.word or ""


@pytest.mark.parametrize("line", LINES, ids=lambda line: " ".join(line.split()[:2]))
def test_a_question_is_understood_however_it_is_put(line):
    code, meaning, messages = line.split(" ", 2)
    asked = dict(each.partition("=")[::2] for each in messages.split(" | "))
    with in_language(code):
        assert {text: understood(text) for text in asked} == {
            text: (meaning, word) for text, word in asked.items()
        }


@pytest.mark.parametrize(
    ("typed", "places"),
    [
        *((each, "st_ke") for each in ("st_ke", "ST?KE", "st.ke", "st*ke", "s t _ k e", "st_ke?")),
        ("what fits “st_ke”?", "st_ke"),
        ("s—-e", "s___e"),
        ("s…e", "s___e"),
        ("__ing", "__ing"),
        ("_a_e_", "_a_e_"),
        ("sto**", "sto__"),
        ("pl_n_t", "pl_n_t"),
    ],
)
def test_a_word_with_blanks_is_a_pattern(typed, places):
    assert spelt(typed, (), ENGLISH, 5) == Pattern(places)


def test_blanks_that_became_italics_and_other_alphabets_are_read():
    assert spelt("a", [Entity("italic", 0, 1)], ENGLISH, 5) == Pattern("__a__")
    assert spelt("кн_га", (), Language("ru"), 5) == Pattern("кн_га")
    assert spelt("NIÑ_S", (), Language("es"), 5) == Pattern("niñ_s")


@pytest.mark.parametrize(
    "typed",
    [
        *("what?", "hmm..", "ok...", "wha??", "x-ray", "*yes*", "_crane_", "crane", "a.m."),
        *("_g_y_", ".g.t.", "_____", "my_file_name.txt", "see t.me", "12_45"),
    ],
)
def test_talk_and_hints_are_no_pattern(typed):
    assert spelt(typed, (), ENGLISH, 5) is None


def test_conditions_add_up():
    remark = read_remark("words that start with s and end in e, with a t, without a or i")
    pattern = pattern_in(remark, ENGLISH, 5)
    assert pattern == Pattern("s___e", ("t",), "ai")
    assert [*filter(pattern.matches, ["stoke", "stake", "smoke", "stokes"])] == ["stoke"]
