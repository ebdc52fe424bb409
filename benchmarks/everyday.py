"""How near everyday advice comes to the optimum on `classic`, with no book. It measures no time.

python -m benchmarks.everyday [OPENER ...]
"""

import sys

from benchmarks.reply_times import POPULAR_OPENERS
from solver import Position, Rules, Solver, Summary, answer_set, simulate, summarise

HARD_OPENERS = ("salet", "crane", "learn")


def play(opener: str, hard: bool, exact: bool) -> Summary:
    start = Position(answer_set("classic"), Rules(hard))
    solver = Solver(opener=opener, use_book=False, exact=exact)
    return summarise(game.result for game in simulate(solver.choose, start, start.candidates))


def main() -> None:
    print("| Opener | Everyday | Optimum | Above it | Lost |\n|---|--:|--:|--:|--:|")
    for hard, openers in ((False, POPULAR_OPENERS), (True, HARD_OPENERS)):
        for opener in sys.argv[1:] or openers:
            everyday, optimum = play(opener, hard, exact=False), play(opener, hard, exact=True)
            print(
                f"| {opener.upper()}{', hard' * hard} | {everyday.total:,} | {optimum.total:,} "
                f"| {everyday.total / optimum.total - 1:.2%} | {everyday.lost} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
