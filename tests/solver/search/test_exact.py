"""The exact search on the real lists. The totals are Alex Selby's."""

import pytest

from solver import Position, Row, Rules, Solver, StoppedError, answer_set
from solver.search.effort import MIN_MEMORY

SLOW_TO_PROVE = Position(answer_set("classic"), rows=(Row("fuzzy", "....."),))


def classic(guess, hint, hard=False):
    return Position(answer_set("classic"), Rules(hard), (Row(guess, hint),))


@pytest.mark.parametrize(
    ("position", "total"),
    [
        (classic("learn", ".g.y."), 100),
        (classic("raise", "....."), 465),
        (classic("crane", ".....", hard=True), 737),
        pytest.param(classic("audio", "y...."), 1307, marks=pytest.mark.slow),
    ],
)
def test_the_least_total_is_found_and_proven(position, total):
    advice = Solver(exact=True).advise(position)
    assert (advice.expected, advice.proven) == (total / position.remaining, True)


def test_a_search_that_left_guesses_untried_claims_no_proof():
    assert not Solver().advise(classic("raise", ".....")).proven


def test_threads_and_memory_change_nothing_but_the_time():
    position = classic("audio", "...y.")
    alone = Solver(exact=True, threads=1).advise(position)
    assert Solver(exact=True, threads=3, memory=MIN_MEMORY).advise(position) == alone


def test_a_given_guess_is_valued_exactly():
    position = classic("raise", ".....")
    assert Solver(exact=True).turns(position, "bunch").sum() == 465


def test_progress_is_reported_to_the_end():
    reports = []
    Solver(exact=True, progress=lambda *report: reports.append(report)).advise(
        classic("raise", ".....")
    )
    done, total = reports[-1]
    assert done == total > 0


def test_ctrl_c_ends_a_search_that_would_take_hours():
    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Solver(exact=True, progress=interrupt).advise(SLOW_TO_PROVE)


def test_a_search_stopped_under_way_leaves_nothing_in_the_cache():
    solver = Solver(exact=True, progress=lambda done, total: solver.stop())
    with pytest.raises(StoppedError):
        solver.advise(SLOW_TO_PROVE)
    assert solver.cached(SLOW_TO_PROVE) is None
