"""How long each picture takes to draw; or, with --save, the README's pictures."""

import argparse
import timeit
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.review import games, typed_game
from bot.features.coach.views.review import result
from bot.games.variant import Variant
from bot.pictures import (
    Distribution,
    TableLine,
    board_picture,
    leaderboard_picture,
    review_picture,
    stats_picture,
)
from bot.services.stats import SKILLS_SHOWN
from solver import Solver, record, review_game

GAME = ("adieu", "story", "manly", "candy")
SIMULATED_GAMES = 200
REPEATS = 20


def samples() -> dict[str, Callable[[], bytes]]:
    """Real output: one game part-way and reviewed, and the record of a simple strategy."""
    solver, game = Solver(), typed_game(*GAME)
    review = review_game(solver, game)
    played = list(games("random", SIMULATED_GAMES, "tarse"))
    reviews = [review_game(solver, each) for each in played[-SKILLS_SHOWN:]]
    turns = Counter(len(each.rows) if each.solved else 0 for each in played)
    return {
        "board": partial(board_picture, game.rows[:-1], Variant()),
        "review": partial(review_picture, review, result(review)),
        "stats": partial(
            stats_picture,
            "Guessing any word that fits",
            [_distribution("Played", turns)],
            _distribution("Solver", record().distribution),
            [each.skill for each in reviews if each.skill is not None],
        ),
    }


def _distribution(label: str, games_by_turns: Mapping[int, int]) -> Distribution:
    wins = [games_by_turns.get(turns, 0) for turns in range(1, 7)]
    return Distribution(label, wins, sum(games_by_turns.values()) - sum(wins))


def time_pictures() -> None:
    page = [
        TableLine(
            rank=n, name=f"Player {n}", points=40 - n, mean=f"{3 + n / 7:.2f}", games=7, streak=n
        )
        for n in range(1, 13)
    ]
    print("| Picture | Median | Size |\n|---|---|---|")
    for name, draw in (
        samples() | {"leaderboard": partial(leaderboard_picture, "Wordle", "", page)}
    ).items():
        seconds = median(timeit.repeat(draw, number=1, repeat=REPEATS))
        print(f"| {name} | {seconds * 1000:.0f} ms | {len(draw()) / 1000:.0f} kB |")


def save_pictures(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, draw in samples().items():
        (folder / f"{name}.png").write_bytes(draw())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="such as docs/pictures")
    folder = parser.parse_args().save
    if folder:
        save_pictures(folder)
    else:
        time_pictures()


if __name__ == "__main__":
    main()
