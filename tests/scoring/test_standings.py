from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from bot.scoring.records import tally_days, tally_games
from bot.scoring.standings import group_streak, standings
from bot.store.scores import Result


def results(name, outcomes):
    return [Result(ord(name), name, day, guesses) for day, guesses in outcomes.items()]


def test_losses_and_missed_days_count_seven_but_today_is_not_yet_missed():
    [standing] = standings(
        results("A", {4: 3, 5: None, 7: 4}), first=2, last=8, today=lambda zone: 8
    )
    assert standing.mean == Fraction(3 + 7 + 7 + 4, 4)
    assert (standing.games, standing.wins, standing.streak) == (3, 2, 1)


def test_days_are_missed_from_a_first_result_before_the_period():
    [standing] = standings(results("A", {1: 3, 8: 2}), first=6, last=8, today=lambda zone: 8)
    assert standing.mean == Fraction(7 + 7 + 2, 3)


def test_equal_means_go_to_more_games_and_real_ties_share_a_rank():
    played = results("A", {2: 3}) + results("B", {1: 3, 2: 3}) + results("C", {1: 2, 2: 4})
    table = standings(played, first=0, last=2, today=lambda zone: 2)
    assert [(each.rank, each.name) for each in table] == [(1, "B"), (1, "C"), (3, "A")]


@given(st.dictionaries(st.integers(1, 9), st.none() | st.integers(1, 6), min_size=1), st.data())
def test_keeping_a_result_quiet_never_improves_a_mean(later, data):
    everything = {0: 4} | later
    hidden = data.draw(st.sampled_from(sorted(later)))
    fewer = {day: guesses for day, guesses in everything.items() if day != hidden}
    [honest], [quiet] = (
        standings(results("A", each), 0, 9, lambda zone: 10) for each in (everything, fewer)
    )
    assert quiet.mean >= honest.mean


def test_a_streak_of_days_ends_with_a_loss_or_a_gap():
    outcomes = {1: 3, 2: 3, 3: 3, 4: None, 5: 3, 7: 3, 8: 3}
    assert (tally_days(outcomes, 9).streak, tally_days(outcomes, 9).best_streak) == (2, 3)
    assert tally_days(outcomes, 10).streak == 0


def test_a_streak_of_games_ends_only_with_a_loss():
    tally = tally_games([3, None, 4, 4])
    assert (tally.games, tally.wins, tally.streak, tally.distribution) == (
        4,
        3,
        2,
        (0, 0, 1, 2, 0, 0),
    )


def test_a_groups_streak_needs_one_win_a_day():
    played = results("A", {1: 3, 2: None, 3: None, 4: 3}) + results("B", {3: 5})
    assert group_streak(played, last=4) == 2
