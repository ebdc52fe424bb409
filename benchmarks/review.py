"""How long a review takes after good and bad openers; or how simulated players are rated."""

import argparse
import random
import time
from collections.abc import Iterable, Iterator
from statistics import fmean, median, stdev

from solver import Position, Review, Row, Rules, Solver, answer_set, review_game, score
from solver.study.strategies import strategy

OPENERS = ("tarse", "crane", "adieu", "house", "fuzzy", "qajaq")
PLAYERS = ("best", "entropy", "random", "letter-frequency")


def games(
    player: str, count: int, opener: str | None = None, hard: bool = False
) -> Iterator[Position]:
    """A strategy's games on `common`, against answers drawn by its weights with a fixed seed."""
    start = Position(answer_set(), Rules(hard))
    solver, answers = Solver(strategy(player, seed=1), opener=opener), start.answers
    for answer in random.Random(0).choices(answers.words, answers.weights.tolist(), k=count):
        yield Position(answers, start.rules, solver.solve(start, answer)[: start.rules.guesses])


def typed_game(*guesses: str) -> Position:
    """The last guess is the answer."""
    return Position(
        answer_set(), rows=tuple(Row(word, score(word, guesses[-1])) for word in guesses)
    )


def time_reviews(count: int) -> None:
    print("| Opener | Rules | Median | Slowest | Median CPU time |\n|---|---|---|---|---|")
    Solver().warm_up()
    for opener in OPENERS:
        for hard in (False, True):
            played = games("random", count, opener, hard)
            elapsed, cpu = zip(*map(_seconds, played), strict=True)
            times = " | ".join(
                f"{each:.2f} s" for each in (median(elapsed), max(elapsed), median(cpu))
            )
            print(f"| {opener.upper()} | {'hard' if hard else 'normal'} | {times} |", flush=True)


def _seconds(game: Position) -> tuple[float, float]:
    """With nothing cached, not even the best opener's outlook, which a running bot would have."""
    began, began_cpu = time.perf_counter(), time.process_time()
    review_game(Solver(), game)
    return time.perf_counter() - began, time.process_time() - began_cpu


def rate_players(count: int) -> None:
    print("| Strategy | Mean skill | Mean luck of a row |\n|---|---|---|")
    solver = Solver()
    for player in PLAYERS:
        reviews = [review_game(solver, game) for game in games(player, count, "tarse")]
        print(f"| `{player}` | {_mean(_skills(reviews))} | {_mean(_lucks(reviews))} |", flush=True)


def _skills(reviews: Iterable[Review]) -> list[int]:
    return [review.skill for review in reviews if review.skill is not None]


def _lucks(reviews: Iterable[Review]) -> list[int]:
    return [rated.luck for review in reviews for rated in review.rows]


def _mean(scores: list[int]) -> str:
    return f"{fmean(scores):.1f} ± {stdev(scores) / len(scores) ** 0.5:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", action="store_true", help="rate strategies, and time nothing")
    parser.add_argument("--games", type=int, help="for each line: 5 timed, or 200 rated")
    options = parser.parse_args()
    if options.players:
        rate_players(options.games or 200)
    else:
        time_reviews(options.games or 5)


if __name__ == "__main__":
    main()
