"""Asking the solver about several boards, whether of a person's set or of a game against us."""

from collections import defaultdict
from dataclasses import dataclass

from bot.services.advice import advise, favourite_opener, in_vocabulary
from bot.services.request import Request
from solver import Boards, Position


@dataclass(frozen=True, slots=True)
class Effect:
    """What a guess would do on one board."""

    board: int
    words_now: int
    words_after: float
    """On average. None are left of a board that the guess solves."""
    solves: float
    """The chance that it is the answer."""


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


async def effects(request: Request, boards: Boards, guess: str) -> tuple[Effect, ...]:
    return await request.workers.advise(request.person.id, _effects, boards, guess)


def _effects(boards: Boards, guess: str) -> tuple[Effect, ...]:
    fitting = (board for board in boards.open if boards.remaining[board])
    return tuple(_effect(board, boards.positions[board], guess) for board in fitting)


def _effect(board: int, position: Position, guess: str) -> Effect:
    weights = position.answers.weights[position.candidate_indices]
    shares = (weights / weights.sum()).tolist()
    chances = defaultdict(float, zip(position.candidates, shares, strict=True))
    parts = (part for part in position.split(guess).values() if part != (guess,))
    after = sum(len(part) * chances[word] for part in parts for word in part)
    return Effect(board, position.remaining, after, chances[guess])


def nearest(boards: Boards) -> int:
    """The open board with the fewest words left, which is the one that hints are about."""
    return min(boards.open, key=lambda board: boards.remaining[board] or float("inf"))
