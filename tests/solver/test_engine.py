import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import words
from solver import (
    AnswerSet,
    MalformedError,
    NoCandidatesError,
    Position,
    Row,
    Rules,
    SolvedError,
    Solver,
    StoppedError,
    UnknownWordError,
    answer_set,
)
from solver.search.effort import everyday

LEARN = Row("learn", ".g.y.")
RILLS = ("drill", "frill", "grill", "krill", "prill")


def after(*rows, name="common", **rules):
    return Position(answer_set(name), Rules(**rules), rows)


def family(weights, **rules):
    return Position(answer_set().reweighted(weights, name="family"), Rules(**rules))


def test_a_family_of_look_alikes_is_split_by_a_word_outside_it():
    position = family(dict.fromkeys(RILLS, 1), guesses=3)
    advice = Solver().advise(position)
    assert advice.guess not in RILLS
    assert advice.best_candidate in RILLS
    assert Solver().turns(position, advice.guess).max() <= 3


def test_a_likely_word_is_tried_at_once_unless_that_could_lose_a_protected_one():
    weights = {"drill": 1000, "frill": 1, "grill": 1}
    assert Solver().choose(family(weights, guesses=3)) == "drill"
    assert Solver().choose(family(weights, guesses=2)) not in weights


def test_an_obscure_word_is_not_worth_a_guess():
    weights = {"drill": 1000, "brill": 1, "prill": 1}
    assert Solver().choose(family(weights, guesses=2)) == "drill"


def test_the_last_guess_tries_to_win():
    position = after(Row("tarse", "....."), guesses=2)
    assert position.answers.weight(Solver().choose(position)) == position.answers.weights.max()


def test_the_best_candidate_is_a_likely_word():
    position = after(LEARN)
    assert Solver().advise(position).best_candidate in dict(position.likely)


def test_a_position_gets_the_same_advice_whatever_came_before_and_on_any_thread():
    positions = [after(Row("crane", hint)) for hint in ("y.y..", ".g...", "..g.g", "y....")]
    alone = [Solver().advise(position) for position in positions]
    with ThreadPoolExecutor(4) as pool:
        shared = list(pool.map(Solver(cache_size=2).advise, positions[::-1] * 2))
    assert shared == alone[::-1] * 2


def test_the_cache_keeps_the_positions_used_last_and_never_searches():
    solver = Solver(cache_size=2)
    first, second, third = (after(Row("learn", hint)) for hint in (".g.y.", "gg...", ".ggg."))
    assert solver.cached(first) is None
    advice = solver.advise(first)
    solver.advise(second)
    assert solver.cached(first) == advice
    solver.advise(third)
    assert (solver.cached(first), solver.cached(second)) == (advice, None)


def test_any_guess_is_valued_as_the_advised_one_is():
    solver, position = Solver(), after(Row("crane", "y...."))
    advice = solver.advise(position)
    turns = solver.turns(position, advice.guess)
    weights = position.answers.weights[position.candidate_indices]
    assert advice.expected == solver.expected(position, advice.guess)
    assert advice.expected == weights @ turns / weights.sum()
    assert solver.expected(position, "crane") == solver.expected(position, "éèêëē")
    assert solver.expected(position, "crane") > advice.expected + 0.9


def test_alternatives_start_with_the_advice_and_are_legal():
    solver, position = Solver(), after(LEARN, hard=True)
    advice, ranked = solver.advise(position), solver.alternatives(position, 5)
    assert ranked[0] == (advice.guess, advice.expected)
    assert len(dict(ranked)) == 5
    assert set(dict(ranked)) <= set(position.guesses)


def test_a_last_word_has_no_alternative():
    assert Solver().alternatives(family({"drill": 1}), 5) == (("drill", 1.0),)


def test_the_callers_opener_beats_the_solvers_which_beats_the_sets():
    answers = answer_set().reweighted(dict.fromkeys(RILLS, 1), name="few", opener="tarse")
    start = Position(answers)
    assert Solver().advise(start).guess == "tarse"
    assert Solver(opener="CRANE").advise(start).guess == "crane"
    assert Solver(opener="crane").advise(start, "audio").guess == "audio"
    assert Solver(opener="crane").choose(Position(answers, refused={"crane"})) != "crane"


def test_a_refused_word_is_not_advised_again():
    position = after(Row("tarse", ".g..y"))
    refused = Solver().choose(position)
    again = Position(position.answers, rows=position.rows, refused={refused})
    assert Solver().choose(again) != refused


