"""Playing a strategy against known answers. The strategy sees positions, never the answer."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import NamedTuple

import words
from solver.answers.answer_set import AnswerSet
from solver.game import Row, score
from solver.position import Position, Strategy
from solver.study.results import Result
from words.language import ENGLISH


class Game(NamedTuple):
    answer: str
    guesses: tuple[str, ...]
    """They end with the answer, even past the last guess allowed."""

    @property
    def result(self) -> Result:
        return Result(self.answer, len(self.guesses))


def benchmark_words(answers: AnswerSet) -> tuple[str, ...]:
    """What a benchmark plays against: every answer, or in a weighted set the plausible ones."""
    possible = answers.weights[answers.weights > 0]
    if possible.min() == possible.max() or not answers.protected.any():
        return tuple(word for word in answers.words if answers.weight(word))
    if answers.length == words.NYT_LENGTH and answers.language == ENGLISH:
        return tuple(sorted({*words.classic_answers(), *words.extended_answers()}))
    return words.ordinary_words(answers.length, answers.language.code)


def deal(secrets: Sequence[str], boards: int, games: int, random: Random) -> list[tuple[str, ...]]:
    """The answers of games on several boards. Each is drawn alone, so two may be the same."""
    return [tuple(random.choices(secrets, k=boards)) for _ in range(games)]


def simulate(
    strategy: Strategy, start: Position, secrets: Iterable[str], threads: int = 1
) -> Iterator[Game]:
    """One game for each secret, in no particular order.

    Games share the guesses they have in common, so the strategy is asked once about a position.
    To sample a random strategy, call this once a game.
    """
    waiting = list(secrets)
    for secret in waiting:
        start.check_answer(secret)
    if not waiting:
        return
    branches = _branch(strategy, start, waiting)
    for games in _in_parallel(lambda branch: list(_finish(strategy, *branch)), branches, threads):
        yield from games


_Branch = tuple[Position, list[str]]


def _branch(strategy: Strategy, position: Position, secrets: list[str]) -> list[_Branch]:
    guess = strategy(position)
    by_hint = defaultdict(list)
    for secret in secrets:
        by_hint[score(guess, secret)].append(secret)
    return [(position.after(Row(guess, hint)), part) for hint, part in by_hint.items()]


def _finish(strategy: Strategy, position: Position, secrets: list[str]) -> Iterator[Game]:
    unfinished = [(position, secrets)]
    while unfinished:
        position, secrets = unfinished.pop()
        if position.solved:
            guesses = tuple(row.guess for row in position.rows)
            yield from (Game(secret, guesses) for secret in secrets)
        else:
            unfinished += _branch(strategy, position, secrets)


def _in_parallel(
    finish: Callable[[_Branch], list[Game]], branches: list[_Branch], threads: int
) -> Iterator[list[Game]]:
    if threads == 1 or len(branches) == 1:
        yield from map(finish, branches)
        return
    pool = ThreadPoolExecutor(threads)
    try:
        yield from pool.map(finish, branches)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)  # so that Ctrl-C needn't wait
