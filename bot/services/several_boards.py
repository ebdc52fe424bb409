"""Comparing guesses on several boards, where the solver estimates by playing games out."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from bot.services import advice
from bot.services.candidates import hint_chances
from bot.services.request import Request
from bot.services.reviews import before_row
from solver import Boards, Position, Row, Solver
from solver.review.rating import TOP


@dataclass(frozen=True, slots=True)
class RatedTurn:
    best: str
    given_up: float
    """The extra guesses that it costs, to the tenth that the estimates are good for."""
    luck: int

    @property
    def skill(self) -> int:
        return round(TOP * max(1 - self.given_up, 0))


async def rate_turns(request: Request, game: Boards) -> list[RatedTurn | None]:
    """None for a guess that our list lacks, or where no word of ours fitted."""
    game = _in_vocabulary(request, game)
    return await request.workers.search(request.person.id, _rate, request.solver, game)


async def alternatives(request: Request, boards: Boards, advised: str) -> list[tuple[str, float]]:
    """The advised guess, the sure answers and the hardest board's best, valued on all boards."""
    fitting = _fitting(_in_vocabulary(request, boards).positions)
    hardest = max(fitting, key=lambda position: position.remaining)
    its_best = (guess for guess, _expected in await advice.alternatives(request, hardest))
    guesses = tuple(dict.fromkeys([advised, *filter(None, boards.sure), *its_best]))
    asked = request.solver, Boards(fitting), guesses[: advice.ALTERNATIVES]
    first, *others = await request.workers.search(request.person.id, _valued, *asked)
    return [first, *sorted(others, key=lambda each: each[1])]


def _rate(solver: Solver, game: Boards) -> list[RatedTurn | None]:
    rated: list[RatedTurn | None] = []
    for turn, guess in enumerate(game.played):
        playing = [each for each in game.positions if len(each.rows) > turn]
        fitting = _fitting(before_row(each, turn) for each in playing)
        if not fitting or guess not in game.answers:
            rated.append(None)
            continue
        best = solver.advise_boards(Boards(fitting)).guess
        (_, played), (_, least) = _valued(solver, Boards(fitting), (guess, best))
        lucks = [_luck(before_row(each, turn), each.rows[turn]) for each in playing]
        luck = fmean([each for each in lucks if each is not None] or [0.5])
        rated.append(RatedTurn(best, round(max(played - least, 0), 1), min(round(100 * luck), TOP)))
    return rated


def _in_vocabulary(request: Request, boards: Boards) -> Boards:
    return Boards(tuple(advice.in_vocabulary(request, each) for each in boards.positions))


def _fitting(positions: Iterable[Position]) -> tuple[Position, ...]:
    return tuple(each for each in positions if each.remaining and not each.solved)


def _valued(solver: Solver, boards: Boards, guesses: Iterable[str]) -> list[tuple[str, float]]:
    return [(guess, solver.advise_boards(boards, guess).expected) for guess in guesses]


def _luck(position: Position, row: Row) -> float | None:
    """The chance of colours that leave more, with ties as half. None if they were certain."""
    chances = hint_chances(position, row.guess) if position.remaining else {}
    if len(chances) < 2:
        return None
    # What a hint leaves, by weight, is its chance. All greens leave nothing.
    leaves = {hint: chance if hint.strip("g") else 0 for hint, chance in chances.items()}
    own = leaves.get(row.hint, 0)
    worse = sum(chances[hint] for hint, left in leaves.items() if left > own)
    return worse + sum(chances[hint] for hint, left in leaves.items() if left == own) / 2
