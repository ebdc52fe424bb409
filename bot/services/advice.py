"""Asking the solver on a person's behalf, about any position."""

from dataclasses import replace

from bot.games.variant import Variant
from bot.services.candidates import with_a_contender
from bot.services.request import Request
from solver import Advice, Position, Row, Solver
from solver.review.rating import GuessToRate, Rating, rate

ALTERNATIVES = 5


def in_vocabulary(request: Request, position: Position) -> Position:
    """The position, to be advised on in familiar words unless the person wants the strongest."""
    familiar = not request.person.strongest_words
    return replace(position, rules=replace(position.rules, familiar=familiar))


async def empty_board(request: Request, variant: Variant) -> Position:
    """As it would be if it were started now."""
    position = variant.position()
    if variant.answers == "daily" and variant.has_history:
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


async def alternatives(request: Request, position: Position) -> tuple[tuple[str, float], ...]:
    rank, position = request.solver.alternatives, in_vocabulary(request, position)
    return await request.workers.search(request.person.id, rank, position, ALTERNATIVES)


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


def favourite_opener(request: Request, position: Position) -> str | None:
    opener = request.person.opener
    usable = not position.rows and opener in position.answers and opener not in position.refused
    return opener if usable else None
