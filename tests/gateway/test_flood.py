from collections import Counter

from bot.gateway.flood import MOST_PEOPLE_TRACKED, PRESS_COST, FloodGuard, Verdict


def verdicts(guard, times, person=1, cost=1):
    return Counter(guard.admit(person, at, cost) for at in times)


def test_a_flood_meets_the_limit_and_one_notice():
    guard = FloodGuard(60)
    assert verdicts(guard, [0] * 99) == {Verdict.ACCEPT: 60, Verdict.NOTIFY: 1, Verdict.IGNORE: 38}
    assert guard.admit(2, 0) is Verdict.ACCEPT


def test_a_flood_that_goes_on_gets_no_second_notice():
    found = verdicts(FloodGuard(60), [quarter / 4 for quarter in range(4 * 600 + 1)])
    assert (found[Verdict.ACCEPT], found[Verdict.NOTIFY]) == (60 + 600, 1)


def test_a_quiet_minute_wipes_the_slate():
    guard = FloodGuard(60)
    assert verdicts(guard, [0] * 70) == verdicts(guard, [60] * 70)


def test_taps_count_as_half():
    assert verdicts(FloodGuard(60), [0] * 120, cost=PRESS_COST) == {Verdict.ACCEPT: 120}


def test_an_older_message_neither_earns_nor_costs_time():
    guard = FloodGuard(2)
    assert verdicts(guard, [100, 0, 100]) == {Verdict.ACCEPT: 2, Verdict.NOTIFY: 1}


def test_it_tracks_a_bounded_number_of_people():
    guard = FloodGuard(60)
    for person in range(MOST_PEOPLE_TRACKED + 5):
        guard.admit(person, 0)
    assert len(guard._accounts) == MOST_PEOPLE_TRACKED


def test_the_allowance_comes_back_after_the_clock_is_put_back():
    guard = FloodGuard(1)
    guard.admit(1, at=30 * 86_400)
    guard.admit(1, at=0)
    assert guard.admit(1, at=60) is Verdict.ACCEPT
