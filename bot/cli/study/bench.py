"""`wordler bench` and `wordler compare`: strategies against many answers."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from bot.cli.console import counted, note, print_json, progress
from bot.cli.options import BoardCount, GameOptions, Json, Seed, grouped
from bot.cli.player import NoBook, Opener, PlayerOptions, Threads
from bot.cli.playing.games import game_record
from bot.cli.study.stats import show_summary, summary_record, win_rate
from solver import Boards
from solver.study.results import JOINER, summarise
from solver.study.simulation import Game, benchmark_words, deal
from solver.study.strategies import STRATEGIES

_GAMES_ON_SEVERAL = 500

Sample = Annotated[
    int | None,
    typer.Option(
        min=1, max=1_000_000, metavar="N", help="Play N answers at random, or --answer N times."
    ),
]
Answer = Annotated[str | None, typer.Option(metavar="WORD", help="Play against this word alone.")]


@grouped
def bench(
    game: GameOptions,
    playing: PlayerOptions,
    sample: Sample = None,
    answer: Answer = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write lines like `aback, 4`.")
    ] = None,
    count: BoardCount = 1,
    json: Json = False,
) -> None:
    """Play against every answer, and sum up the games."""
    start, deals = _schedule(game, count, answer, sample, playing.seed)
    if output:
        output.open("a").close()  # Fails now rather than after the run, and erases nothing yet.
    games = _play(playing, start, deals)
    if output:
        output.write_text("".join(f"{played.result}\n" for played in games), encoding="utf-8")
    if json:
        for played in games:
            print_json(game_record(played.answer.split(JOINER), played.guesses))
    else:
        allowed = start.rules.guesses
        show_summary(summarise((played.result for played in games), allowed), allowed)


@grouped
def compare(
    game: GameOptions,
    sample: Sample = None,
    answer: Answer = None,
    seed: Seed = None,
    opener: Opener = None,
    no_book: NoBook = False,
    threads: Threads = None,
    json: Json = False,
) -> None:
    """Play every strategy against the same answers, and show them side by side."""
    start, deals = _schedule(game, 1, answer, sample, seed)
    table = [("Strategy", "Opener", "Won", "Mean", "Mean if won", "Worst")]
    for name in STRATEGIES:
        playing = PlayerOptions(opener, name, seed, no_book=no_book, threads=threads)
        games = _play(playing, start, deals)
        summary = summarise((played.result for played in games), start.rules.guesses)
        openers = {played.guesses[0] for played in games}
        first = openers.pop() if len(openers) == 1 else None
        if json:
            print_json({"strategy": name, "opener": first, **summary_record(summary)})
        if_won = f"{summary.mean_when_won:.4f}" if summary.mean_when_won else "-"
        mean, worst = f"{summary.mean:.4f}", str(max(summary.histogram))
        table.append((name, (first or "-").upper(), win_rate(summary), mean, if_won, worst))
    for name, first, won, mean, if_won, worst in () if json else table:
        print(f"{name:<18}{first:<12}{won:>7}{mean:>9}{if_won:>13}{worst:>7}")


def _schedule(
    game: GameOptions, count: int, answer: str | None, sample: int | None, seed: int | None
) -> tuple[Boards, Sequence[Sequence[str]]]:
    """The empty boards, and the answers of each game."""
    start, fixed = game.start_against(count, answer)
    if fixed:
        return start, [fixed] * (sample or 1)
    every: Sequence[str] = benchmark_words(start.answers)
    if start.several:
        return start, deal(every, count, sample or _GAMES_ON_SEVERAL, Random(seed))
    if sample and sample > len(every):
        note(f"There are only {counted(len(every), 'answer')}, so each is played once.")
    if sample:
        every = Random(seed).sample(every, min(sample, len(every)))
    return start, [[word] for word in every]


def _play(playing: PlayerOptions, start: Boards, deals: Sequence[Sequence[str]]) -> list[Game]:
    """The games, in the alphabetical order of their answers."""
    games = []
    with progress(f"Playing {playing.strategy}") as report, playing.player(start) as player:
        for played in player.games(start, deals):
            games.append(played)
            report(len(games), len(deals))
    return sorted(games, key=lambda played: played.answer)
