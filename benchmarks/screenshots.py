"""How well and how fast screenshots are read, on boards drawn in fonts the reader never saw."""

import argparse
import random
import statistics
import time
from collections import Counter, defaultdict

from benchmarks.boards import draw, random_scene, recompressed, saved
from bot.reading.screenshot import Screenshot, read_screenshot
from solver import Row

OUTCOMES = ("Right", "Right, but asked", "Wrong, but asked", "Refused", "Wrong")


def outcome(data: bytes, rows: tuple[Row, ...]) -> str:
    reading = read_screenshot(data)
    if not isinstance(reading, Screenshot):
        return "Refused"
    return ("Right" if reading.rows == rows else "Wrong") + ("" if reading.sure else ", but asked")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=300)
    chance = random.Random(0)
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    times = defaultdict(list)
    read_screenshot(saved(draw(random_scene(chance))))  # Loads the words and the network.
    for _ in range(parser.parse_args().boards):
        scene = random_scene(chance)
        image = draw(scene)
        for kind, data in {
            "PNG file": saved(image),
            "JPEG, 1280 px, quality 80": recompressed(image),
            "JPEG, 800 px, quality 50": recompressed(image, side=800, quality=50),
        }.items():
            start = time.perf_counter()
            counts[kind][outcome(data, scene.rows)] += 1
            times[kind].append(1000 * (time.perf_counter() - start))
    print(f"| Picture | {' | '.join(OUTCOMES)} | Median | Slowest |")
    print("|---" * (len(OUTCOMES) + 3) + "|")
    for kind, taken in times.items():
        tally = " | ".join(str(counts[kind][each]) for each in OUTCOMES)
        print(f"| {kind} | {tally} | {statistics.median(taken):.0f} ms | {max(taken):.0f} ms |")


if __name__ == "__main__":
    main()
