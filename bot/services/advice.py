"""Asking the solver on a person's behalf, about one board or several."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import product

from bot.games.variant import Variant
from bot.services.candidates import count_fitting, group_sizes, reused, with_a_contender
from bot.services.request import Request
from bot.services.workers import Workers
from solver import Advice, AnswerSet, Boards, Position, Row, Rules, Solver
from solver.review.rating import GuessToRate, Rating, rate

ALTERNATIVES = 5
_NOBODY = 0  # in place of the id of a person who is waiting


@dataclass(frozen=True, slots=True)
class Effect:
    """What a guess would do on one board."""

    board: int
    words_now: int
    words_after: float
    """On average. None are left of a board that the guess solves."""
    solves: float
    """The chance that it is the answer."""


def in_vocabulary(request: Request, position: Position) -> Position:
    """The position, to be advised on in familiar words unless the person wants the strongest."""
    familiar = not request.person.strongest_words
    return reused(replace(position, rules=replace(position.rules, familiar=familiar)))


async def empty_board(request: Request, variant: Variant) -> Position:
    """As it would be if it were started now."""
    position = variant.position()
    if variant.is_nyt:
        return replace(position, answers=await request.daily.at(request.now))
    return position


async def advise(request: Request, position: Position) -> Advice:
    solver, workers, opener = request.solver, request.workers, favourite_opener(request, position)
    position = in_vocabulary(request, position)
    ask = workers.advise if position.rows else workers.search  # an opener costs far more
    advice = solver.cached(position, opener) or await ask(
        request.person.id, solver.advise, position, opener
    )
    return with_a_contender(position, advice)


async def prepare_openers(answers: AnswerSet, solver: Solver, workers: Workers) -> None:
    """Search now what `advise` will be asked of empty boards, so that nobody waits for it."""
    for familiar, hard in product((True, False), repeat=2):
        start = Position(answers, Rules(hard, familiar=familiar))
        if not solver.cached(start):
            await workers.search(_NOBODY, solver.advise, start, None)


async def best_guess(request: Request, boards: Boards) -> str | None:
    """For the boards that some word fits. None if there are none."""
    fitting = [boards.positions[board] for board in boards.open if boards.remaining[board]]
    if len(fitting) < 2:
        return (await advise(request, fitting[0])).guess if fitting else None
    if opener := favourite_opener(request, fitting[0]):
        return opener
    solver, asked = request.solver, Boards(tuple(in_vocabulary(request, each) for each in fitting))
    ask = request.workers.advise if boards.played else request.workers.search
    if cached := solver.cached_boards(asked):
        return cached.guess
    return (await ask(request.person.id, solver.advise_boards, asked)).guess


def nearest(boards: Boards) -> int:
    """The open board with the fewest words left, which is the one that clues are about."""
    return min(boards.open, key=lambda board: boards.remaining[board] or float("inf"))


async def alternatives(request: Request, position: Position) -> list[tuple[str, float]]:
    """The advice, then others by expected guesses.

    One that expects fewer than the advice is left out. It risks more losses, which its figure
    doesn't show, or was found only by this wider search.
    """
    rank, position = request.solver.alternatives, in_vocabulary(request, position)
    advised, *others = await request.workers.search(request.person.id, rank, position, ALTERNATIVES)
    no_better = (each for each in others if round(each[1], 2) >= round(advised[1], 2))
    return [advised, *sorted(no_better, key=lambda each: each[1])]


async def solve(request: Request, start: Position, answer: str) -> tuple[Row, ...]:
    play, opener = request.solver.solve, favourite_opener(request, start)
    start = in_vocabulary(request, start)
    return await request.workers.search(request.person.id, play, start, answer, opener)


async def rate_guess(request: Request, position: Position, idea: str | None) -> Rating:
    """With no idea of the person's own, the suggestion that they were shown is rated."""
    opener = None if idea else favourite_opener(request, position)
    asked = request.solver, in_vocabulary(request, position), idea, opener
    return await request.workers.search(request.person.id, _rate, *asked)


def _rate(solver: Solver, position: Position, idea: str | None, opener: str | None) -> Rating:
    [rating] = rate(
        solver, [GuessToRate(position, idea or solver.choose(position, opener), opener)]
    )
    return rating


async def effects(request: Request, boards: Boards, guess: str) -> tuple[Effect, ...]:
    return await request.workers.advise(request.person.id, _effects, boards, guess)


def _effects(boards: Boards, guess: str) -> tuple[Effect, ...]:
    fitting = (board for board in boards.open if boards.remaining[board])
    return tuple(_effect(board, boards.positions[board], guess) for board in fitting)


def _effect(board: int, position: Position, guess: str) -> Effect:
    weights = position.answers.weights[position.candidate_indices]
    shares = (weights / weights.sum()).tolist()
    chances = defaultdict(float, zip(position.candidates, shares, strict=True))
    sizes = group_sizes(position, guess)
    parts = (each for each in position.split(guess).items() if each[1] != (guess,))
    after = sum(sizes[hint] * chances[word] for hint, words in parts for word in words)
    return Effect(board, count_fitting(position), after, chances[guess])


def favourite_opener(request: Request, position: Position) -> str | None:
    opener = request.person.opener
    usable = not position.rows and opener in position.answers and opener not in position.refused
    return opener if usable else None
