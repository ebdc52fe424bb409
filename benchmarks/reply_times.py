"""How long advice takes after the first row: twenty popular openers, every hint, no book or cache.

python -m benchmarks.reply_times [OPENER ...]
"""

import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solver import Position, Row, Rules, Solver, answer_set

POPULAR_OPENERS = (
    *("adieu", "audio", "stare", "raise", "crane", "arise", "slate", "irate", "house", "train"),
    *("great", "heart", "arose", "least", "trace", "crate", "learn", "roate", "salet", "ouija"),
)
GAMES = (("common", False), ("common", True), ("classic", False))


class Reply(NamedTuple):
    milliseconds: float
    row: Row
    weight: int
    """How often a player with this opener gets this row."""


def replies(start: Position, openers: Sequence[str]) -> Iterator[Reply]:
    solver = Solver(use_book=False, cache_size=0)
    solver.warm_up()
    for opener in openers:
        for hint, part in start.split(opener).items():
            row = Row(opener, hint)
            if not row.solved:
                began = time.perf_counter()
                solver.advise(start.after(row))
                taken = time.perf_counter() - began
                yield Reply(1000 * taken, row, sum(map(start.answers.weight, part)))


def median_by_weight(ordered: list[Reply]) -> float:
    rest = sum(reply.weight for reply in ordered) / 2
    return next(reply.milliseconds for reply in ordered if (rest := rest - reply.weight) <= 0)


def main() -> None:
    print("| Answer set | Rows | Median | Median game | 99th percentile | Worst |")
    print("|---|--:|--:|--:|--:|---|")
    for name, hard in GAMES:
        start = Position(answer_set(name), Rules(hard))
        ordered = sorted(replies(start, sys.argv[1:] or POPULAR_OPENERS), key=lambda r: r[0])
        times, worst = [reply.milliseconds for reply in ordered], ordered[-1]
        print(
            f"| `{name}`{', hard' * hard} | {len(times):,} | {statistics.median(times):.1f} ms "
            f"| {median_by_weight(ordered):.1f} ms | {times[len(times) * 99 // 100]:.0f} ms "
            f"| {worst.milliseconds:.0f} ms, `{worst.row.guess} {worst.row.hint}` |",
            flush=True,
        )
    print("\nThe median game weighs each row by how often it comes up.")


if __name__ == "__main__":
    main()