def test_a_slur_is_played_only_as_the_last_word_that_fits():
    rows = Solver().solve(after(), "squaw")
    assert rows[-1].solved
    assert after(*rows[:-1]).candidates == ("squaw",)


def test_a_game_goes_on_past_the_last_guess():
    position = family(dict.fromkeys(RILLS, 1), guesses=1, candidates_only=True)
    assert sorted(len(Solver().solve(position, word)) for word in RILLS) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("length", words.LENGTHS)
@pytest.mark.parametrize("hard", [False, True])
def test_every_length_has_a_book_and_is_played_by_the_rules(length, hard):
    start = Position(answer_set("common", length), Rules(hard))
    answer = words.ordinary_words(length)[500]
    assert Solver().cached(start)
    position = start
    for row in Solver().solve(start, answer):
        assert row.guess in position.guesses
        position = position.after(row)
    assert position.rows[-1].guess == answer
    assert len(position.rows) <= 6


def test_another_strategy_is_valued_by_playing_it_and_is_never_cached():
    solver = Solver(lambda position: position.candidates[0])
    position = family(dict.fromkeys(RILLS, 1))
    assert solver.advise(position).expected == (1 + 2 + 3 + 4 + 5) / 5
    assert solver.cached(position) is None


@pytest.mark.parametrize(
    ("ask", "error", "cause"),
    [
        (lambda: Solver().advise(after(Row("qajaq", "gggg."))), NoCandidatesError, "No word"),
        (lambda: Solver().advise(after(Row("crane", "ggggg"))), SolvedError, "already solved"),
        (lambda: Solver().advise(after(), "zzzzz"), UnknownWordError, "ZZZZZ is not in"),
        (lambda: Solver().advise(after(), "cat"), MalformedError, "3 letters"),
        (lambda: Solver().turns(after(), "cr4ne"), MalformedError, "letters"),
        (lambda: Solver().solve(after(), "zzzzz"), UnknownWordError, "ZZZZZ is not in"),
        (lambda: Solver().solve(after(name="classic"), "salet"), UnknownWordError, "classic"),
        (lambda: Solver().solve(after(LEARN), "crane"), NoCandidatesError, "doesn't fit"),
        (lambda: Solver(threads=0), MalformedError, "threads"),
        (lambda: Solver(memory=10), MalformedError, "memory"),
    ],
)
def test_bad_input_is_refused_with_its_cause(ask, error, cause):
    with pytest.raises(error, match=cause):
        ask()


def test_words_that_need_more_guesses_than_the_stack_holds_are_refused():
    alike = AnswerSet.from_words(chr(0x4E00 + number) for number in range(100))
    with pytest.raises(MalformedError, match="too alike"):
        Solver().advise(Position(alike))


def test_a_stopped_solver_searches_no_more():
    solver = Solver()
    solver.stop()
    with pytest.raises(StoppedError):
        solver.advise(after(LEARN))


def test_the_book_answers_without_importing_numba():
    program = (
        "import sys; from solver import *; start = Position(answer_set()); solver = Solver();"
        "solver.advise(start.after(Row(solver.choose(start), '.....')));"
        "sys.exit('numba' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_stop_ends_an_everyday_search_under_way(monkeypatch):
    from solver.search.kernels import search

    solver, search_root, results = Solver(use_book=False), search.search_root, []

    def stopped_on_entry(*arguments):
        solver.stop()
        results.append(search_root(*arguments))
        return results[-1]

    monkeypatch.setattr(search, "search_root", stopped_on_entry)
    with pytest.raises(StoppedError):
        solver.advise(after(LEARN))
    assert [guess for guess, _ in results] == [-1]
    assert solver.cached(after(LEARN)) is None


@pytest.mark.parametrize("hard", [False, True])
def test_advice_after_wasted_rows_ranks_few_guesses_and_still_finds_every_word(hard):
    position = Position(answer_set("common", 4), Rules(hard), [Row("fizz", "....")] * 7)
    assert everyday(position).reach < position.remaining
    solver = Solver()
    turns = solver.turns(position, solver.choose(position))
    assert turns.min() >= 1
    assert solver.advise(position).expected < 5


def test_advice_after_a_popular_opener_gets_the_full_effort():
    for opener in ("adieu", "audio", "crane", "stare", "house"):
        for hint in Position(answer_set()).split(opener):
            assert everyday(Position(answer_set(), rows=[Row(opener, hint)])).reach is None
