"""Showing how a run of games went."""

from bot.cli.terminal import printable
from bot.wording import counted
from solver.study.results import Summary

_BAR_WIDTH = 40


def show_summary(summary: Summary, allowed: int) -> None:
    print(f"Games    {summary.games:,}")
    print(f"Won      {summary.won:,} ({win_rate(summary)}) within {allowed}, {summary.lost:,} lost")
    total = counted(summary.total, "guess", "guesses")
    print(f"Mean     {summary.mean:.4f} ({total}; standard error {summary.standard_error:.3f})")
    if summary.lost and summary.mean_when_won:
        print(f"         {summary.mean_when_won:.4f} in the games won")
    print()
    tallest = max(summary.histogram.values())
    for guesses, games in summary.histogram.items():
        bar = printable("█", "#") * -(-games * _BAR_WIDTH // tallest)
        print(f"{guesses:>3} {games:>7,} {bar}".rstrip())
    print()
    print("Hardest ", ", ".join(f"{word.upper()} {guesses}" for word, guesses in summary.hardest))


def win_rate(summary: Summary) -> str:
    """Rounded down, so that 100% means no loss."""
    return f"{summary.won * 10_000 // summary.games / 100:.2f}%"


def summary_record(summary: Summary) -> dict[str, object]:
    return {
        "games": summary.games,
        "won": summary.won,
        "total": summary.total,
        "mean": summary.mean,
        "standard_error": summary.standard_error,
        "mean_when_won": summary.mean_when_won,
        "histogram": summary.histogram,
        "hardest": [result._asdict() for result in summary.hardest],
    }
