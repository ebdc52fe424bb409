from datetime import UTC, date, datetime, timedelta, timezone
from random import Random

import numpy as np
import pytest

import words
from solver import UnknownWordError, answer_set
from solver.answers.choice_model import ChoiceSeries
from solver.answers.daily import FIRST_PUZZLE, Kind, cutoff, daily_answers, forecast
from tests.services.history.made_up import history_of, originals

NEW_WORDS = sorted(set(words.extended_answers()) - set(words.classic_answers()))


def outlook(answers):
    history = history_of(answers)
    return forecast(history, max(history))


@pytest.mark.parametrize(
    ("now", "last_ended"),
    [
        (datetime(2026, 3, 10, 11, 59, 59, tzinfo=UTC), date(2026, 3, 8)),
        (datetime(2026, 3, 10, 12, 0, tzinfo=UTC), date(2026, 3, 9)),
        (datetime(2026, 3, 11, 1, 0, tzinfo=timezone(timedelta(hours=14))), date(2026, 3, 8)),
    ],
)
def test_a_day_counts_once_it_has_ended_in_the_last_time_zone(now, last_ended):
    assert cutoff(now) == last_ended


def test_no_history_gives_common():
    assert daily_answers({}, date(2026, 1, 1)) == answer_set("common")
    assert daily_answers({date(2026, 1, 2): "crane"}, date(2026, 1, 1)) == answer_set("common")


def test_days_after_the_cutoff_move_no_weight():
    history = history_of(originals(300))
    until = FIRST_PUZZLE + timedelta(days=200)
    rewritten = {day: word if day <= until else "fuzzy" for day, word in history.items()}
    assert daily_answers(rewritten, until) == daily_answers(history, until)
    assert daily_answers(history | {until: "fuzzy"}, until) != daily_answers(history, until)


@pytest.mark.parametrize(
    "answers",
    [["crane"], ["crane"] * 400, ["xylyl", "qajaq"] * 50, originals(2315), originals(2315) * 2],
    ids=["one day", "one word", "odd words", "originals run out", "all twice"],
)
def test_no_history_rules_a_word_out(answers):
    history = history_of(answers)
    daily = daily_answers(history, max(history))
    assert daily.weights.min() >= 1
    assert np.array_equal(daily.protected, answer_set("common").protected)


def test_a_used_word_is_far_less_likely_than_it_was():
    answers = [word for word in originals(600) if word != "crane"]
    before, after = history_of(answers), history_of([*answers, "crane"])
    weights = [daily_answers(each, max(after)).weight("crane") for each in (before, after)]
    assert weights[0] > 10 * weights[1]


def test_the_mix_follows_the_latest_answers():
    start = originals(1000)
    assert outlook(start).share(Kind.ORIGINAL) > 0.95
    assert outlook(start + Random(0).sample(NEW_WORDS, 120)).share(Kind.NEW) > 0.75
    assert outlook(start + start[:120]).share(Kind.REPEAT) > 0.75


def test_the_last_few_originals_do_not_keep_the_share_of_many():
    assert outlook(originals(2310) + NEW_WORDS[:30]).share(Kind.ORIGINAL) < 0.4


def test_repeats_of_the_oldest_words_make_other_old_words_likelier():
    start = originals(1000)
    history = history_of(start + start[:30])
    daily = daily_answers(history, max(history))
    oldest, later = (sum(map(daily.weight, start[at : at + 100])) for at in (100, 800))
    assert oldest > 10 * later


def test_a_stale_history_drifts_towards_common():
    history = history_of(originals(1000))
    common = forecast({}, max(history)).probabilities
    fresh, month, decades = (
        np.abs(forecast(history, max(history) + timedelta(days)).probabilities - common).sum()
        for days in (0, 30, 10_000)
    )
    assert fresh > month > 0.95 * fresh
    assert decades < 0.01


def test_an_unknown_answer_is_named_by_its_day_alone():
    with pytest.raises(UnknownWordError, match=r"^The answer of 2021-06-19 is not in the word"):
        daily_answers(history_of(["zzzzz"]), date(2026, 1, 1))


def test_appeal_recovers_the_odds_that_made_the_choices():
    chosen = np.array([1, 1, 1, 0] * 500)
    offered = np.tile([100.0, 2.0], (len(chosen), 1))
    choices = ChoiceSeries(np.ones(2), np.array([[0.0], [1.0]]), offered, chosen)
    plain, marked = choices.appeal(np.ones(len(chosen)), spread=100)
    assert marked / plain == pytest.approx(150, rel=1e-3)
