"""Games on several boards, on one thread. Times are CPU time.

python -m benchmarks.several_boards games: our guesses, losses and times.
python -m benchmarks.several_boards openers WORD...: the guesses to expect with each opener.
python -m benchmarks.several_boards doddle PYTHON: beside PyPI's doddle, installed for that Python.
"""

import argparse
import json
import math
import statistics
import subprocess
import time
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import NamedTuple

from solver import Boards, Rules, Solver, answer_set
from solver.boards import guesses_allowed
from solver.search.several.dispatch import sure_guess
from solver.study.simulation import benchmark_words, deal

REPORTED_SEED, TUNING_SEED = 1, 2
HEADINGS = {
    "games": "Boards | Opener | Mean | Lost | Median search | 99th percentile | Worst | A game",
    "openers": "Boards | Openers",
    "doddle": "Boards | Games | wordler | doddle | Difference | CPU a game | doddle's | Ratio",
}


class Played(NamedTuple):
    guesses: int
    searches: list[float]
    seconds: float


def play(solver: Solver, boards: Boards, answers: Sequence[str]) -> Played:
    began, searches = time.process_time(), []
    while not boards.solved:
        if not (guess := sure_guess(boards)):
            asked = time.process_time()
            guess = solver.advise_boards(boards).guess
            searches += [time.process_time() - asked] if boards.played else []
        boards = boards.against(guess, answers)
    return Played(len(boards.played), searches, time.process_time() - began)


def deals(start: Boards, games: int) -> list[tuple[str, ...]]:
    """The games of `wordler bench --boards N --seed 1`."""
    return deal(benchmark_words(start.answers), len(start.positions), games, Random(REPORTED_SEED))


def mean_and_error(values: Sequence[float]) -> str:
    error = statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):.3f} ± {error:.3f}"


def report_games(solver: Solver, start: Boards, games: int) -> None:
    played = [play(solver, start, answers) for answers in deals(start, games)]
    searches = sorted(seconds for game in played for seconds in game.searches)
    times = (
        statistics.median(searches),
        searches[len(searches) * 99 // 100],
        searches[-1],
        statistics.fmean(game.seconds for game in played),
    )
    print_row(
        len(start.positions),
        solver.advise_boards(start).guess.upper(),
        mean_and_error([game.guesses for game in played]),
        sum(game.guesses > start.rules.guesses for game in played),
        *(f"{seconds * 1000:.0f} ms" for seconds in times),
    )


def expected_with(opener: str, start: Boards, games: int) -> float:
    """The mean of what the search expects after the opener, which has far less luck than a game.

    Each board's answers are spread evenly from the opener's largest part to its smallest.
    """
    parts = sorted(start.positions[0].split(opener).values(), key=len)
    secrets = [word for part in parts for word in part]
    bounds = list(accumulate(map(start.answers.weight, secrets)))
    random, columns, solver = Random(TUNING_SEED), [], Solver()
    for _ in start.positions:
        draws = ((game + random.random()) / games * bounds[-1] for game in range(games))
        columns.append(random.sample([secrets[bisect(bounds, draw)] for draw in draws], games))
    after = (start.against(opener, answers) for answers in zip(*columns, strict=True))
    return 1 + statistics.fmean(0 if b.solved else solver.advise_boards(b).expected for b in after)


def report_openers(openers: Sequence[str], start: Boards, games: int) -> None:
    ranked = sorted((expected_with(opener, start, games), opener) for opener in openers)
    print_row(len(start.positions), ", ".join(f"{w.upper()} {mean:.3f}" for mean, w in ranked))


def report_doddle(solver: Solver, start: Boards, games: int, python: Path) -> None:
    dealt = deals(start, games)
    program = Path(__file__).with_name("doddle_player.py")
    command = [str(python), "-P", str(program)]
    output = subprocess.check_output(command, input=json.dumps(dealt), text=True)
    their_guesses, their_seconds = zip(*json.loads(output), strict=True)
    ours = [play(solver, start, answers) for answers in dealt]
    our_time = statistics.fmean(game.seconds for game in ours)
    their_time = statistics.fmean(their_seconds)
    print_row(
        len(start.positions),
        games,
        f"{statistics.fmean(game.guesses for game in ours):.2f}",
        f"{statistics.fmean(their_guesses):.2f}",
        mean_and_error([g.guesses - n for g, n in zip(ours, their_guesses, strict=True)]),
        f"{our_time * 1000:.0f} ms",
        f"{their_time * 1000:.0f} ms",
        f"1/{their_time / our_time:.0f}",
    )


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=HEADINGS)
    parser.add_argument("given", nargs="*", help="the openers, or doddle's Python")
    parser.add_argument("--answers", default="classic")
    parser.add_argument("--familiar", action="store_true")
    parser.add_argument("--boards", type=int, nargs="+", default=[2, 4, 8])
    parser.add_argument("--games", type=int, default=2000)
    arguments = parser.parse_args()
    if arguments.what != "games" and not arguments.given:
        parser.error(f"{arguments.what} needs an argument")
    Solver().warm_up()
    print_row(HEADINGS[arguments.what])
    for count in arguments.boards:
        rules = Rules(guesses=guesses_allowed(count), familiar=arguments.familiar)
        start = Boards.start(answer_set(arguments.answers), count, rules)
        if arguments.what == "games":
            report_games(Solver(), start, arguments.games)
        elif arguments.what == "doddle":
            report_doddle(Solver(), start, arguments.games, Path(arguments.given[0]))
        else:
            report_openers(arguments.given, start, arguments.games)


if __name__ == "__main__":
    main()
