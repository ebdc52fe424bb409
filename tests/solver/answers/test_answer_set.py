import numpy as np
import pytest

import words
from solver import AnswerSet, Position, WordlerError, answer_set


@pytest.mark.parametrize(
    ("name", "answers", "guesses"),
    [
        ("daily", 14_855, 14_855),
        ("common", 14_855, 14_855),
        ("classic", 2_315, 12_972),
        ("extended", 3_158, 14_855),
        ("all", 12_972, 12_972),
    ],
)
def test_each_set_has_its_published_size(name, answers, guesses):
    assert Position(answer_set(name)).remaining == answers
    assert len(answer_set(name).words) == guesses


def test_daily_without_history_is_common():
    assert answer_set("daily") == answer_set("common") != answer_set("extended")
    assert answer_set("daily").name == "daily"


def test_ordinary_words_outweigh_plurals_and_oddities():
    weight = answer_set().weight
    assert weight("crane") > weight("abash") > weight("books") > weight("xysti") > weight("zzzzz")


def test_any_reweighting_of_common_protects_the_published_answers():
    flat = answer_set().reweighted(dict.fromkeys(words.accepted_words(), 1), name="flat")
    protected = {flat.words[index] for index in np.flatnonzero(flat.protected)}
    assert protected == {*words.classic_answers(), *words.extended_answers()}
    assert flat.fingerprint != answer_set().fingerprint


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: answer_set("weekly"), "no answer set"),
        (lambda: answer_set("common", 12), "4 to 11"),
        (lambda: answer_set("classic", 6), "five letters"),
        (lambda: AnswerSet.from_words([]), "at least one"),
        (lambda: AnswerSet.from_words(["cat", "mouse"]), "differ in length"),
        (lambda: AnswerSet.from_words(["Cat"]), "lower-case"),
        (lambda: AnswerSet.from_words(["abbreviation"]), "at most 11"),
        (lambda: AnswerSet.from_words({"cat": 0.5}), "whole number"),
        (lambda: AnswerSet.from_words({"cat": 0}), "add up"),
        (lambda: AnswerSet.from_words({"cat": 2**40}), "add up"),
        (lambda: answer_set().reweighted({"zzzzz": 1}, name="odd"), "ZZZZZ is not"),
    ],
)
def test_a_set_that_makes_no_sense_is_refused_with_its_cause(make, cause):
    with pytest.raises(WordlerError, match=cause):
        make()
