"""The search for several boards, held to a plain exhaustive one."""

import math
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import compress, product
from random import Random

import pytest

from solver import (
    AnswerSet,
    Boards,
    MalformedError,
    NoFitError,
    Position,
    Rules,
    SolvedError,
    Solver,
    StoppedError,
    UnknownWordError,
    answer_set,
    score,
)
from solver.search.several import playouts
from solver.search.several.endings import LOSS_IN_GUESSES, is_ending
from solver.search.several.openers import OPENERS
from solver.study.simulation import benchmark_words, deal

CLASSIC = answer_set("classic")


def exhaustive(boards):
    """Each allowed guess's mean cost, by trying every guess in every state, with no shortcut."""
    answers, rules = boards.answers, boards.rules

    @cache
    def allowed(board, left):
        others = frozenset(answers.words) - board
        alone = Position(answers, replace(rules, guesses=left or 50), refused=others)
        probes = compress(answers.words, answers.lexicon.familiar | (not rules.familiar))
        return {*alone.guesses, *(() if rules.candidates_only else probes)}

    @cache
    def costs(ways, left):
        """A way is its weight, and each board's answer, or None once that is found."""
        found = {}
        columns = zip(*(hidden for _, hidden in ways), strict=True)
        for guess in set().union(*(allowed(frozenset(each), left) for each in columns if each[0])):
            outcomes = defaultdict(list)
            for weight, hidden in ways:
                rest = tuple(None if word == guess else word for word in hidden)
                outcomes[tuple(word and score(guess, word) for word in hidden)] += [(weight, rest)]
            if list(outcomes.values()) != [list(ways)]:  # a guess that tells nothing never ends
                after = (least(tuple(part), left - 1) for part in outcomes.values())
                found[guess] = sum(weight for weight, _ in ways) + sum(after)
        return found

    def least(ways, left):
        if not any(ways[0][1]):
            return 0
        lost = LOSS_IN_GUESSES * sum(weight for weight, _ in ways) if left == 0 else 0
        return lost + min(costs(ways, max(left, 0)).values())

    every = product(*(boards.positions[board].candidates for board in boards.open))
    ways = tuple((math.prod(map(answers.weight, hidden)), hidden) for hidden in every)
    total = sum(weight for weight, _ in ways)
    return {
        guess: Fraction(cost, total) for guess, cost in costs(ways, boards.guesses_left).items()
    }


def small_game(seed, guesses=None):
    """Two or three boards of words so alike that probes, twins and losses all come up."""
    random = Random(seed)
    families = [random.sample([first + end for first in "bcdfg"], 4) for end in ("ax", "ox")]
    words = [*families[0], *families[1][: random.randint(1, 4)], "bux", "cud"]
    probes = ["".join(random.sample("abcdfg", k=3)) for _ in range(3)]
    weights = {word: random.choice([1, 1, 2, 9]) if seed % 2 else 1 for word in words}
    count = random.choice([2, 2, 2, 3])
    rules = Rules(guesses=guesses or count + random.randint(1, 4), candidates_only=seed % 7 == 0)
    boards = Boards.start(AnswerSet.from_words(weights, probes), count, rules)
    return boards.against(random.choice(["zaz", "aoz"]), random.choices(words, k=count))


def endings(seeds, guesses=None):
    games = (small_game(seed, guesses) for seed in seeds)
    return [boards for boards in games if is_ending(boards.positions)]


def test_an_ending_gets_a_guess_that_no_other_beats():
    probes = twins = 0
    for boards in endings(range(40)):
        advice, costs = Solver().advise_boards(boards), exhaustive(boards)
        assert (costs[advice.guess], advice.proven) == (min(costs.values()), True), boards
        probes += all(advice.guess not in each.candidates for each in boards.positions)
        twins += len(set(boards.positions)) < len(boards.positions)
    assert min(probes, twins) >= 5


@pytest.mark.parametrize("guesses", [4, 5, 9])
def test_a_familiar_ending_keeps_to_its_vocabulary_and_is_the_best_in_it(guesses):
    words = ["batch", "catch", "gatch", "natch", "ratch", "bound", "lound", "found"]
    answers = AnswerSet.from_words(words, ["bring", "gnarl", "brung", "flung"])
    start = Boards.start(answers, 2, Rules(guesses=guesses, familiar=True))
    boards = start.against("zzzhz", ["batch", "bound"])
    assert not boards.positions[0].playable.all()
    costs = exhaustive(boards)
    assert costs[Solver().advise_boards(boards).guess] == min(costs.values())


def test_an_ending_expects_exactly_what_it_takes():
    for boards in endings(range(15), guesses=50):
        assert Solver().advise_boards(boards).expected == float(min(exhaustive(boards).values()))


def test_playing_out_comes_close_to_the_exhaustive_search():
    games = [small_game(seed, guesses=50) for seed in range(1, 90)]
    larger = [b for b in games if not is_ending(b.positions) and math.prod(b.remaining) < 70][:2]
    assert len(larger) == 2
    for boards in larger:
        advice, costs = Solver().advise_boards(boards), exhaustive(boards)
        assert costs[advice.guess] <= min(costs.values()) + 0.05
        assert advice.expected == pytest.approx(float(costs[advice.guess]), abs=0.1)


