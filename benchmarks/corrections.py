"""How often the true board is among the corrections offered for one wrong tile."""

import argparse
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from bot.reading.corrections import Correction, corrections
from solver import Position, Row, answer_set, score
from words import classic_answers, extended_answers

OPENERS = ("adieu", "audio", "crane", "raise", "slate", "stare")

Slip = tuple[Position, Correction]
"""A board that no word fits, and the change that restores the true one."""


def noticed_at_once(chance: random.Random) -> Iterator[Slip]:
    """Rows are sent one by one, and the player goes by the wrong board until no word fits it."""
    while True:
        answer, slip_at = chance.choice(extended_answers()), chance.randrange(4)
        board, truth = Position(answer_set()), None
        while board.remaining and not board.solved and len(board.rows) < 6:
            row = _next_row(board, answer, chance)
            if len(board.rows) == slip_at and not row.solved:
                truth, row = Correction(slip_at, row), _miscoloured(row, chance)
            board = board.after(row)
        if truth and not board.remaining:
            yield board, truth


def copied_afterwards(chance: random.Random) -> Iterator[Slip]:
    """An unfinished game is played by its true colours, then copied out with one tile wrong."""
    while True:
        answer, board = chance.choice(classic_answers()), Position(answer_set())
        for _ in range(chance.randint(2, 5)):
            row = _next_row(board, answer, chance)
            board = board if row.solved else board.after(row)
        rows = list(board.rows)
        if rows:
            index = chance.randrange(len(rows))
            truth, rows[index] = Correction(index, rows[index]), _miscoloured(rows[index], chance)
            if not (wrong := replace(board, rows=tuple(rows))).remaining:
                yield wrong, truth


def offered_share(
    slips: Callable[[random.Random], Iterator[Slip]], boards: int, seed: int = 0
) -> tuple[float, float]:
    """How often the truth is the first offer, and how often it is among the first three."""
    first = among = 0
    for board, truth in islice(slips(random.Random(seed)), boards):
        offers = corrections(board)
        first += truth in offers[:1]
        among += truth in offers
    return first / boards, among / boards


def _next_row(board: Position, answer: str, chance: random.Random) -> Row:
    """The player opens with a popular word, then guesses any likely one."""
    likely = [word for word, _ in board.likely] if board.rows else OPENERS
    guess = chance.choice(likely or board.candidates)
    return Row(guess, score(guess, answer))


def _miscoloured(row: Row, chance: random.Random) -> Row:
    tiles = list(row.hint)
    place = chance.randrange(len(tiles))
    tiles[place] = chance.choice("gy.".replace(tiles[place], ""))
    return Row(row.guess, "".join(tiles))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=2000)
    boards = parser.parse_args().boards
    print("| The wrong tile is | First offer | Among three |\n|---|---|---|")
    for slips in (noticed_at_once, copied_afterwards):
        first, among = offered_share(slips, boards)
        print(f"| {slips.__name__.replace('_', ' ')} | {first:.1%} | {among:.1%} |")


if __name__ == "__main__":
    main()
