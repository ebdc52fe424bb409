"""Building books, and ranking openers."""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

import words
from solver.advice import Advice
from solver.answers.shipped import answer_set
from solver.engine import Solver
from solver.game import Row, Rules
from solver.position import Position
from solver.search.books import Book, Record, path
from solver.search.dispatch import advice_for, find_plan, find_turns, promising_guesses
from solver.search.effort import THOROUGH, Resources, everyday
from solver.search.plan import Plan, cost_of, mean_turns
from solver.search.stopping import StopSignal
from solver.study.simulation import benchmark_words, simulate

# By answer set and hard mode. Those of `classic` and `extended` are the ones that Alex Selby
# published; the others did best of the words compared with `wordler book --rank`.
OPENERS = {
    ("classic", False): "salet",
    ("classic", True): "salet",
    ("extended", False): "tarse",
    ("extended", True): "tarse",
    ("common", False): "tarse",
    ("common", True): "clast",
    ("all", False): "tares",
    ("all", True): "clomp",
}
FAMILIAR_OPENERS = {("common", False): "trace", ("common", True): "splat"}
PROVEN_SETS = ("classic", "extended")
# These openers beat every other in a finished run of `wordler --answers SET [--hard] --exact
# --no-book`. It takes too long to repeat at each rebuild.
PROVEN_OPENERS = {
    ("classic", Rules(), "salet"),
    ("classic", Rules(hard=True), "salet"),
    ("extended", Rules(), "tarse"),
    ("extended", Rules(hard=True), "tarse"),
}
OPENERS_TO_RANK = 4  # where none is listed above

Item = TypeVar("Item")
Result = TypeVar("Result")
Turns = NDArray[np.int64]


class Opener(NamedTuple):
    cost: int
    guess: str
    expected: float
    lost: int
    """How many answers would take more guesses than are allowed."""


def build_book(start: Position, resources: Resources, opener: str | None = None) -> Book:
    """The book for an empty board.

    It holds the whole tree of an unweighted set, searched exactly for `PROVEN_SETS`, and two
    guesses of a weighted one. At other lengths than five, one row leaves so few words that the
    opener is enough.
    """
    answers = start.answers
    shipped = next((name for name, _ in OPENERS if answer_set(name) == answers), "")
    listed = FAMILIAR_OPENERS if start.rules.familiar else OPENERS
    opener = opener or answers.opener_for(start.rules) or listed.get((shipped, start.rules.hard))
    opener = opener or _best_opener(start, resources)
    if answers.length != words.NYT_LENGTH:
        turns = find_turns(start, opener, None, resources.stopped, everyday(start))
        return Book({"": advice_for(start, opener, mean_turns(start, turns))})
    entries: dict[str, Advice] = {}
    exact = _one_threads_share(resources) if shipped in PROVEN_SETS else None
    parts = sorted(_outcomes(start, opener), key=lambda part: -part.remaining)
    stopped = resources.stopped
    trees = _in_parallel(lambda part: _enter(part, entries, exact, stopped), parts, resources)
    expected = mean_turns(start, _joined(start, parts, trees))
    is_proven = (shipped, start.rules, opener) in PROVEN_OPENERS
    entries[""] = replace(advice_for(start, opener, expected), proven=is_proven)
    book = Book(entries)
    is_common = answers == answer_set(language=answers.language.code)
    return replace(book, record=_record(start, book)) if is_common else book


def rank_openers(start: Position, guesses: Sequence[str], resources: Resources) -> list[Opener]:
    """Best first, each valued by an everyday search of every hint that it can get."""

    def value(guess: str) -> Opener:
        parts = _outcomes(start, guess)
        turns = _joined(start, parts, [_plan(part, resources).turns for part in parts])
        lost = int(np.count_nonzero(turns > start.rules.guesses))
        return Opener(cost_of(start, turns), guess, mean_turns(start, turns), lost)

    return sorted(_in_parallel(value, guesses, resources))


def _best_opener(start: Position, resources: Resources) -> str:
    # Where our list is not the real game's, an obscure opener might be refused in every game.
    familiar = start.rules.familiar or not start.answers.language.knows_every_guess
    choice = replace(start, rules=replace(start.rules, familiar=familiar))
    return rank_openers(start, promising_guesses(choice, OPENERS_TO_RANK), resources)[0].guess


def _one_threads_share(resources: Resources) -> Resources:
    memory = resources.memory // resources.threads
    return resources._replace(threads=1, memory=memory, progress=lambda done, total: None)


def _plan(position: Position, resources: Resources) -> Plan:
    return find_plan(position, None, resources.stopped)


def _enter(
    position: Position, entries: dict[str, Advice], exact: Resources | None, stopped: StopSignal
) -> Turns:
    """Search a position, and in an unweighted set all that follow it; return its turns."""
    plan = find_plan(position, exact, stopped, None if exact else THOROUGH)
    unweighted = position.answers.weights.max() == 1
    if unweighted and position.remaining > 2:
        parts = _outcomes(position, plan.guess)
        turns = _joined(position, parts, [_enter(part, entries, exact, stopped) for part in parts])
        plan = replace(plan, turns=turns)
    if position.remaining > 2 or len(position.rows) == 1:
        entries[path(position.rows)] = plan.advice(position)
    return plan.turns


def _outcomes(position: Position, guess: str) -> list[Position]:
    rows = (Row(guess, hint) for hint in position.split(guess))
    return [position.after(row) for row in rows if not row.solved]


def _joined(position: Position, parts: list[Position], trees: list[Turns]) -> Turns:
    """The turns of a position, from those of the parts that a guess splits it into."""
    turns = np.ones(len(position.answers.words), dtype=np.int64)
    for part, tree in zip(parts, trees, strict=True):
        turns[part.candidate_indices] += tree
    return turns[position.candidate_indices]


def _record(start: Position, book: Book) -> Record:
    solver = Solver(use_book=False)

    def choose(position: Position) -> str:
        return (book.look_up(position) or solver.advise(position)).guess

    games = simulate(choose, start, benchmark_words(start.answers))
    return Record(Counter(len(game.guesses) for game in games), start.rules.guesses)


def _in_parallel(
    work: Callable[[Item], Result], items: Sequence[Item], resources: Resources
) -> list[Result]:
    results: list[Result] = []
    pool = ThreadPoolExecutor(resources.threads)
    try:
        for result in pool.map(work, items):
            results.append(result)
            resources.progress(len(results), len(items))
    except BaseException:  # Ctrl-C above all
        resources.stopped.set()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
    return results