def test_it_pays_guesses_to_avoid_a_loss():
    answers = AnswerSet.from_words({"bat": 9, "cat": 2, "hat": 2, "mat": 2}, ["chm"])

    def advice(guesses):
        boards = Boards.start(answers, 2, Rules(guesses=guesses))
        return Solver().advise_boards(boards.after("zat", [".gg", ".gg"]))

    at_leisure, pressed = advice(9), advice(4)
    assert (at_leisure.guess, pressed.guess) == ("bat", "chm")
    assert at_leisure.expected < pressed.expected


def test_a_sure_answer_is_played_at_once():
    boards = Boards.start(CLASSIC, 4).against("salet", ["mummy", "crown", "sleet", "pious"])
    advice = Solver().advise_boards(boards)
    assert (advice.guess, advice.sure, advice.proven) == (
        "sleet",
        (None, None, "sleet", None),
        True,
    )
    assert advice.remaining[0] == 221


def test_the_last_board_is_advised_as_one_board_is():
    boards = Boards.start(CLASSIC, 2).against("salet", ["salet", "mummy"])
    alone, advice = Solver().advise(boards.positions[1]), Solver().advise_boards(boards)
    assert (advice.guess, advice.expected) == (alone.guess, alone.expected)


@pytest.mark.parametrize(("name", "familiar"), OPENERS)
def test_the_measured_openers_are_played(name, familiar):
    for count, opener in OPENERS[name, familiar].items():
        start = Boards.start(answer_set(name), count, Rules(familiar=familiar))
        assert Solver().solve_boards(start, ["crane"] * count).played[0] == opener


def test_familiar_advice_is_familiar_unless_it_is_a_likely_answer():
    start = Boards.start(answer_set("common"), 4, Rules(guesses=9, familiar=True))
    for secrets in deal(start.positions[0].candidates[:5000], 4, 6, Random(1)):
        boards = start
        for guess in Solver().solve_boards(start, secrets).played:
            assert any(guess in boards.positions[board].guesses for board in boards.open)
            boards = boards.against(guess, secrets)


@pytest.mark.parametrize(
    ("answers", "count"),
    [
        (answer_set("common"), 3),
        (answer_set("common", 6), 2),
        (CLASSIC, 32),
        (AnswerSet.from_words(["кот", "кит", "рот", "рак", "мак", "сок", "сук", "лук"]), 5),
    ],
    ids=["weighted", "six letters", "32 boards", "Cyrillic"],
)
def test_any_game_is_won_the_same_way_every_time(answers, count):
    start = Boards.start(answers, count)
    [secrets] = deal(Position(answers).candidates[:1000], count, 1, Random(count))
    first, second = (Solver().solve_boards(start, secrets) for _ in range(2))
    assert first == second
    assert [each.rows[-1].guess for each in first.positions] == list(secrets)
    assert len(first.played) <= count + 5


@pytest.mark.parametrize(("count", "games", "total"), [(2, 100, 470), (4, 40, 275), (8, 20, 214)])
def test_the_signature_totals_hold(count, games, total):
    """The first of the documented games. If a total moves, measure those again."""
    solver, start = Solver(), Boards.start(CLASSIC, count)
    deals = deal(benchmark_words(CLASSIC), count, games, Random(1))
    assert sum(len(solver.solve_boards(start, answers).played) for answers in deals) == total


def test_refused_words_are_never_advised():
    def advised(*refused):
        position = Position(CLASSIC, Rules(guesses=7), refused=frozenset(refused))
        boards = Boards((position, position)).against("salet", ["mummy", "crown"])
        return Solver().advise_boards(boards).guess

    assert advised(advised()) != advised()


def test_advice_is_cached_and_a_given_guess_is_valued():
    solver, boards = Solver(), Boards.start(CLASSIC, 2).against("salet", ["mummy", "crane"])
    assert solver.cached_boards(boards) is None
    advice = solver.advise_boards(boards)
    assert solver.cached_boards(boards) is advice
    poor = solver.advise_boards(boards, "SALET")
    assert (poor.guess, poor.proven) == ("salet", False)
    assert poor.expected > advice.expected + 0.8


def test_stop_ends_a_search_under_way(monkeypatch):
    solver, play_out, calls = Solver(), playouts.play_out, []

    def stopping(*arguments):
        calls.append(solver.stop())
        return play_out(*arguments)

    monkeypatch.setattr(playouts, "play_out", stopping)
    with pytest.raises(StoppedError):
        solver.advise_boards(Boards.start(CLASSIC, 2).against("salet", ["mummy", "crane"]))
    assert len(calls) == 1


def test_bad_requests_are_refused():
    start = Boards.start(CLASSIC, 2)
    with pytest.raises(SolvedError):
        Solver().advise_boards(start.against("crane", ["crane"] * 2))
    with pytest.raises(NoFitError, match="board 2"):
        Solver().advise_boards(start.after("crane", [".....", "ggggy"]))
    with pytest.raises(UnknownWordError):
        Solver().solve_boards(start, ["crane", "zzzzz"])
    with pytest.raises(MalformedError, match="2 boards need 2 answers"):
        Solver().solve_boards(start, ["crane"])
    with pytest.raises(MalformedError, match="one board"):
        Solver(lambda position: "crane").advise_boards(start)
