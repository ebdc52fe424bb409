"""How well and how fast screenshots are read, on boards drawn in fonts the reader never saw."""

import argparse
import random
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator

from benchmarks.boards import draw, random_scene, recompressed, saved
from benchmarks.drawn_games import draw_game, random_game
from bot.reading.screenshot import Screenshot, read_screenshot
from solver import Row

OUTCOMES = ("Right", "Right, but asked", "Wrong, but asked", "Refused", "Wrong")


def outcome(data: bytes, *boards: tuple[Row, ...]) -> str:
    reading = read_screenshot(data)
    if not isinstance(reading, Screenshot):
        return "Refused"
    return ("Right" if reading.boards == boards else "Wrong") + (
        "" if reading.sure else ", but asked"
    )


def pictures(count: int) -> Iterator[tuple[str, bytes, tuple[tuple[Row, ...], ...]]]:
    """Each one's kind, its file, and the boards that it shows."""
    chance = random.Random(0)
    for _ in range(count):
        scene = random_scene(chance)
        image = draw(scene)
        yield "PNG file", saved(image), (scene.rows,)
        yield "JPEG, 1280 px, quality 80", recompressed(image), (scene.rows,)
        yield "JPEG, 800 px, quality 50", recompressed(image, side=800, quality=50), (scene.rows,)
    for _ in range(count // 3):
        scene = random_scene(chance, chance.choice([4, 6, 7, 8, 9, 10, 11]))
        yield "4 or 6 to 11 letters", recompressed(draw(scene)), (scene.rows,)
        for boards in (2, 4, 8):
            game = random_game(chance, boards)
            yield f"{boards} boards", recompressed(draw_game(game)), game.boards


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=300)
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    times = defaultdict(list)
    read_screenshot(saved(draw(random_scene(random.Random(0)))))  # Loads words and network.
    for kind, data, boards in pictures(parser.parse_args().boards):
        start = time.perf_counter()
        counts[kind][outcome(data, *boards)] += 1
        times[kind].append(1000 * (time.perf_counter() - start))
    print(f"| Picture | {' | '.join(OUTCOMES)} | Median | Slowest |")
    print("|---" * (len(OUTCOMES) + 3) + "|")
    for kind, taken in times.items():
        tally = " | ".join(str(counts[kind][each]) for each in OUTCOMES)
        print(f"| {kind} | {tally} | {statistics.median(taken):.0f} ms | {max(taken):.0f} ms |")


if __name__ == "__main__":
    main()
