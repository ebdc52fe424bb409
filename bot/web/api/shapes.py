"""The JSON that several endpoints share. `static/core/types.js` describes all of it."""

from collections.abc import Sequence

from bot.games.turns import Turn, turns_of
from bot.games.variant import Variant
from bot.services import candidates
from bot.services.history.daily import days_used
from bot.store.boards import Board
from bot.web.api.endpoints import Json
from solver import Position


def turns(played: Sequence[Turn]) -> Json:
    """Each guess with a hint for every board: None once that board is solved."""
    boards = unsolved = [*range(len(played[0].hints))] if played else []
    spread = []
    for turn in played:
        hints = dict(zip(unsolved, turn.hints, strict=False))
        spread.append({"guess": turn.guess, "hints": [*map(hints.get, boards)]})
        unsolved = [number for number, hint in hints.items() if hint.strip("g")]
    return spread


def turns_on(positions: Sequence[Position]) -> Json:
    return turns(turns_of([position.rows for position in positions]))


def puzzle(number: int, variant: Variant, status: str) -> Json:
    return {
        "id": str(number),
        "language": variant.language.code,
        "length": variant.length,
        "count": variant.boards,
        "allowed": variant.guesses,
        "hard": variant.hard,
        "status": status,
    }


def board(shown: Board) -> Json:
    own = {"count": shown.count, "turns": turns(shown.turns), "guesses": shown.guesses}
    return puzzle(shown.id, shown.variant, shown.status) | own


def words_left(position: Position, most: int) -> Json:
    """How many are likely, and up to `most` of them with their chances."""
    if position.solved:
        return {"left": 0, "likeliest": []}
    used = days_used(position.answers)
    return {
        "left": candidates.count_likely(position),
        "likeliest": [
            {"word": word, "chance": chance, "was_answer": word in used}
            for word, chance in list(candidates.likely(position).items())[:most]
        ],
    }
